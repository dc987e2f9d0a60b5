"""Pictures of cards."""

from collections.abc import Sequence
from contextlib import suppress

from js import Image
from pyodide.ffi import JsException

from gin.engine.cards import NAMES, Card
from gin.web import bundles, dom, preferences, tasks

_AT_ONCE = 2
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
        _preloaded[style] = []
        tasks.spawn(_load(style, _preloaded[style], [source(card) for card in range(len(NAMES))]))


async def _load(style: str, images: list[dom.Element], sources: list[str]) -> None:
    """A few at a time: reading all 52 at once holds a slow page for half a second."""
    for first in range(0, len(sources), _AT_ONCE):
        if _preloaded.get(style) is not images:  # `preload_again` has started afresh
            return
        for url in sources[first : first + _AT_ONCE]:
            images.append(Image.new())
            images[-1].src = url
        for image in images[first:]:
            with suppress(JsException):  # it is asked for again when its card is shown
                await image.decode()
        await tasks.breathe()
        await tasks.after_tap()
