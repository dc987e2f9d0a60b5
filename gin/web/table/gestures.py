"""Tells what a finger means from where and when it lands and lifts.

A hand that trembles slides, bounces and lingers. Whatever could be one of those is harmless:
a card is lost only to a clean second tap, or to a drag that ends on the pile.
"""

from math import hypot
from typing import Literal, NamedTuple

from gin.engine.cards import UNKNOWN, Card

# In pixels:
SLOP = 18  # a tap may wander this far, and a bounce lands this near
LEAST_MOVE = 28  # a shorter drag leaves the card in its place
LEAST_THROW = 72  # and a shorter one never discards, however near the pile is
# In seconds:
BOUNCE = 0.25  # a finger that is back sooner never meant to leave
PAUSE = 0.45  # the least time between two taps for the second to be deliberate
LONGEST_TAP = 1.5  # a finger that rests longer is thinking

Meaning = Literal["nothing", "select", "discard", "place", "put-back"]


class Touch(NamedTuple):
    time: float
    x: float
    y: float

    def distance(self, other: "Touch") -> float:
        return hypot(self.x - other.x, self.y - other.y)


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Press(NamedTuple):
    card: Card
    start: Touch
    dragging: bool = False


_LONG_AGO = Touch(-1e9, 0, 0)


class Gestures:
    """Follows one finger on the hand. A clean tap arms a card, and a second one discards it."""

    def __init__(self) -> None:
        self.press: Press | None = None
        self._armed = UNKNOWN
        self._lifted = _LONG_AGO

    def forget(self) -> None:
        """Makes the next tap a first one."""
        self._armed, self._lifted = UNKNOWN, _LONG_AGO

    def down(self, card: Card, touch: Touch) -> None:
        self.press = Press(card, touch)

    def move(self, touch: Touch) -> None:
        if self.press and touch.distance(self.press.start) > SLOP:
            self.press, self._armed = self.press._replace(dragging=True), UNKNOWN

    def cancel(self) -> None:
        self.press = None
        self.forget()

    def up(self, touch: Touch, pile: Area | None = None) -> Meaning:
        """Returns what lifting the finger means. `pile` is given if a drag may discard."""
        self.move(touch)
        press, before = self.press, self._lifted
        if not press:
            return "nothing"
        thrown = self.over_pile(touch, pile)
        self.press, self._lifted = None, touch
        if press.dragging:
            moved = touch.distance(press.start) >= LEAST_MOVE
            return "discard" if thrown else "place" if moved else "put-back"
        away = press.start.time - before.time
        if away < BOUNCE and press.start.distance(before) <= SLOP:
            return "nothing"
        clean = away >= PAUSE and touch.time - press.start.time <= LONGEST_TAP
        if press.card == self._armed and clean:
            return "discard"
        # A quick touch where the finger has just lifted is a tremor, so it arms no card.
        self._armed = press.card if clean or press.start.distance(before) > SLOP else self._armed
        return "select"

    def over_pile(self, touch: Touch, pile: Area | None) -> bool:
        """Returns whether a drag has reached the pile, which has a margin except below."""
        if not (pile and self.press) or touch.distance(self.press.start) < LEAST_THROW:
            return False
        margin = (pile.right - pile.left) / 4
        across = pile.left - margin <= touch.x <= pile.right + margin
        return across and pile.top - margin <= touch.y <= pile.bottom

    def activate(self, card: Card, selected: bool, time: float) -> Meaning:
        """Returns what a press of a card by a key or a screen reader means."""
        away, self._lifted = time - self._lifted.time, _LONG_AGO._replace(time=time)
        self._armed = card
        return "discard" if selected and away >= PAUSE else "select"
