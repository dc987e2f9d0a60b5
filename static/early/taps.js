// Keeps from Python every press that was made before it had drawn the table. While Python starts,
// the browser holds presses back, so one may arrive after the real buttons are in place.
// A harmless press is kept, and passed on afterwards as ("card", "7C") or ("action", "drawer").

const HARMLESS = ["drawer", "home", "help.open", "settings.open", "stats.open", "fair.open"];
const pending = new Map();
let until = 0; // presses from before this time are early
let held = false; // whether the latest press of a pointer was early
let passOn = null; // Python's handler, once it is up

export const isHarmless = (button) => button.matches("#hand [data-card]") || HARMLESS.includes(button.dataset.action);

function keep(button) {
  const { card, action } = button.dataset;
  const [kind, value, sign] = card ? ["card", card, "aria-pressed"] : ["action", action, "aria-busy"];
  if (passOn) return passOn(kind, value);
  pending.get(kind)?.undo();
  const undo = () => (card ? button.setAttribute(sign, "false") : button.removeAttribute(sign));
  pending.set(kind, { value, undo });
  button.setAttribute(sign, "true");
}

function intercept(event) {
  const { type, target } = event;
  if (type === "pointerdown") held = event.timeStamp < until;
  const ofPointer = type !== "keydown" && (type !== "click" || event.detail > 0);
  if (!(event.timeStamp < until || (held && ofPointer))) return;
  event.stopImmediatePropagation();
  if (passOn && type === "keydown") event.preventDefault(); // the focus has moved since
  const button = target.closest?.("#table button");
  // A card is taken as the finger lands, since it may lift from Python's copy.
  const moment = button?.dataset.card && ofPointer ? "pointerdown" : "click";
  if (button && isHarmless(button) && type === moment) keep(button);
}

export function hold() {
  until = Infinity;
  for (const type of ["pointerdown", "pointerup", "click", "keydown"]) addEventListener(type, intercept, true);
}

function forget() {
  for (const { undo } of pending.values()) undo();
  pending.clear();
}

// The sketch has gone, and no table has taken its place.
export function drop() {
  forget();
  until = 0;
}

export function release(callback) {
  if (!until) return;
  const kept = [...pending];
  forget();
  [until, passOn] = [performance.now(), callback];
  for (const [kind, { value }] of kept) passOn(kind, value);
}
