"""A match between two people. The seat is that of whoever has the device, or is to have it."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from gin.engine.match import Match
from gin.engine.moves import Move
from gin.engine.record import Record
from gin.engine.seats import Seat
from gin.engine.shuffle import fresh_code
from gin.engine.view import HandView
from gin.profile import meta as metas
from gin.profile.pairs import PairMatch
from gin.web.features.pair import model
from gin.web.play.session import Offer, PagePhase, Session
from gin.web.table.model import TableModel


class PairHost(Protocol):
    def save(self, session: "PairSession", record: Record) -> bool:
        """Saves the match. False if it may have gone on in another tab, which is then followed."""

    def come_back(self, item: PairMatch) -> None:
        """Puts the match on the table again, such as after a review."""


class PairSession(Session):
    """Has no hint, take-back, export or deal code in mid-match, as each would show cards."""

    look = "pair"

    def __init__(self, item: PairMatch, record: Record, host: PairHost) -> None:
        super().__init__(record)
        self.item, self.names, self._host = item, item.head.names, host
        # The ids of the elements that a hand fills with text, and of those that it shows.
        self._hand_ids: tuple[list[str], list[str]] = ([], [])
        self.covered = not self.match.hand.finished
        self._take_seat(self.match.hand.table.turn)
        self.reviewer = self.seat

    @property
    def offers(self) -> frozenset[Offer]:
        if self.match.hand.finished:
            return frozenset(("next-hand", "review"))
        return frozenset()

    @property
    def may_reload(self) -> bool:
        return self.match.over

    @property
    def record(self) -> Record:
        """The match from the reviewer's seat. Its deal code is left out until it is over."""
        meta = self.meta | {"seat": self.reviewer, "opponent": self.names[1 - self.reviewer]}
        if not self.match.over:
            meta.pop("deal", None)
        return Record(self.match, meta)

    @property
    def view(self) -> HandView | None:
        return None if self.covered else super().view

    @property
    def phase(self) -> PagePhase:
        return "waiting" if self.covered else super().phase

    def way_back(self) -> Callable[[], object]:
        return partial(self._host.come_back, self.item)

    def adapt_model(self, told: TableModel) -> TableModel:
        told = model.with_names(told, self.match, self.seat, self.names, self.remark)
        offers = told.offers - {"review"}  # its own button first asks whose play to review
        if told.play:
            self._hand_ids = list(told.play.texts), list(told.play.shown)
            return told._replace(offers=offers | {"uncovered"})
        # Hidden is not enough: the count, the last turn and "Gin" on a button all tell of a hand.
        texts, shown = self._hand_ids
        return told._replace(
            offers=offers,
            texts=told.texts | dict.fromkeys(texts, ""),
            shown=told.shown | dict.fromkeys(shown, False) | {"showdown": not self.covered},
        )

    def adapt_announcement(self, heard: list[str]) -> list[str]:
        return model.result_heard(self.match, self.names)

    def play(self, move: Move) -> None:
        match = self.match.play(move)
        self._commit(match, covered=match.hand.table.turn != self.seat)

    def next_hand(self) -> None:
        self._commit(self.match.deal_from(metas.deal_code(self.meta) or fresh_code()), covered=True)

    def _commit(self, match: Match, covered: bool) -> None:
        if match.over:
            self.meta = {"finished": metas.now()} | self.meta
        if self._host.save(self, Record(match, self.meta)):
            self.covered = covered and not match.hand.finished
            if self.covered:
                self._take_seat(match.hand.table.turn)
            self.show(match)

    def _take_seat(self, seat: Seat) -> None:
        self.seat, self.opponent = seat, self.names[1 - seat]

    @property
    def order_key(self) -> str:
        return self.order_key_of(self.seat)

    def order_key_of(self, seat: int) -> str:
        return f"order:{self.item.head.id}:{seat}"
