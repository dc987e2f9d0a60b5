// The table before Python is up: the player's own match as they left it, or a shuffle for a new one.
import { find, findAll } from "./dom.js";
import * as sketch from "./sketch.js";
import * as stored from "./stored.js";
import * as taps from "./taps.js";

const site = window.ginSite;
const PICTURES_MS = 300; // the longest that Python is kept waiting for the cards to be painted
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let shown = ""; // all that the sketch depends on
let handedOver = false;

// Follows gin/web/features/home/arrival.py. Where it cannot tell what Python will do, it draws nothing.
function choose(playPressed) {
  const urgent = Object.values(site.declared.resume).some(({ key, first }) => first && stored.read(key));
  if (urgent || /^#[a-z]+=/i.test(location.hash)) return null;
  const plays = playPressed && !stored.read("at-table"); // Play is not for the daily deal
  const toTable = plays || /^(#table(\/.*)?)?$/.test(location.hash);
  const snapshot = toTable && stored.snapshot(site.release);
  if (snapshot) return { kind: "snapshot", snapshot };
  return plays && !stored.matchUnderWay() ? { kind: "shuffle" } : null;
}

function draw({ kind, snapshot }, sentence) {
  const table = find("#table");
  sketch.setAttribute(document.body, "data-screen", "table");
  sketch.setAttribute(table, "data-early", kind);
  sketch.drawBack(stored.parsed("account").back);
  if (snapshot) sketch.drawSnapshot(snapshot);
  else {
    const level = find("#landing [name=level]:checked");
    const character = stored.parsed("settings").characters !== false && level.value;
    sketch.drawShuffle(find("b", level.parentElement).textContent, character);
    table.focus();
  }
  for (const button of findAll("button", table)) {
    if (!taps.isHarmless(button)) sketch.setAttribute(button, "aria-disabled", "true");
  }
  for (const place of ["#prompt", "#showdown-wait", "#announcer"]) sketch.setChildren(find(place), sentence(kind));
  taps.hold();
}

// Python holds the page for a while as it starts, and would leave the cards blank until then.
async function painted() {
  await Promise.allSettled(findAll("#table img[src]").map((image) => image.decode()));
  await new Promise(requestAnimationFrame);
  await pause(0);
}

// Draws whatever is right for this moment, and returns its kind. A failure is read on Home.
export function update({ play, problem }, sentence) {
  if (handedOver) return;
  const wanted = problem ? null : choose(play);
  const summary = JSON.stringify(wanted);
  if (summary !== shown) {
    shown = summary;
    taps.drop();
    sketch.undoAll();
    try {
      if (wanted) draw(wanted, sentence);
      if (wanted?.snapshot) site.painted = Promise.race([painted(), pause(PICTURES_MS)]);
    } catch (error) {
      console.warn(error); // the snapshot is damaged
      sketch.undoAll();
    }
  }
  return find("#table").dataset.early;
}

export const note = (text) => sketch.setChildren(find("#last-turn"), text);

// For gin/web/browser/site.py. Returns the kind of sketch that there was.
export function clear() {
  const kind = find("#table").dataset.early ?? "";
  handedOver = true;
  sketch.undoAll();
  return kind;
}

export { release } from "./taps.js";
