"""Which bundled puzzle comes next, and how far the player has got with them."""

from gin.coach.puzzle_set import GRADES, Grade, Puzzle
from gin.profile.daily import DAY_SECONDS, midnight
from gin.profile.puzzles import Progress


class Shelf:
    def __init__(self, puzzles: dict[str, Puzzle]) -> None:
        self.puzzles = puzzles

    def of_the_day(self, day: str) -> str:
        """In the order of their ids, which mixes kinds and grades. None repeats before all have."""
        return sorted(self.puzzles)[midnight(day) // DAY_SECONDS % len(self.puzzles)]

    def names(self, kind: str, grade: Grade) -> list[str]:
        """With no kind, of every kind."""
        puzzles = self.puzzles.items()
        return [name for name, p in puzzles if p.grade == grade and kind in ("", p.kind)]

    def returning(self, kind: str, progress: Progress, today: str) -> str:
        """The missed puzzle that has been due the longest, at any difficulty. Empty if none is."""
        names = (name for grade in GRADES for name in self.names(kind, grade))
        return next(iter(progress.returning(names, today)), "")

    def untried(self, kind: str, grade: Grade, progress: Progress) -> str:
        """A new puzzle of this difficulty, or else a harder one, or else an easier one."""
        start = GRADES.index(grade)
        grades = (*GRADES[start:], *reversed(GRADES[:start]))
        names = (name for each in grades for name in self.names(kind, each))
        return next(progress.untried(names), "")
