"""The `Session`: what the table asks of a match, whether against a bot, a person or a puzzle."""

from collections.abc import Callable
from typing import Any, Literal

from gin.engine.cards import Card
from gin.engine.match import Match
from gin.engine.moves import Move
from gin.engine.record import Record
from gin.engine.view import HandView
from gin.profile import meta as metas
from gin.text.names import opponent_name

PagePhase = Literal["offer", "draw", "discard", "waiting", "hand-over", "match-over"]
DECIDING: tuple[PagePhase, ...] = ("offer", "draw", "discard")
TABLE = "table"  # the route of a match

# An element with `data-needs` is shown only while the session offers all that it names.
Offer = Literal[
    "next-hand",  # the row of buttons under a result
    "hints",
    "take-back",
    "review",
    "export",
    "new-match",  # another match may take its place, started or imported
    "seal",  # its deal has a code that can be checked
    "result",  # it is a real match: it is recorded, graded and told to an embedding page
]


class Session:
    """A match, seen from one seat. Subclasses supply the opponent and the dealing."""

    look = ""  # the table's `data-look`; an element with `data-for` shows only under that look
    route = TABLE  # its step in the address, which its feature.toml lists; may be empty
    nested = False  # it opens over the place where the player was, and not over Home
    back_action = ""  # what the browser's Back runs, unless it leads to Home
    watching = False  # no move may be made
    shows_opponent = False  # the opponent's cards are face up

    def __init__(self, record: Record) -> None:
        self.match, self.meta = record
        self.seat = metas.seat(self.meta)
        self.opponent = opponent_name(self.meta)
        self.busy = ""  # if not empty: what the player is waiting for, as a sentence
        self.title = ""  # names a special match at the table, such as the daily deal
        self.remark = ""  # one true line about a finished match, such as a first win
        self.on_change: Callable[[], None] = lambda: None

    @property
    def offers(self) -> frozenset[Offer]:
        return frozenset()

    @property
    def order_key(self) -> str:
        """Where the player's own order of their cards is stored. A saved match has its own."""
        return f"order:{self.look}"

    @property
    def may_pause(self) -> bool:
        """True if another session may have the table for a while, with nobody kept waiting."""
        return True

    @property
    def may_reload(self) -> bool:
        """True if a reload would come back to the same place, with no play under way."""
        return False

    @property
    def record(self) -> Record:
        return Record(self.match, self.meta)

    @property
    def view(self) -> HandView | None:
        """The player's view of the hand in play, if there is one."""
        match = self.match
        if not match.hands or match.over or match.hand.finished:
            return None
        return HandView.of(match.hand, self.seat)

    @property
    def phase(self) -> PagePhase:
        if self.match.over:
            return "match-over"
        if self.busy or not self.match.hands:
            return "waiting"
        hand = self.match.hand
        if hand.finished:
            return "hand-over"
        if self.watching or hand.table.turn != self.seat or hand.table.phase == "over":
            return "waiting"
        return hand.table.phase

    def show(self, match: Match, busy: str = "") -> None:
        """Has the table draw this state of the match."""
        self.match, self.busy = match, busy
        self.on_change()

    def adapt_model(self, model: Any, /) -> Any:
        """Returns the `TableModel` to draw. Override it to change what the table shows."""
        return model

    def adapt_announcement(self, heard: list[str]) -> list[str]:
        """Returns what a screen reader hears of a result. Override it to change that."""
        return heard

    def start(self) -> None:
        """Called once the session is on the table."""

    def stop(self) -> None:
        """Called when the session leaves the table, to stop its work."""

    def way_back(self) -> Callable[[], object] | None:
        """Returns a function that brings this session back, or None if Home comes next."""
        return None

    def tapped(self, card: Card) -> None:
        """Called when the player selects a card by pressing it."""

    def note_help(self, kind: str) -> None:
        """Called when the player has had help, which a match that counts must record."""

    def play(self, move: Move) -> None:
        """Makes the player's move, which is already checked and has its melds stated."""
        raise NotImplementedError

    def next_hand(self) -> None:
        raise NotImplementedError

    def take_back(self) -> None:
        raise NotImplementedError


def reviewable(record: Record) -> int:
    """Returns how many hands may be reviewed. Grades of the hand in play would be hints."""
    match = record.match
    if not match.hands or match.hand.finished:
        return len(match.hands)
    with_last = match.hand.moves and (match.over or metas.help_used(record.meta))
    return len(match.hands) - (not with_last)
