"""Plays the hands of a challenge or an event at the table, and saves each move."""

from collections.abc import Callable
from functools import partial

from gin.duplicate.hands import LEVEL, SEAT, deal, points_in, replay, write_moves
from gin.engine.errors import IllegalMove
from gin.engine.hand import Hand
from gin.engine.match import Ended, Match, OtherReason
from gin.engine.record import Record
from gin.engine.rules import NO_TARGET
from gin.engine.scoring import standings
from gin.profile.contests import Contest, ContestEntry, ContestTerms
from gin.profile.matches import AT_TABLE
from gin.text import tr
from gin.text.names import rules_name
from gin.web.app import App
from gin.web.features.challenge.saved import SavedContests
from gin.web.features.challenge.words import total
from gin.web.play.bot import BotSession
from gin.web.play.session import Offer
from gin.web.table import speech
from gin.web.table.model import TableModel

_PREFIX = "challenge:"  # of AT_TABLE, as feature.toml has it


def _hand(terms: ContestTerms, entry: ContestEntry, index: int) -> Hand:
    """One hand, as the player left it. The bot can end one before they have made a move."""
    begun = entry.moves[index] or index < len(entry.points)
    return (replay(terms, index, entry.moves[index]) if begun else deal(terms, index)).hand


def _tally(terms: ContestTerms, hands: tuple[Hand, ...]) -> Match:
    """The hands as one match for the table to show, with no target to end it early."""
    rules = terms.rules._replace(target=NO_TARGET, hollywood=False)
    standing = standings(rules, (hand.result for hand in hands))[-1]
    over = len(hands) == terms.hands and hands[-1].finished
    return Match(rules, standing, hands, Ended(OtherReason("played"), None) if over else None)


class ChallengeSession(BotSession):
    """Offers nothing that would help, or show a card early, and counts in no statistics."""

    look = "challenge"

    def __init__(
        self, contest: Contest, entry: ContestEntry, app: App, table: "ChallengeTable"
    ) -> None:
        self.contest, self.entry, self._terms, self._table = contest, entry, contest.terms, table
        hands = tuple(_hand(self._terms, entry, index) for index in range(len(entry.moves)))
        meta = {"id": contest.id, "seat": SEAT, "level": LEVEL}
        super().__init__(Record(_tally(self._terms, hands), meta), app, app.master)

    @property
    def offers(self) -> frozenset[Offer]:
        return frozenset(("next-hand", "review") if self.match.hand.finished else ("next-hand",))

    @property
    def record(self) -> Record:
        """The hand that has just ended, alone. A hand in play is kept from whoever asks."""
        match, hand = Match.start(self._terms.rules), self.match.hand
        meta = self.meta | {"first_hand": len(self.match.hands)}
        return Record(match.with_hand(hand) if hand.finished else match, meta)

    @property
    def may_reload(self) -> bool:
        return self.match.over

    def way_back(self) -> Callable[[], object]:
        return partial(self._table.return_to, self.contest.id)

    def next_hand(self) -> None:
        hands = self.match.hands
        self.commit(self.match._replace(hands=(*hands, deal(self._terms, len(hands)).hand)))

    def entry_at(self, match: Match) -> ContestEntry:
        moves = (*self.entry.moves[: len(match.hands) - 1], write_moves(match.hand))
        points = tuple(points_in(hand) for hand in match.hands if hand.finished)
        return self.entry._replace(moves=moves, points=points)

    def commit(self, match: Match) -> None:
        if self._table.save(self.contest, self.entry, entry := self.entry_at(match)):
            self.entry = entry
            super().commit(_tally(self._terms, match.hands))

    def adapt_model(self, model: TableModel) -> TableModel:
        place = {"number": len(self.match.hands), "count": self._terms.hands}
        title = progress = tr("Hand {number} of {count}", **place)
        if self.entry.number > 1:
            title = tr("Second try: hand {number} of {count}", **place)
        if model.shown["doubled"]:  # its usual sign is hidden, with the target
            title = tr("{hand}, which counts double", hand=title)
        return model._replace(
            sheet=model.sheet._replace(
                rules=rules_name(self._terms.rules), race=progress, lanes=()
            ),
            final=model.final
            and model.final._replace(verdict=total(self.entry), note="", remark=""),
            texts=model.texts | {"table-title": title},
        )

    def adapt_announcement(self, heard: list[str]) -> list[str]:
        if not self.match.over:
            return heard
        return [
            *speech.result(self.match._replace(ended=None), SEAT, self.opponent),
            total(self.entry),
        ]


class ChallengeTable:
    """Puts an entry on the table, and keeps it in step with the stored one."""

    def __init__(self, app: App, saved: SavedContests) -> None:
        self._app, self._saved, self._at_table = app, saved, app.store.open(AT_TABLE)
        app.actions.add({"challenge.resume": lambda _: self._resume()})

    def play(self, contest: Contest) -> None:
        """Goes on with the player's unfinished entry, or starts one."""
        if (session := self._app.sessions.current) and not session.may_pause:
            raise IllegalMove("a challenge must wait until the online match is over")
        self._seat(contest, contest.under_way or self._saved.new_entry(contest))

    def return_to(self, id: str) -> None:
        contest = self._saved.get(id)
        own = [entry for entry in contest.entries if entry.mine] if contest else []
        if contest and own:
            self._seat(contest, contest.under_way or own[-1])
        else:
            self._app.sessions.clear()

    def save(self, contest: Contest, old: ContestEntry, new: ContestEntry) -> bool:
        """False if the entry may have gone on in another tab, which is then followed."""
        stored = (self._saved.get(contest.id) or contest).entries
        moved_on = any(each.key == old.key and each.moves > old.moves for each in stored)
        if moved_on or self._saved.stored.behind:
            self._app.tasks.spawn(self._resume(contest.id))
            return False
        self._saved.save(contest, new)
        return True

    async def _resume(self, id: str = "") -> None:
        await self._saved.stored.load()
        self.return_to(id or self._at_table.value.removeprefix(_PREFIX))

    def _seat(self, contest: Contest, entry: ContestEntry) -> None:
        session = ChallengeSession(contest, entry, self._app, self)
        session.entry = session.entry_at(session.match)  # the bot's answer may have ended the hand
        self._saved.save(contest, session.entry)
        self._at_table.save(_PREFIX + contest.id)
        self._app.sessions.begin(session)
