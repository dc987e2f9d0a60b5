"""Cards travel from where they were drawn last to where they are drawn now.

Only the pictures move. The buttons under them are in place at once, so input never waits.
"""

import json
from collections.abc import Callable
from typing import NamedTuple

from js import document, ginSite

from gin.web import dom, preferences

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


def box_of(element: dom.Element) -> Box:
    rect = element.getBoundingClientRect()
    return Box(rect.x + rect.width / 2, rect.y + rect.height / 2, rect.width)


def _cards() -> dom.Element:
    return document.querySelectorAll("#table :is(#play-area, #showdown):not([hidden]) [data-key]")


def _boxes(cards: dom.Element) -> list[tuple[str, Box]]:
    return [
        (key, Box(rect["x"] + rect["width"] / 2, rect["y"] + rect["height"] / 2, rect["width"]))
        for key, rect in json.loads(ginSite.batch.measure(cards))
    ]


def snapshot() -> dict[str, Box]:
    """Where each card is seen now, in mid-flight or not."""
    return dict(_boxes(_cards())) if preferences.motion() else {}


def travel(plan: Callable[[str], Trip]) -> None:
    """Sends each card on the trip that `plan` gives for its key."""
    duration = _TRAVEL_MS * preferences.motion()
    if not duration:
        return
    cards = _cards()
    animations: list[tuple[int, object, object]] = []
    ginSite.batch.land()
    for index, (key, here) in enumerate(_boxes(cards)):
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
    ginSite.batch.animate(cards, json.dumps(animations))
