// What the wandering player sees. It knows the table's hooks, and finds every other control itself.
window.wander = (() => {
  const CONTROLS = "button, a[href], summary, input, select, textarea";
  const WAYS_BACK = '.close, [data-action="close"], [data-action="drawer"], [data-action="home"]';
  const NAMED = 'bdi, [data-look="online"] #their-side span';
  const MOVES = {
    menu: "#play",
    offer: "#hand [data-card], #discard-pile, #moves button",
    draw: "#hand [data-card], #stock, #discard-pile",
    discard: "#hand [data-card], #moves button",
    "hand-over": "#after button",
    "match-over": "#after button",
  };
  const find = (selector) => document.querySelector(selector);
  const shown = (element) => Boolean(element?.checkVisibility({ visibilityProperty: true, opacityProperty: true }));
  const all = (selector, within = document) => [...within.querySelectorAll(selector)].filter(shown);
  const top = () => find("#messages").closest("dialog") ?? find("dialog:modal") ?? document.documentElement;
  const holds = (box, x, y) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const hint = (element) => element.dataset.action ?? element.dataset.change ?? element.name ?? "";
  const named = (element) => `#${element.closest("[id]")?.id} ${element.localName} ${hint(element)}`.trim();
  // A player's name may be any length, so it may be shortened to fit.
  const names = () => [...wander.names, ...[...document.querySelectorAll(NAMED)].map((each) => each.textContent)];
  const hasName = (text) => names().some((name) => name && text.includes(name));
  let listed = [];

  function centre(element) {
    const box = element.getClientRects()[0];
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  // What keeps a finger from a control, or null.
  function obstacle(element) {
    const [x, y] = centre(element);
    const met = document.elementFromPoint(x, y);
    if (!met) return "the edge of the window";
    const notice = all(".notice").find((each) => !each.contains(element) && holds(each.getBoundingClientRect(), x, y));
    if (notice) return "a notice";
    return element.contains(met) || met.closest("label")?.control === element ? null : named(met);
  }

  function scrollTo(element) {
    for (const block of ["center", "start", "end"]) {
      if (obstacle(element)) element.scrollIntoView({ block, inline: "center", behavior: "instant" });
    }
  }

  function blockedWays() {
    const scope = top(), { phase } = document.body.dataset;
    if (scope.matches("dialog")) {
      const ways = all(`${WAYS_BACK}, :scope > footer button`, scope).filter((way) => !way.closest(".notice"));
      if (!ways.length) return [`${named(scope)} has no way back`];
      if (!ways[0].closest("header")) scrollTo(ways[0]);
      return [ways[0], ...all(":scope > header h2", scope)].filter(obstacle).map(blocked);
    }
    const moves = all(MOVES[phase] ?? ":not(*)");
    if (phase === "menu") return moves.length ? [] : ["Home has no Play"];
    if (MOVES[phase]?.includes("#hand") && !all("#hand [data-card]").length) return ["the hand is out of sight"];
    // Beside a pane, such as the review's, the table may have no move of its own.
    if (MOVES[phase] && !moves.length && !find("#table[data-study]")) return ["the next move is out of sight"];
    if (!moves.length && all(WAYS_BACK).every(obstacle)) return ["there is no next move, and no way back"];
    return moves.filter(obstacle).map(blocked);
  }
  const blocked = (element) => `${named(element)} is covered by ${obstacle(element)}`;

  // Each line of visible text, as a rectangle that is cut to what scrolling shows of it.
  function readText(faults) {
    const scope = top(), lines = [], range = new Range(), walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    if (scope.scrollWidth > scope.clientWidth + 1) faults.add(`${named(scope)} scrolls sideways`);
    while (walker.nextNode()) {
      const text = walker.currentNode, owner = text.parentElement;
      if (!text.data.trim() || !shown(owner) || owner.closest(".unseen, textarea, option")) continue;
      range.selectNodeContents(text);
      // A line that ends in an ellipsis is listed twice: whole, and as it is shown.
      const rects = [...range.getClientRects()].filter((rect, n, every) => rect.width && rect.top !== every[n - 1]?.top);
      const say = (what) => faults.add(`${named(owner)}: “${text.data.trim().slice(0, 60)}” ${what}`);
      for (const { left, right, top, height } of rects) {
        // A font leaves room above and below its letters.
        const line = { owner, text: text.data.trim(), left, right, top: top + height / 4, bottom: top + height * 0.75 };
        if (clip(line, scope, say)) lines.push(line);
      }
      if (rects.length > 1 && !owner.closest(".code, code") && splitsAWord(text, range)) say("is split in a word");
    }
    return lines;
  }

  // Cuts a line to the boxes around it. False if none of it can be seen.
  function clip(line, scope, say) {
    let cut = false, mayScroll = false, badge = false;
    for (let box = line.owner; box; box = box === scope ? null : box.parentElement) {
      const { overflowX, overflowY, display, textOverflow, position } = getComputedStyle(box);
      if (["inline", "contents"].includes(display)) continue;
      const page = box === document.documentElement;
      const room = page ? new DOMRect(0, 0, innerWidth, innerHeight) : box.getBoundingClientRect();
      if (overflowX !== "visible" && Math.min(room.width, room.height) <= 1) return false; // folded away
      const across = line.left < room.left - 1 || line.right > room.right + 1;
      const down = line.top < room.top - 1 || line.bottom > room.bottom + 1;
      const fixed = ["hidden", "clip"].includes(overflowY);
      const isName = textOverflow === "ellipsis" && hasName(line.text);
      const strip = overflowX === "auto" && box.scrollHeight <= box.clientHeight + 1 && box.matches("ol, ul");
      if (!mayScroll && !isName && !strip && (page || overflowX !== "visible" || (!badge && box.matches("button, td, label")))) {
        cut ||= across || (down && (fixed || box.matches("button")));
      }
      if (overflowX !== "visible") {
        Object.assign(line, {
          left: Math.max(line.left, room.left), right: Math.min(line.right, room.right),
          top: Math.max(line.top, room.top), bottom: Math.min(line.bottom, room.bottom),
        });
        mayScroll ||= !fixed;
      }
      badge ||= position === "absolute"; // it is meant to stand out from its button
      if (position === "fixed") break;
    }
    if (cut) say("is cut off");
    return line.right > line.left && line.bottom > line.top;
  }

  function splitsAWord(text, range) {
    return [...text.data.matchAll(/[\p{L}\d]+/gu)].some(({ 0: word, index }) => {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map((rect) => rect.top));
      return lines.size > 1 && !wander.names.some((name) => name.includes(word));
    });
  }

  // Whether `line` lies on something solid that `other` is no part of, such as a sticky header.
  function hides(line, other) {
    for (let box = line.owner; !box.contains(other.owner); box = box.parentElement) {
      if (/^rgb\(/.test(getComputedStyle(box).backgroundColor)) return true;
    }
    return false;
  }

  function checkOverlaps(lines, faults) {
    lines.forEach((one, index) => {
      for (const other of lines.slice(index + 1)) {
        if (Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) < 2) continue;
        const gap = Math.max(one.left, other.left) - Math.min(one.right, other.right);
        const cells = [one, other].map(({ owner }) => owner.closest("td, th"));
        const least = cells[0] && cells[1] && cells[0] !== cells[1] ? 3 : -1; // columns need a gap
        if (gap < least && !hides(one, other) && !hides(other, one)) {
          faults.add(`${named(one.owner)}: “${one.text.slice(0, 40)}” runs into “${other.text.slice(0, 40)}”`);
        }
      }
    });
  }

  function checkLists(faults) {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    for (const list of all("select", top())) {
      const { font, paddingLeft, paddingRight } = getComputedStyle(list), text = list.selectedOptions[0]?.text ?? "";
      pen.font = font;
      const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      if (pen.measureText(text).width > room + 1 && !hasName(text)) faults.add(`${named(list)}: “${text}” is cut off`);
    }
  }

  function textFaults() {
    const faults = new Set();
    checkOverlaps(readText(faults), faults);
    checkLists(faults);
    return [...faults];
  }

  // Only what changes is redrawn, so nothing may be left over from earlier moves.
  function handFaults() {
    const cards = all("#hand [data-card]"), count = (which) => cards.filter((card) => card.matches(which)).length;
    const place = ({ style }) => parseFloat(style.top) * 1e4 + parseFloat(style.left);
    return [
      cards.some((card, n) => n && place(card) < place(cards[n - 1])) && "the cards are read in the wrong order",
      cards.length && count('[tabindex="0"]') !== 1 && "the hand has not just one tab stop",
      count('[aria-pressed="true"]') > 1 && "two cards are selected",
      count(":has(> [style*=translate])") && "a card is left in mid-air",
    ].filter(Boolean);
  }

  function table() {
    if (!shown(find("#table"))) return null;
    const text = (selector) => find(selector)?.textContent ?? "";
    const playing = shown(find("#play-area"));
    return {
      look: find("#table").dataset.look ?? "",
      scores: text("#my-side b") + ":" + text("#their-side b"),
      hand: playing ? all("#hand [data-card]").map((card) => card.dataset.card) : [],
      arranged: text("#arrange-mode"),
      piles: playing ? `${text("#stock-count")} ${find("#pile-cards > :last-child")?.dataset.key}` : "",
      resting: Boolean(find("#table[data-study]")) || shown(find("#cover-lift")),
    };
  }

  function controls() {
    const leaves = (each) => each.matches("a") && (each.origin !== location.origin || each.pathname !== location.pathname);
    listed = all(CONTROLS, top()).filter(
      (each) => !each.disabled && !leaves(each) && !each.closest(".unseen") && each.getBoundingClientRect().width > 1);
    return listed.map((each) => ({
      name: named(each),
      field: each.matches("select") ? "list" : each.matches("textarea, input:not([type]), [type=text], [type=number]") ? "text" : "",
      options: each.options?.length ?? 0,
    }));
  }

  // Where to press a control, once it has been scrolled to, and what is in the way.
  function aim(element) {
    if (!element?.isConnected || !shown(element) || !top().contains(element)) return null;
    scrollTo(element);
    return { at: centre(element), move: Boolean(element.closest("#play-area, #next-hand")), fault: obstacle(element) && obstacle(element) !== "a notice" ? blocked(element) : "" };
  }

  // A screen may be on its way while a file or a stored match is coming, and until the page has stopped changing.
  let busyUntil = 0, fetching = 0;
  const busy = (ms) => (busyUntil = Math.max(busyUntil, performance.now() + ms));
  const { fetch } = window;
  window.fetch = (...given) => (fetching++, fetch(...given).finally(() => (fetching--, busy(200))));
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    busy(100);
    return transaction.apply(this, given);
  };
  new MutationObserver(() => busy(0)).observe(document, { subtree: true, childList: true, attributes: true });

  // Counted in frames and not in time, which a long task or a busy machine would use up.
  async function settle() {
    const giveUp = performance.now() + 3000;
    for (let quiet = 0, last = performance.now(); quiet < 3 && last < giveUp; last = performance.now()) {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      quiet = fetching || last < busyUntil || performance.now() - last > 50 ? 0 : quiet + 1;
    }
  }

  return {
    names: [],
    listed: (index) => listed[index],
    aim,
    textFaults,
    async look() {
      await settle();
      const { phase } = document.body.dataset, atTable = table();
      const botToMove = phase === "waiting" && atTable && !atTable.resting && atTable.look !== "online";
      if (phase === "loading" || botToMove) return { phase, ready: false };
      const faults = [...blockedWays(), ...handFaults(), ...textFaults()];
      return { phase, ready: true, dialog: top().id, table: atTable, controls: controls(), faults };
    },
  };
})();
