"""Cards travel from where they were drawn last to where they are drawn now.

Only the pictures move. The buttons under them are in place at once, so input never waits.
"""

from collections.abc import Callable
from typing import NamedTuple

from js import document

from gin.web import dom, preferences

_TRAVEL_MS = 340
_EASING = "cubic-bezier(.25, .7, .25, 1)"


class Box(NamedTuple):
    x: float  # of the centre
    y: float
    width: float


class Trip(NamedTuple):
    origin: Box | None
    delay: float = 0  # in travel times
    turns_over: bool = False


def box_of(element: dom.Element) -> Box:
    rect = element.getBoundingClientRect()
    return Box(rect.x + rect.width / 2, rect.y + rect.height / 2, rect.width)


def _cards() -> list[tuple[str, dom.Element]]:
    found = document.querySelectorAll("#table :is(#play-area, #showdown):not([hidden]) [data-key]")
    return [(element.dataset.key, element) for element in found]


def snapshot() -> dict[str, Box]:
    """Where each card is seen now, in mid-flight or not."""
    return {key: box_of(element) for key, element in _cards()} if preferences.motion() else {}


def travel(plan: Callable[[str], Trip]) -> None:
    """Sends each card on the trip that `plan` gives for its key."""
    duration = _TRAVEL_MS * preferences.motion()
    if not duration:
        return
    cards = _cards()
    for animation in dom.by_id("table").getAnimations(subtree=True):
        if animation.id == "travel":
            animation.cancel()
    # All the measuring comes first, or each animation would force a new layout.
    for element, here, trip in [(element, box_of(element), plan(key)) for key, element in cards]:
        if not trip.origin or not here.width:
            continue
        x, y, scale = trip.origin.x - here.x, trip.origin.y - here.y, trip.origin.width / here.width
        if abs(x) + abs(y) < 2 and not trip.turns_over:
            continue
        start = f"translate({x:.0f}px, {y:.0f}px) scale({0 if trip.turns_over else scale}, {scale})"
        element.animate(
            dom.js_value({"transform": [start, "none"]}),
            id="travel",
            duration=duration,
            delay=trip.delay * duration,
            easing=_EASING,
            fill="backwards",
        )
        if abs(y) > here.width:
            _raise(element, (trip.delay + 1) * duration)


def _raise(element: dom.Element, milliseconds: float) -> None:
    """Keeps a card above the others, by an animation that is all delay.

    A running animation of z-index would have the page's thread redraw the card at every frame.
    """
    frames = dom.js_value({"zIndex": [5, 5]})
    element.animate(frames, id="travel", delay=milliseconds, fill="backwards")
