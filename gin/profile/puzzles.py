"""Which puzzles were missed or solved, and when each comes back. See docs/puzzles.md."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from gin.engine.errors import Malformed, Phrase
from gin.engine.fields import field, load_json
from gin.engine.record import check_version
from gin.profile.daily import shifted
from gin.profile.merging import read_or

KEY = "puzzles"
FORMAT = "gin-puzzles"
VERSION = 1
GAPS = (1, 3, 7, 14, 30)  # days until a puzzle comes back, after its first miss, its second, …

_DAY = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"


class Tries(NamedTuple):
    """What has become of one puzzle."""

    missed: tuple[str, ...] = ()  # the days, in order
    solved: str = ""  # the day
    unclear: bool = False  # a mistake of the player's that has no one clear answer

    @property
    def back_on(self) -> str:
        """Empty unless it is waiting for another try."""
        if self.solved or self.unclear or not self.missed:
            return ""
        return shifted(self.missed[-1], GAPS[min(len(self.missed), len(GAPS)) - 1])

    def is_open(self, today: str) -> bool:
        """Whether a try would count. It does not once the answer has been seen that day."""
        return not self.solved and all(day < today for day in self.missed)

    def joined(self, other: "Tries") -> "Tries":
        return Tries(
            tuple(sorted({*self.missed, *other.missed})),
            min(filter(None, (self.solved, other.solved)), default=""),
            self.unclear or other.unclear,
        )


class Progress:
    """A puzzle's entry is checked only when it is asked for, and is kept if no set has it."""

    def __init__(self, text: str | None = None) -> None:
        self._entries: dict[str, Any] = {}
        self.run = self.grade = ""  # as last chosen, for a reload to go on with
        if text is not None:
            data = load_json(text, Phrase("the puzzle progress"))
            if field(data, "format", str) != FORMAT:
                raise Malformed("this is not puzzle progress")
            check_version(data, VERSION, Phrase("puzzle progress"))
            self._entries = field(data, "puzzles", dict)
            self.run, self.grade = (field(data, key, str, "") for key in ("run", "grade"))

    def __getitem__(self, name: str) -> Tries:
        """Whatever is damaged in an entry counts as not having happened."""
        data = self._entries.get(name)
        if not isinstance(data, dict):
            return Tries()
        missed, solved = data.get("missed"), data.get("solved")
        days = sorted(set(filter(_is_day, missed))) if isinstance(missed, list) else []
        return Tries(tuple(days), str(solved) if _is_day(solved) else "", bool(data.get("unclear")))

    @property
    def names(self) -> list[str]:
        return list(self._entries)

    @property
    def text(self) -> str:
        data = {"format": FORMAT, "version": VERSION, "run": self.run, "grade": self.grade}
        entries = dict(sorted(self._entries.items()))
        return json.dumps(data | {"puzzles": entries}, separators=(",", ":"))

    def returning(self, names: Iterable[str], today: str) -> list[str]:
        """Those of these puzzles that were missed and are due again, the longest due first."""
        days = {name: self[name].back_on for name in names if name in self._entries}
        return sorted((name for name in days if "" < days[name] <= today), key=days.__getitem__)

    def untried(self, names: Iterable[str]) -> Iterator[str]:
        return (name for name in names if self[name] == Tries())

    def note(self, name: str, news: Tries) -> None:
        joined = json.loads(json.dumps(self[name].joined(news)._asdict()))
        self._entries[name] = {key: value for key, value in joined.items() if value}

    def absorb(self, other: "Progress") -> None:
        for name, entry in other._entries.items():
            if entry != self._entries.get(name):
                self.note(name, other[name])
        self.run, self.grade = self.run or other.run, self.grade or other.grade


def _is_day(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(_DAY, value))


def merge_text(here: str | None, theirs: str) -> str:
    """Restores a backup's progress: a puzzle solved on either device is solved."""
    restored, progress = Progress(theirs), read_or(Progress, here, Progress())
    progress.absorb(restored)
    return progress.text
