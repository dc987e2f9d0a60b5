"""Cards laid face up in their melds, as at a showdown."""

from gin.engine.cards import Cards, each, mask_of
from gin.engine.melds import is_set
from gin.engine.showdown import Layoff, Shown
from gin.web import dom
from gin.web.table import faces, words
from gin.web.table.arrange import in_order

_STEP, _GROUP = 0.37, 0.78  # in card widths: each card, and what a group adds


def spread(
    row: dom.Element, shown: Shown, layoffs: tuple[Layoff, ...] = (), travels: bool = False
) -> float:
    """Fills the row, and returns its width in cards. Layoffs go on the melds that they fit."""
    groups = []
    for index, meld in enumerate(shown.melds):
        laid = mask_of(card for card, onto in layoffs if onto == index)
        kind = "Set" if is_set(meld) else "Run"
        heard = f"{kind}: {words.spoken_cards(meld)}"
        if laid:
            kind, heard = f"{kind} + layoff", f"{heard}. Laid off: {words.spoken_cards(laid)}"
        groups.append(_group(meld | laid, laid, kind, heard, travels))
    if shown.loose:
        heard = words.spoken_deadwood(shown.loose)
        groups.append(_group(shown.loose, 0, str(shown.deadwood), heard, travels))
        groups[-1].classList.add("loose")
    row.replaceChildren(*groups)
    count = (sum(shown.melds) | shown.loose).bit_count() + len(layoffs)
    return count * _STEP + len(groups) * _GROUP


def _group(cards: Cards, laid: Cards, caption: str, heard: str, travels: bool) -> dom.Element:
    group = dom.fill(dom.clone("group"), caption=caption)
    group.setAttribute("aria-label", heard)
    images = {card: faces.face(card, travels) for card in in_order(cards)}
    for card in each(laid):
        images[card].classList.add("laid-off")
    group.firstElementChild.append(*images.values())
    return group
