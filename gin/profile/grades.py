"""What the coach made of the player's moves in one match. It is stored in the match's entry."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from gin.engine.errors import GinError, Malformed, NewerVersion
from gin.engine.fields import field
from gin.profile.history import Entry
from gin.store.declarations import Format, Json, read_only

FORMAT = "gin-grades"
VERSION = 1
_COUNTING = 2  # which rules decided `counts`. Grades without it counted known deals.
_HEAD = f'{{"format":"{FORMAT}","version":{VERSION},'

# The kinds of mistake, which gin.coach.leaks tells apart.
Kind = Literal[
    "missed-take", "loose-take", "feeding", "high-cards", "breaking-outs", "early-knock",
    "late-knock",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)


class Effort(NamedTuple):
    """The number of unforced decisions in one hand, and the points that they lost."""

    decisions: int
    loss: float


class Mistake(NamedTuple):
    hand: int  # both count from 1, and the move among both players' moves
    move: int
    loss: float
    kind: Kind


class Grades(NamedTuple):
    counts: bool  # towards the player's rating and leaks
    hands: list[Effort]  # those in which there was something to decide
    leaks: dict[Kind, float]  # points lost
    mistakes: list[Mistake]  # the worst few of each kind


def write_grades(grades: Grades, coach: str) -> str:
    """Returns the grades as JSON. `coach` identifies the weights that did the grading."""
    data = {"format": FORMAT, "version": VERSION, "coach": coach, "counting": _COUNTING}
    return json.dumps(data | grades._asdict(), separators=(",", ":"))


@lru_cache(64)  # the rating is drawn again as each match is graded
def read_grades(text: str) -> Grades:
    return Format(FORMAT, _read, read_only, VERSION).load(text)


def _read(data: Json) -> Grades:
    leaks = field(data, "leaks", dict)
    try:
        return Grades(
            field(data, "counts", bool),
            [Effort(_count(size), _points(loss)) for size, loss in field(data, "hands", list)],
            {kind: _points(leaks[kind]) for kind in KINDS if kind in leaks},
            [
                Mistake(_count(hand), _count(move), _points(loss), kind)
                for hand, move, loss, kind in field(data, "mistakes", list)
                if kind in KINDS
            ],
        )
    except (TypeError, ValueError):
        raise Malformed("the history entry holds an impossible number") from None


def _points(value: Any) -> float:
    if not 0 <= value < 10**9:
        raise ValueError(value)
    return float(value)


def _count(value: Any) -> int:
    return int(_points(value - 1)) + 1


def grades_in(entry: Entry) -> Grades | None:
    try:
        return read_grades(entry.grades) if entry.grades else None
    except GinError:
        return None


def _may_be_known_deal(entry: Entry) -> bool:
    """Returns whether these are grades of a helped match from when known deals counted."""
    return entry.helped and '"counts":true' in entry.grades and '"counting":' not in entry.grades


def is_due(entry: Entry, coach: str) -> bool:
    """Returns whether grades are missing, cut short or out of date. A newer version's are kept."""
    text = entry.grades
    if not text or text.startswith(_HEAD):  # the quick test: it runs thousands of times
        current = text.startswith(f'{_HEAD}"coach":"{coach}"') and text.endswith("]}")
        return not current or _may_be_known_deal(entry)
    try:
        read_grades(text)
    except GinError as error:
        return not isinstance(error, NewerVersion)
    return True


def counted(entries: Sequence[Entry]) -> Iterator[tuple[Entry, Grades]]:
    """The player's own graded matches, newest first. Each is read only when it is reached."""
    for entry in reversed(entries):
        counts = '"counts":true' in entry.grades and not _may_be_known_deal(entry)
        if counts and (grades := grades_in(entry)) and grades.hands:
            yield entry, grades
