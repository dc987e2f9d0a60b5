"""Animates cards from where they were last drawn to where they are drawn now.

Only the pictures move. The buttons under them are in place at once, so input never waits.
"""

from collections.abc import Callable
from typing import NamedTuple

from gin.web.browser.protocols import Element
from gin.web.shell.shell import Shell

_CARDS = ":is(#play-area, #showdown):not([hidden]) [data-key]"
_TRAVEL_MS = 340
_EASING = "cubic-bezier(.25, .7, .25, 1)"
_ON_TOP = {"zIndex": [5, 5]}
_UNSEEN = {"visibility": ["hidden", "hidden"]}


class Box(NamedTuple):
    """Where a card is on the screen."""

    x: float  # of the centre
    y: float
    width: float


class Flight(NamedTuple):
    """Where one card's animation starts, and when."""

    origin: Box | None
    delay: float = 0  # in travel times
    turns_over: bool = False
    waits_unseen: bool = False


FlightPlan = Callable[[str], Flight]  # by the card's key
Animation = tuple[object, object]  # its keyframes and its timing


def animations(flight: Flight, here: Box, duration: float) -> list[Animation]:
    if not flight.origin or not here.width:
        return []
    x, y, scale = (
        flight.origin.x - here.x,
        flight.origin.y - here.y,
        flight.origin.width / here.width,
    )
    if abs(x) + abs(y) < 2 and not flight.turns_over:
        return []
    start = f"translate({x:.0f}px, {y:.0f}px) scale({0 if flight.turns_over else scale}, {scale})"
    delay = flight.delay * duration
    timing = {"duration": duration, "delay": delay, "easing": _EASING, "fill": "backwards"}
    found: list[Animation] = [({"transform": [start, "none"]}, timing)]
    if flight.waits_unseen and delay:
        found.append((_UNSEEN, {"delay": delay, "fill": "backwards"}))
    if abs(y) > here.width:
        # All delay: a running animation of z-index would redraw the card at every frame.
        found.append((_ON_TOP, {"delay": delay + duration, "fill": "backwards"}))
    return found


class Motion:
    def __init__(self, shell: Shell, root: Element, play_area: Element) -> None:
        self._shell, self._play_area = shell, play_area
        self._batch = shell.browser.batch(root)
        self._entering: Callable[[], FlightPlan] | None = None

    def _boxes(self, selector: str) -> list[tuple[str, Box]]:
        return [(key, Box(x, y, width)) for key, x, y, width in self._batch.measure(selector)]

    def box_of(self, selector: str) -> Box | None:
        return next((box for _, box in self._boxes(selector)), None)

    def snapshot(self) -> dict[str, Box]:
        """Where each card is seen now, in mid-flight or not."""
        boxes = self._boxes(_CARDS) if self._shell.preferences.motion else []
        return {key: box for key, box in boxes if box.width}

    def enter(self, make_plan: Callable[[], FlightPlan]) -> None:
        """Deals cards in from out of sight, a frame after the rest of the table is drawn."""
        if self._shell.preferences.motion:
            self._set_entering(make_plan)
            self._shell.browser.after_frame(self._let_in)

    def _let_in(self) -> None:
        if self._entering:
            self.travel(self._entering)

    def _set_entering(self, make_plan: Callable[[], FlightPlan] | None) -> None:
        self._entering = make_plan
        self._play_area.classList.toggle("undealt", bool(make_plan))

    def travel(self, make_plan: Callable[[], FlightPlan]) -> None:
        """Animates each card along the flight that the plan gives for its key."""
        if self._entering:
            self._set_entering(None)
        if duration := _TRAVEL_MS * self._shell.preferences.motion:
            plan = make_plan()
            self._batch.land()
            wanted = [
                (index, *animation)
                for index, (key, here) in enumerate(self._boxes(_CARDS))
                for animation in animations(plan(key), here, duration)
            ]
            self._batch.animate(_CARDS, wanted)
