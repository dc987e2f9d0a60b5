// Draws on the page's own table, and can undo every change, so that Python finds the markup
// as it was written. Stored text only ever goes in as text.

import { find, findAll } from "./dom.js";

const clone = (id) => document.importNode(find(`#${id}`).content.firstElementChild, true);
const slot = (name) => `[data-text="${name}"]`;
const undoSteps = [];

export function undoAll() {
  while (undoSteps.length) undoSteps.pop()();
}

export function setAttribute(element, name, value) {
  const write = (text) => (text === null ? element.removeAttribute(name) : element.setAttribute(name, text));
  const was = element.getAttribute(name);
  undoSteps.push(() => write(was));
  write(value);
}

export function setChildren(element, ...content) {
  const was = [...element.childNodes];
  undoSteps.push(() => element.replaceChildren(...was));
  element.replaceChildren(...content);
}

const show = (element, shown) => setAttribute(element, "hidden", shown ? null : "");
const addClass = (element, name) => setAttribute(element, "class", `${element.className} ${name}`);
const picture = (path) => `${window.ginSite.app}static/${path.map(encodeURIComponent).join("/")}.svg`;

function fill(parent, texts) {
  for (const [name, text] of Object.entries(texts)) setChildren(find(slot(name), parent), text);
  return parent;
}

function drawPortrait(character) {
  if (!character) return;
  show(find("#portrait"), true);
  setAttribute(find("#portrait img"), "src", picture(["characters", character]));
}

function row([name, cells]) {
  const made = fill(clone("score-row"), { name });
  for (const text of cells) made.insertCell().textContent = text;
  return made;
}

function lane([name, shares, to_go]) {
  const made = fill(clone("lane"), { name, to_go });
  for (const share of shares) made.appendChild(clone("track")).style.setProperty("--share", Number(share));
  return made;
}

function drawScores({ bar: { three_games, ...bar }, sheet }) {
  fill(find("#scoreboard"), bar);
  fill(find("#sheet"), { opponent: sheet.opponent, rival: sheet.opponent, rules: sheet.rules });
  setAttribute(find("#sheet"), "style", `--rows:${sheet.hands.length}`);
  setChildren(find("#sheet-rows"), ...sheet.hands.map(row));
  setChildren(find("#sheet-score > :last-child"), ...row(sheet.foot[0]).children);
  setChildren(find("#lanes"), ...sheet.lanes.map(lane));
  if (three_games) for (const box of ["#scoreboard", "#sheet"]) addClass(find(box), "three-games");
}

function drawCards({ faces, hand, backs, theirs, heard, pile, discards }) {
  const face = (card) => Object.assign(clone("face"), { src: picture(["cards", faces, card]) });
  setChildren(find("#opponent-cards"), ...Array.from({ length: Math.min(backs, 11) }, () => clone("back")), ...theirs.map(face));
  setAttribute(find("#opponent-cards"), "aria-label", heard);
  setChildren(find("#pile-cards"), ...pile.map(face));
  discards.forEach((ranks, suit) => setChildren(findAll("#discards dd")[suit], ranks));
  const buttons = hand.map(({ card, name, marks }) => {
    const button = clone("hand-card");
    button.dataset.card = card;
    button.tabIndex = 0;
    button.setAttribute("aria-label", name);
    button.classList.add(...marks);
    button.append(face(card));
    return button;
  });
  setChildren(find("#hand"), ...buttons);
}

// In the room that it had, the hand lies exactly as it did. In any other it is scaled to fit.
function fitHand({ hand, room: [width, height] }) {
  const box = find("#hand");
  const card = hand.at(-1).width;
  const [left, top] = ["x", "y"].map((axis) => Math.min(...hand.map((held) => held[axis])));
  const scale = Math.min(box.clientWidth / (width - 2 * left), box.clientHeight / (height - top + card * 0.16), 1);
  const fits = Math.abs(box.clientWidth - width) + Math.abs(box.clientHeight - height) < 1;
  const px = (length, from = 0) => `${(from + length * (fits ? 1 : scale)).toFixed(1)}px`;
  setAttribute(box, "style", `--card:${px(card)}`);
  hand.forEach(({ x, y, width: seen }, index) => {
    const place = { left: px(x - width / 2, box.clientWidth / 2), top: px(y - height, box.clientHeight) };
    Object.assign(box.children[index].style, place, { width: px(seen) });
  });
}

export function drawSnapshot(snapshot) {
  const table = find("#table");
  const byId = (id) => find(`#${CSS.escape(id)}`, table);
  for (const [id, text] of Object.entries(snapshot.texts)) setChildren(byId(id), text);
  for (const [id, shown] of Object.entries(snapshot.shown)) show(byId(id), shown);
  for (const element of findAll("[data-needs]", table)) {
    if (element.dataset.needs.split(" ").every((need) => snapshot.offers.includes(need))) addClass(element, "offered");
  }
  drawPortrait(snapshot.character);
  drawScores(snapshot);
  if (snapshot.play) {
    drawCards(snapshot.play);
    fitHand(snapshot.play);
    const resizes = new ResizeObserver(() => fitHand(snapshot.play));
    resizes.observe(find("#hand"));
    undoSteps.push(() => resizes.disconnect());
  }
}

export function drawShuffle(opponent, character) {
  show(find("#play-area"), true);
  show(find("#opponent-cards"), false);
  setAttribute(find("#piles"), "inert", "");
  fill(find("#scoreboard"), { opponent, mine: 0, theirs: 0 });
  drawPortrait(character);
  const riffle = Object.assign(document.createElement("span"), { className: "riffle" });
  for (let turn = 0; turn < 4; turn++) riffle.appendChild(clone("back")).style.setProperty("--turn", turn);
  setChildren(find("#stock"), ...find("#stock").childNodes, riffle);
}

export function drawBack(name) {
  if (!/^[a-z]+$/.test(name ?? "")) return;
  const url = new URL(picture(["backs", name]), location);
  setAttribute(find("#table"), "style", `--card-back:url("${url}") center / cover #333`);
}
