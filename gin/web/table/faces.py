"""Pictures of cards."""

from collections.abc import Sequence

from js import Image

from gin.engine.cards import NAMES, Card
from gin.web import bundles, dom, preferences

_preloaded: dict[str, list[dom.Element]] = {}


def source(card: Card) -> str:
    return bundles.url(f"static/cards/{preferences.current.faces}/{NAMES[card]}.svg")


def face(card: Card, travels: bool = False) -> dom.Element:
    """A picture with no name of its own. One that `travels` is animated when it moves."""
    image = dom.clone("face")
    image.src = source(card)
    if travels:
        image.dataset.key = NAMES[card]
    return image


def show(parent: dom.Element, cards: Sequence[Card], backs: int = 0) -> None:
    """Fills the element with backs and then faces, unless it has just those already."""
    wanted = f"{backs} {preferences.current.faces} {list(cards)}"
    if parent.getAttribute("data-shows") != wanted:
        parent.setAttribute("data-shows", wanted)
        parent.replaceChildren(*map(_back, range(backs)), *(face(card, True) for card in cards))


def _back(index: int) -> dom.Element:
    element = dom.clone("back")
    element.dataset.key = f"back-{index}"
    return element


def preload_again() -> None:
    """For when a service worker takes over, as the browser then forgets the pictures it had."""
    if _preloaded:
        _preloaded.clear()
        preload()


def preload() -> None:
    """So that a drawn card never arrives blank."""
    style = preferences.current.faces
    if style not in _preloaded:
        _preloaded[style] = [Image.new() for _ in NAMES]
        for card, image in enumerate(_preloaded[style]):
            image.src = source(card)
