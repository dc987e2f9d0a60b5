// DOM calls, each made for all the cards at once, as gin/web/table/motion.py directs.
// Made from Python, they would cost several proxies a card, and a move would lag behind its tap.
let underWay = [];

function place(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [element.dataset.key, x + width / 2, y + height / 2, width];
}

export const measure = (selector) => JSON.stringify([...document.querySelectorAll(selector)].map(place));

export function animate(selector, json) {
  const cards = document.querySelectorAll(selector);
  underWay = JSON.parse(json).map(([index, frames, timing]) => cards[index].animate(frames, timing));
}

export function land() {
  for (const animation of underWay.splice(0)) animation.cancel();
}
