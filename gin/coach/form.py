"""A player's form over several graded matches, which are given oldest first."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from gin.coach.rating import Rating, rate
from gin.profile.grades import KINDS, Grades, Kind

_CLEAR = 1.9  # standard errors: a smaller change is put down to chance
_LEAST = 0.05  # points a hand, below which a leak would be shown as 0.0


class Leak(NamedTuple):
    kind: Kind
    points: float  # lost a hand
    change: tuple[float, float] | None  # in the older half of the matches and the newer, if clear


def rating_of(matches: Sequence[Grades]) -> Rating | None:
    return rate([hand for match in matches for hand in match.hands])


def leaks_of(matches: Sequence[Grades]) -> list[Leak]:
    """The costliest first."""
    matches = [match for match in matches if match.hands]
    leaks = (Leak(kind, cost(matches, kind), _change(matches, kind)) for kind in KINDS if matches)
    return sorted((leak for leak in leaks if leak.points >= _LEAST), key=lambda leak: -leak.points)


def cost(matches: Sequence[Grades], kind: Kind) -> float:
    """In points a hand."""
    return sum(match.leaks.get(kind, 0) for match in matches) / _hands(matches)


def _hands(matches: Sequence[Grades]) -> int:
    return sum(len(match.hands) for match in matches)


def _change(matches: Sequence[Grades], kind: Kind) -> tuple[float, float] | None:
    older, newer = matches[: len(matches) // 2], matches[len(matches) // 2 :]
    if not older:
        return None
    mean = cost(matches, kind)
    spread = sum((match.leaks.get(kind, 0) - mean * len(match.hands)) ** 2 for match in matches)
    error = sqrt(spread / (_hands(older) * _hands(newer)))
    before, after = round(cost(older, kind), 1), round(cost(newer, kind), 1)
    return (before, after) if abs(after - before) > max(_CLEAR * error, 0.25) else None
