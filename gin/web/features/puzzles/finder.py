"""Chooses and sets up the next puzzle, from the bundled set or from the player's own matches."""

from collections.abc import Iterable
from itertools import chain, islice
from typing import NamedTuple

from gin.bots.thinking import Thinking
from gin.coach.puzzle_set import GRADES, SEAT, Grade, Puzzle, bundled
from gin.coach.puzzles import MARGIN, missed
from gin.engine.errors import GinError
from gin.engine.record import Record
from gin.profile.daily import DAY_SECONDS, midnight
from gin.profile.grades import Mistake, counted
from gin.profile.history import Entry
from gin.profile.puzzles import PuzzleProgress, Tries
from gin.store.document import StoredValue
from gin.text import tr
from gin.web.app import App
from gin.web.features.puzzles.model import GRADE_NAMES, ReadyPuzzle
from gin.web.features.puzzles.table import PuzzleTable

# A run is a series of puzzles: one of the first three, a kind of mistake, or LEAK and a kind.
# LEAK adds the player's own mistakes of that kind to the bundled ones.
DAILY, OWN, MIXED, LEAK = "daily", "own", "mixed", "leak:"
_RECENT = 50  # matches: older mistakes are left alone, unless they are waiting to come back


class OwnMistake(NamedTuple):
    match: str
    mistake: Mistake


class BundledPuzzles:
    """The puzzles that come with the game, by id."""

    def __init__(self, puzzles: dict[str, Puzzle]) -> None:
        self.puzzles = puzzles

    def of_the_day(self, day: str) -> str:
        """Days go through the ids in order, which mixes kinds and grades and repeats none early."""
        return sorted(self.puzzles)[midnight(day) // DAY_SECONDS % len(self.puzzles)]

    def names(self, kind: str, grade: Grade) -> list[str]:
        """The ids of this difficulty and kind, or of every kind if `kind` is empty."""
        puzzles = self.puzzles.items()
        return [name for name, p in puzzles if p.grade == grade and kind in ("", p.kind)]

    def returning(self, kind: str, progress: PuzzleProgress, today: str) -> str:
        """The missed puzzle that has been due the longest, at any difficulty. Empty if none is."""
        names = (name for grade in GRADES for name in self.names(kind, grade))
        return next(iter(progress.returning(names, today)), "")

    def untried(self, kind: str, grade: Grade, progress: PuzzleProgress) -> str:
        """A new puzzle of this difficulty, or else a harder one, or else an easier one."""
        start = GRADES.index(grade)
        grades = (*GRADES[start:], *reversed(GRADES[:start]))
        names = (name for each in grades for name in self.names(kind, each))
        return next(progress.untried(names), "")


class PuzzleFinder:
    def __init__(self, app: App, progress: StoredValue[PuzzleProgress], table: PuzzleTable) -> None:
        self._app, self._progress, self._table = app, progress, table
        self.bundled = BundledPuzzles(bundled())
        self.own: dict[str, OwnMistake] = {}  # the newest match first, and its costliest mistake

    @property
    def grade(self) -> Grade:
        return next((grade for grade in GRADES if grade == self._progress.value.grade), GRADES[0])

    async def read_history(self) -> None:
        entries = (await self._app.history.read()).entries
        self.own = await self._app.tasks.in_slices(_mistakes(entries, self._progress.value))

    async def next(self, run: str) -> ReadyPuzzle | None:
        """The run's next puzzle: one that is due, or else a new one. None if there is neither."""
        today = self._app.days.today
        if run == DAILY:
            return await self._bundled(self.bundled.of_the_day(today))
        kind = "" if run in (OWN, MIXED) else run.removeprefix(LEAK)
        progress = self._progress.value
        mistakes = self.own.items() if reads_history(run) else ()
        own = [name for name, each in mistakes if kind in ("", each.mistake.kind)]
        if puzzle := await self._own(progress.returning(own, today)):
            return puzzle
        if run != OWN and (name := self.bundled.returning(kind, progress, today)):
            return await self._bundled(name)
        if (puzzle := await self._own(progress.untried(own))) or run == OWN:
            return puzzle
        name = self.bundled.untried(kind, self.grade, progress)
        return await self._bundled(name) if name else None

    async def _bundled(self, name: str) -> ReadyPuzzle:
        stored = self.bundled.puzzles[name]
        record, terms = Record(stored.match, {"seat": SEAT}), tr(GRADE_NAMES[stored.grade])
        return await self._table.prepare(name, record, kind=stored.kind, terms=terms)

    async def _own(self, names: Iterable[str]) -> ReadyPuzzle | None:
        """The first of these mistakes of the player's that makes a puzzle."""
        own = self.own
        for name in names:
            hand, move, _, its_kind = own[name].mistake
            try:
                match, meta = await self._app.history.record(own[name].match)
                played = match.hands[hand - 1].moves[move - 1]
                await self._app.tasks.yield_to_page()
                record = Record(match.rewound(hand - 1, move - 1), meta)
                puzzle = await self._table.prepare(name, record, kind=its_kind)
            except (GinError, IndexError):  # the match was erased, or does not fit its grades
                continue
            if missed(puzzle.view, puzzle.evaluation, played):
                return puzzle._replace(played=played, trap=played)
            self._progress.save(self._progress.value.noted(name, Tries(unclear=True)))
        return None


def reads_history(run: str) -> bool:
    return run == OWN or run.startswith(LEAK)


def _mistakes(entries: list[Entry], progress: PuzzleProgress) -> Thinking[dict[str, OwnMistake]]:
    """The mistakes that may make puzzles, by their names in the stored progress."""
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
                found[f"{entry.id} {mistake.hand} {mistake.move}"] = OwnMistake(entry.id, mistake)
    return found
