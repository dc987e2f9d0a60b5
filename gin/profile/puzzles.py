"""Which puzzles were missed or solved, and when each comes back. See docs/getting-better.md."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gin.engine.errors import Phrase
from gin.engine.fields import field
from gin.profile.daily import shifted
from gin.store.declarations import Document, Format, Json

GAPS = (1, 3, 7, 14, 30)  # days until a puzzle comes back, after its first miss, its second, …

_DAY = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"


class Tries(NamedTuple):
    """The player's tries at one puzzle."""

    missed: tuple[str, ...] = ()  # the days, in order
    solved: str = ""  # the day
    unclear: bool = False  # a mistake of the player's that has no one clear answer

    @property
    def back_on(self) -> str:
        """The day on which a missed puzzle is due again. Empty for any other."""
        if self.solved or self.unclear or not self.missed:
            return ""
        return shifted(self.missed[-1], GAPS[min(len(self.missed), len(GAPS)) - 1])

    def is_open(self, today: str) -> bool:
        """Returns whether a try would count. It does not once the answer has been seen that day."""
        return not self.solved and all(day < today for day in self.missed)

    def joined(self, other: "Tries") -> "Tries":
        return Tries(
            tuple(sorted({*self.missed, *other.missed})),
            min(filter(None, (self.solved, other.solved)), default=""),
            self.unclear or other.unclear,
        )


class PuzzleProgress:
    """The tries at each puzzle. An entry is parsed on demand, and outlives its puzzle."""

    def __init__(self, entries: Json | None = None, run: str = "", grade: str = "") -> None:
        self._entries = entries or {}
        self.run, self.grade = run, grade  # as last chosen, for a reload to go on with

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PuzzleProgress) and vars(self) == vars(other)

    def __getitem__(self, name: str) -> Tries:
        """Returns a puzzle's tries. Whatever is damaged counts as not having happened."""
        data = self._entries.get(name)
        if not isinstance(data, dict):
            return Tries()
        missed, solved = data.get("missed"), data.get("solved")
        days = sorted(set(filter(_is_day, missed))) if isinstance(missed, list) else []
        return Tries(tuple(days), str(solved) if _is_day(solved) else "", bool(data.get("unclear")))

    @property
    def names(self) -> list[str]:
        return list(self._entries)

    def to_json(self) -> Json:
        return {
            "run": self.run,
            "grade": self.grade,
            "puzzles": dict(sorted(self._entries.items())),
        }

    def returning(self, names: Iterable[str], today: str) -> list[str]:
        """Those of these puzzles that were missed and are due again, the longest due first."""
        days = {name: self[name].back_on for name in names if name in self._entries}
        return sorted((name for name in days if "" < days[name] <= today), key=days.__getitem__)

    def untried(self, names: Iterable[str]) -> Iterator[str]:
        return (name for name in names if self[name] == Tries())

    def choosing(self, run: str = "", grade: str = "") -> "PuzzleProgress":
        return PuzzleProgress(self._entries, run or self.run, grade or self.grade)

    def noted(self, name: str, news: Tries) -> "PuzzleProgress":
        entries = self._entries | {name: _tries_to_json(self[name].joined(news))}
        return PuzzleProgress(entries, self.run, self.grade)

    def merged(self, other: "PuzzleProgress") -> "PuzzleProgress":
        """Merges two devices' progress. A puzzle that was solved on either is solved."""
        entries = self._entries | other._entries
        for name, entry in self._entries.items():
            if entry != entries[name]:
                entries[name] = _tries_to_json(self[name].joined(other[name]))
        return PuzzleProgress(entries, max(self.run, other.run), max(self.grade, other.grade))


def _tries_to_json(tries: Tries) -> Json:
    return {key: value for key, value in json.loads(json.dumps(tries._asdict())).items() if value}


def _is_day(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(_DAY, value))


def _read(data: Json) -> PuzzleProgress:
    run, grade = (field(data, key, str, "") for key in ("run", "grade"))
    return PuzzleProgress(field(data, "puzzles", dict), run, grade)


PUZZLES = Document(
    "puzzles",
    Phrase("Puzzle progress"),
    Format("gin-puzzles", _read, PuzzleProgress.to_json),
    empty=PuzzleProgress(),
    merge=PuzzleProgress.merged,
    worth_keeping=lambda progress: progress.names,
)
