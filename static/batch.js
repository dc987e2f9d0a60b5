// DOM calls, each made for all the cards at once, as gin/web/table/motion.py directs.
// Made from Python, they would cost several proxies a card, and a deal would lag behind its tap.
let underWay = [];

export const measure = (cards) =>
  JSON.stringify([...cards].map((card) => [card.dataset.key, card.getBoundingClientRect()]));

export function animate(cards, json) {
  underWay = JSON.parse(json).map(([index, frames, timing]) => cards[index].animate(frames, timing));
}

export function land() {
  for (const animation of underWay.splice(0)) animation.cancel();
}
