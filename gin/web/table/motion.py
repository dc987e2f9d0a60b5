"""Cards travel from where they were drawn last to where they are drawn now.

Only the pictures move. The buttons under them are in place at once, so input never waits.
"""

import json
from collections.abc import Callable
from typing import NamedTuple

from js import ginSite

from gin.web import dom, preferences

_batch = ginSite.batch
_CARDS = "#table :is(#play-area, #showdown):not([hidden]) [data-key]"
_TRAVEL_MS = 340
_EASING = "cubic-bezier(.25, .7, .25, 1)"
_ON_TOP = {"zIndex": [5, 5]}
_UNSEEN = {"visibility": ["hidden", "hidden"]}


class Box(NamedTuple):
    x: float  # of the centre
    y: float
    width: float


class Trip(NamedTuple):
    origin: Box | None
    delay: float = 0  # in travel times
    turns_over: bool = False
    waits_unseen: bool = False


Plan = Callable[[str], Trip]  # by the card's key
_entering: Callable[[], Plan] | None = None


def _boxes(selector: str) -> list[tuple[str, Box]]:
    return [(key, Box(*box)) for key, *box in json.loads(_batch.measure(selector))]


def box_of(selector: str) -> Box | None:
    return next((box for _, box in _boxes(selector)), None)


def snapshot() -> dict[str, Box]:
    """Where each card is seen now, in mid-flight or not."""
    return {key: box for key, box in _boxes(_CARDS) if box.width} if preferences.motion() else {}


def enter(make_plan: Callable[[], Plan]) -> None:
    """For cards that all start out of sight: the table is drawn without waiting for them."""
    if preferences.motion():
        _set_entering(make_plan)
        dom.after_frame(_let_in)


def _let_in() -> None:
    if _entering:
        travel(_entering())


def _set_entering(make_plan: Callable[[], Plan] | None) -> None:
    global _entering
    _entering = make_plan
    dom.by_id("play-area").classList.toggle("undealt", bool(make_plan))


def travel(plan: Plan) -> None:
    """Sends each card on the trip that `plan` gives for its key."""
    if _entering:
        _set_entering(None)
    duration = _TRAVEL_MS * preferences.motion()
    if not duration:
        return
    animations: list[tuple[int, object, object]] = []
    _batch.land()
    for index, (key, here) in enumerate(_boxes(_CARDS)):
        trip = plan(key)
        if not trip.origin or not here.width:
            continue
        x, y, scale = trip.origin.x - here.x, trip.origin.y - here.y, trip.origin.width / here.width
        if abs(x) + abs(y) < 2 and not trip.turns_over:
            continue
        start = f"translate({x:.0f}px, {y:.0f}px) scale({0 if trip.turns_over else scale}, {scale})"
        delay = trip.delay * duration
        timing = {"duration": duration, "delay": delay, "easing": _EASING, "fill": "backwards"}
        animations.append((index, {"transform": [start, "none"]}, timing))
        if trip.waits_unseen and delay:
            animations.append((index, _UNSEEN, {"delay": delay, "fill": "backwards"}))
        if abs(y) > here.width:
            # All delay: a running animation of z-index would redraw the card at every frame.
            animations.append((index, _ON_TOP, {"delay": delay + duration, "fill": "backwards"}))
    _batch.animate(_CARDS, json.dumps(animations))
