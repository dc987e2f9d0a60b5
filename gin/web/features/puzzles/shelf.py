"""Which bundled puzzle comes next, and how far the player has got with them."""

from collections.abc import Iterable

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

    def upcoming(self, kind: str, grade: Grade, progress: Progress, today: str) -> str:
        """Of this grade, and then of the harder ones, and then the easier. Empty if none is due."""
        start = GRADES.index(grade)
        for each in (*GRADES[start:], *reversed(GRADES[:start])):
            if names := due(self.names(kind, each), progress, today):
                return names[0]
        return ""


def due(names: Iterable[str], progress: Progress, today: str) -> list[str]:
    """Those that have come back, and then those never tried."""
    found = (name for name in names if progress[name].is_due(today))
    return sorted(found, key=lambda name: not progress[name].missed)
