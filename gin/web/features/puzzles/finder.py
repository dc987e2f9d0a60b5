"""Sets up the next puzzle of a run, from the bundled set or from the player's own matches."""

from collections.abc import Iterable
from itertools import chain, islice
from typing import NamedTuple

from gin.bots.thinking import Thinking
from gin.coach.puzzle_set import GRADES, SEAT, Grade, bundled
from gin.coach.puzzles import MARGIN, missed
from gin.engine.errors import GinError
from gin.engine.record import Record
from gin.engine.view import View
from gin.profile import meta as metas
from gin.profile.grades import Kind, Mistake, counted
from gin.profile.history import Entry
from gin.profile.puzzles import Progress, Tries
from gin.store.document import StoredValue
from gin.web.app import App
from gin.web.features.puzzles.model import Posed
from gin.web.features.puzzles.shelf import Shelf

# A run is one of these, or a kind, or LEAK and a kind: the player's own of it, then the bundled.
DAILY, OWN, MIXED, LEAK = "daily", "own", "mixed", "leak:"
_RECENT = 50  # matches: older mistakes are left alone, unless they are waiting to come back


class Own(NamedTuple):
    match: str
    mistake: Mistake


class Finder:
    def __init__(self, app: App, store: StoredValue[Progress]) -> None:
        self._app, self._store = app, store
        self.shelf = Shelf(bundled())
        self.own: dict[str, Own] = {}  # the newest match first, and its costliest mistake

    @property
    def grade(self) -> Grade:
        return next((grade for grade in GRADES if grade == self._store.value.grade), GRADES[0])

    async def read_history(self) -> None:
        entries = (await self._app.history.read()).entries
        self.own = await self._app.tasks.in_slices(_mistakes(entries, self._store.value))

    async def pose(self, run: str) -> Posed | None:
        """None if the run has nothing left for today."""
        today = self._app.days.today
        if run == DAILY:
            return await self._bundled(self.shelf.of_the_day(today))
        kind = "" if run in (OWN, MIXED) else run.removeprefix(LEAK)
        progress, shelf = self._store.value, self.shelf
        mistakes = self.own.items() if reads_history(run) else ()
        own = [name for name, each in mistakes if kind in ("", each.mistake.kind)]
        if posed := await self._own(progress.returning(own, today)):
            return posed
        if run != OWN and (name := shelf.returning(kind, progress, today)):
            return await self._bundled(name)
        if (posed := await self._own(progress.untried(own))) or run == OWN:
            return posed
        name = shelf.untried(kind, self.grade, progress)
        return await self._bundled(name) if name else None

    async def _bundled(self, name: str) -> Posed:
        puzzle = self.shelf.puzzles[name]
        posed = await self._posed(name, Record(puzzle.match, {"seat": SEAT}), puzzle.kind)
        return posed._replace(grade=puzzle.grade)

    async def _own(self, names: Iterable[str]) -> Posed | None:
        """The first of these mistakes of the player's that makes a puzzle."""
        own = self.own
        for name in names:
            hand, move, _, its_kind = own[name].mistake
            try:
                match, meta = await self._app.history.record(own[name].match)
                played = match.hands[hand - 1].moves[move - 1]
                await self._app.tasks.breathe()
                record = Record(match.rewound(hand - 1, move - 1), meta)
                posed = await self._posed(name, record, its_kind)
            except (
                GinError,
                IndexError,
            ):  # the match has been erased, or its grades are not its own
                continue
            if missed(posed.view, posed.evaluation, played):
                return posed._replace(played=played)
            self._store.save(self._store.value.noted(name, Tries(unclear=True)))
        return None

    async def _posed(self, name: str, record: Record, kind: Kind) -> Posed:
        view, analysis = (
            View.of(record.match, metas.seat(record.meta)),
            await self._app.coach.analysis(),
        )
        evaluation = await self._app.tasks.in_slices(analysis.analyst.evaluate(view))
        return Posed(name, record, view, evaluation, kind)


def reads_history(run: str) -> bool:
    return run == OWN or run.startswith(LEAK)


def _mistakes(entries: list[Entry], progress: Progress) -> Thinking[dict[str, Own]]:
    waiting, found = set(), {}
    for name in progress.names:
        yield
        if progress[name].back_on:
            waiting.add(name.rsplit(" ", 2)[0])
    recent = islice(counted(entries), _RECENT)
    older = counted([entry for entry in entries if entry.id in waiting])
    for entry, grades in chain(recent, older):
        yield
        for mistake in sorted(grades.mistakes, key=lambda each: -each.loss):
            if mistake.loss >= MARGIN:
                found[f"{entry.id} {mistake.hand} {mistake.move}"] = Own(entry.id, mistake)
    return found
