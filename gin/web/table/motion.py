"""Animates cards from where they were last drawn to where they are drawn now.

Only the pictures move. The buttons under them are in place at once, so input never waits.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gin.engine.cards import NAMES, Card
from gin.engine.integers import Seat
from gin.engine.showdown import Result
from gin.engine.view import MoveEvent
from gin.web.browser.protocols import Element
from gin.web.shell.shell import Shell

_CARDS = ":is(#play-area, #showdown):not([hidden]) [data-key]"
_STOCK = "#stock .back"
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


Animation = tuple[object, object]  # its keyframes and its timing


def animations(flight: Flight, here: Box, duration: float) -> list[Animation]:
    if not flight.origin or not here.width:
        return []
    x, y = flight.origin.x - here.x, flight.origin.y - here.y
    scale = flight.origin.width / here.width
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
    """Take a `snapshot` before the table is drawn, and give it to `move` or `reveal` after."""

    def __init__(self, shell: Shell, root: Element, play_area: Element) -> None:
        self._shell, self._play_area = shell, play_area
        self._batch = shell.browser.batch(root)
        self._undealt: Sequence[Card] = ()  # the player's cards, while they wait out of sight

    def snapshot(self) -> dict[str, Box]:
        """Where each card is seen now, in mid-flight or not."""
        boxes = self._boxes(_CARDS) if self._shell.preferences.motion else []
        return {key: box for key, box in boxes if box.width}

    def deal(self, order: Sequence[Card]) -> None:
        """Deals the cards from the stock, a frame after the rest of the table is drawn."""
        if self._shell.preferences.motion:
            self._undealt = order
            self._play_area.classList.add("undealt")
            self._shell.browser.after_frame(self._deal)

    def _deal(self) -> None:
        if (order := self._undealt) and self._begin():
            stock = self._box_of(_STOCK)
            turns = {NAMES[card]: index for index, card in enumerate(order)}
            turns |= {f"back-{index}": index for index in range(10)}
            self._fly(lambda key: Flight(stock, 0.15 * turns.get(key, 11), waits_unseen=True))

    def move(self, places: dict[str, Box], me: Seat, events: Sequence[MoveEvent] = ()) -> None:
        """Animates a move. A card that was out of sight comes from the stock or the other hand."""
        if not self._begin():
            return
        backs = [box for key, box in places.items() if key.startswith("back")]
        origins: dict[str, Box | None] = {}
        for seat, kind, card in events:
            if kind == "draw":
                origins[NAMES[card] if seat == me else f"back-{len(backs)}"] = self._box_of(_STOCK)
            elif kind in ("discard", "knock") and backs:
                origins[NAMES[card]] = backs[-1]
        self._fly(lambda key: Flight(places.get(key) or origins.get(key)))

    def reveal(self, places: dict[str, Box], me: Seat, result: Result) -> None:
        """Animates a showdown: the hands go down, the hidden one turns over, and layoffs cross."""
        if not self._begin():
            return
        laid = [NAMES[card] for card, _ in result.layoffs]
        defender = "#shown-theirs" if result.knocker == me else "#shown-mine"
        middle, card = self._box_of(f"{defender} .spread"), self._box_of("#shown-mine .face")
        start = middle._replace(width=card.width) if middle and card else None

        def flight_of(key: str) -> Flight:
            if key in laid:
                return Flight(start, 2.5 + 1.5 * laid.index(key))
            if key in places:
                return Flight(places[key])
            return Flight(places.get("back-5"), 0.3, turns_over=True, waits_unseen=True)

        self._fly(flight_of)

    def _begin(self) -> bool:
        """Shows any cards that are waiting to be dealt, and returns whether motion is wanted."""
        if self._undealt:
            self._undealt = ()
            self._play_area.classList.remove("undealt")
        return bool(self._shell.preferences.motion)

    def _fly(self, flight_of: Callable[[str], Flight]) -> None:
        """Animates each card along the flight that is given for its key."""
        duration = _TRAVEL_MS * self._shell.preferences.motion
        self._batch.land()
        wanted = [
            (index, *animation)
            for index, (key, here) in enumerate(self._boxes(_CARDS))
            for animation in animations(flight_of(key), here, duration)
        ]
        self._batch.animate(_CARDS, wanted)

    def _boxes(self, selector: str) -> list[tuple[str, Box]]:
        return [(key, Box(x, y, width)) for key, x, y, width in self._batch.measure(selector)]

    def _box_of(self, selector: str) -> Box | None:
        return next((box for _, box in self._boxes(selector)), None)
