// A plain player for the benchmarks and the smoke test. It runs in the page, so that it costs
// next to nothing. `nextControl()` is the element to press now, or null while it must wait.
window.nextControl = () => {
  const find = (selector) => document.querySelector(selector);
  const rank = (card) => "A23456789TJQK".indexOf(card.dataset.card[0]);
  const worth = (card) => (card.matches(".melded") ? rank(card) - 13 : rank(card));
  if (find("dialog[open]")) return find("dialog[open] .primary");
  if (document.body.dataset.phase === "discard") {
    if (find("#knock[aria-disabled=false]")) return find("#knock");
    // The card that was just taken may be selected, but not discarded.
    if (find("#hand [aria-pressed=true]") && find("#discard[aria-disabled=false]")) return find("#discard");
    return [...document.querySelectorAll("#hand [aria-pressed=false]")].sort((a, b) => worth(b) - worth(a))[0];
  }
  const controls = {
    menu: "#play",
    offer: "#pass",
    draw: "#stock",
    "hand-over": "#next-hand",
    "match-over": "#after .primary.at-end",
  };
  return find(controls[document.body.dataset.phase] ?? ":not(*)");
};

// Plays by synthetic clicks.
window.playHands = async (hands) => {
  while (hands) {
    const control = nextControl();
    control?.click();
    if (control?.matches("#after .primary")) hands--;
    await scheduler.postTask(() => {}, { priority: "background" });
  }
};
