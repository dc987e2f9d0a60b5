"""Checks that a match which was left is found again exactly as it was."""

from collections import defaultdict
from typing import Any, NamedTuple

# By the table's look. What else takes the table is not saved, or starts again from a step.
_SAVED = ("", "daily", "pair", "online", "challenge")
_FIRST_TURN_STOCK = ("31", "30")


class Seen(NamedTuple):
    """What the table shows of a match while it waits for the player."""

    phase: str
    scores: str
    piles: str
    hand: tuple[str, ...]
    arranged: str

    def same_as(self, other: "Seen") -> bool:
        """The cards' order may differ only if the way to arrange them has been changed."""
        if self.arranged == other.arranged:
            return self == other
        return self[:3] == other[:3] and sorted(self.hand) == sorted(other.hand)

    @property
    def just_dealt(self) -> bool:
        return not self.scores.strip("0 ·:") and self.piles.startswith(_FIRST_TURN_STOCK)


class Memory:
    def __init__(self) -> None:
        self.returns = 0  # how many were checked
        self._left: defaultdict[str, list[Seen]] = defaultdict(list)  # by kind of match
        self._latest: dict[str, Seen | None] = {}  # None if it was not waiting for the player
        self._kind: str | None = None  # on the table

    def move_made(self) -> None:
        """The match may have moved on, even if another screen opens before that is seen."""
        if self._kind is not None:
            self._latest[self._kind] = None

    def fault(self, now: dict[str, Any], pressed: bool) -> str:
        """A press at the table may be a move. One elsewhere may start a match, or open another."""
        kind, seen = _read(now)
        if kind is None or (pressed and kind == self._kind):
            return ""
        if not seen or not (latest := self._latest.get(kind)) or seen.same_as(latest):
            return ""
        if pressed and (seen.just_dealt or any(map(seen.same_as, self._left[kind]))):
            return ""
        return f"the {kind or 'bot'} match was left as {latest}, and is now {seen}"

    def note(self, now: dict[str, Any], pressed: bool) -> None:
        kind, seen = _read(now)
        if kind is not None:
            if latest := self._latest.get(kind):
                self._left[kind].append(latest)
                self.returns += bool(seen) and kind != self._kind
            if seen or (pressed and kind == self._kind):
                self._latest[kind] = seen
        # Under the two players' cover, a return is not complete until the cards are shown.
        self._kind = kind if seen else None


def _read(now: dict[str, Any]) -> tuple[str | None, Seen | None]:
    table = now["table"]
    if not table or table["look"] not in _SAVED:
        return None, None
    if now["phase"] == "waiting":
        return table["look"], None
    hand = tuple(table["hand"])
    seen = Seen(now["phase"], table["scores"], table["piles"], hand, table["arranged"])
    return table["look"], seen
