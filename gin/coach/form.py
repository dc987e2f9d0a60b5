"""A player's rating and leaks over several graded matches, which are given oldest first."""

from collections.abc import Sequence
from math import sqrt, tanh
from typing import NamedTuple

from gin.coach.rating import Rating, rate
from gin.profile.grades import KINDS, Grades, Kind

_TREND_MATCHES = 5  # the fewest that can show a trend
_TREND_POINTS = 0.25  # a hand: a smaller change is not worth telling
_LEAST = 0.05  # points a hand, below which a leak would be shown as 0.0


class Leak(NamedTuple):
    kind: Kind
    points: float  # lost a hand
    change: tuple[float, float] | None  # in the older half of the matches and the newer, if clear


def rating_of(matches: Sequence[Grades]) -> Rating | None:
    return rate([hand for match in matches for hand in match.hands])


def leaks_of(matches: Sequence[Grades]) -> list[Leak]:
    """The kinds of mistake that cost points in these matches, the costliest first."""
    matches = [match for match in matches if match.hands]
    leaks = (Leak(kind, cost(matches, kind), _change(matches, kind)) for kind in KINDS if matches)
    return sorted((leak for leak in leaks if leak.points >= _LEAST), key=lambda leak: -leak.points)


def cost(matches: Sequence[Grades], kind: Kind) -> float:
    """The points a hand that this kind of mistake has cost."""
    return sum(match.leaks.get(kind, 0) for match in matches) / _hands(matches)


def _hands(matches: Sequence[Grades]) -> int:
    return sum(len(match.hands) for match in matches)


def _change(matches: Sequence[Grades], kind: Kind) -> tuple[float, float] | None:
    """The leak's cost in the older half of the matches and the newer, unless chance explains it."""
    count, half = len(matches), len(matches) // 2
    if count < _TREND_MATCHES:
        return None
    before, after = round(cost(matches[:half], kind), 1), round(cost(matches[half:], kind), 1)
    if abs(after - before) <= _TREND_POINTS:
        return None
    # Fisher's z test, with a bar set so that all seven leaks together err under 5% of the time.
    bar = tanh((2.9 + 1.2 / (count - 3)) / sqrt(count - 3))
    correlation = _correlation(matches, kind, half) * (1 if after > before else -1)
    return (before, after) if correlation > bar else None


def _correlation(matches: Sequence[Grades], kind: Kind, half: int) -> float:
    """How the root of a match's cost correlates with being in the newer half, weighted by hands.

    The root keeps one disastrous match from hiding a change.
    """
    roots: list[float] = []  # one for each hand
    for match in matches:
        roots += [sqrt(match.leaks.get(kind, 0) / len(match.hands))] * len(match.hands)
    mean, older = sum(roots) / len(roots), _hands(matches[:half])
    spread = sum((root - mean) ** 2 for root in roots) * older * (1 - older / len(roots))
    return sum(root - mean for root in roots[older:]) / sqrt(spread) if spread else 0
