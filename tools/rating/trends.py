"""Measures how often the Rating page reports a trend: python -m tools.rating.trends

Histories are drawn, with replacement, from each level's graded matches. In a steady one, any
trend on the page is a false alarm.
"""

import argparse
from collections.abc import Callable
from random import Random

from gin.bots import LEVELS
from gin.coach.form import Leak, leaks_of
from gin.profile.grades import Grades
from tools.rating.players import play
from tools.training.entrants import ENTRANTS

LENGTHS = (5, 6, 10, 20)


def share_seen(
    older: list[Grades], newer: list[Grades], length: int, count: int, seen: Callable[[Leak], bool]
) -> float:
    """The share of `count` histories, half from each pool, in which `seen` holds of any leak."""
    random, half = Random(length), length // 2
    histories = (
        random.choices(older, k=half) + random.choices(newer, k=length - half) for _ in range(count)
    )
    return sum(any(map(seen, leaks_of(history))) for history in histories) / count


def has_trend(leak: Leak) -> bool:
    return leak.change is not None


def is_improving(leak: Leak) -> bool:
    return leak.change is not None and leak.change[1] < leak.change[0]


def reduced(matches: list[Grades], share: float) -> list[Grades]:
    """The same matches, with `high-cards` costing only that share of what it did."""
    return [
        match._replace(leaks=match.leaks | {"high-cards": share * match.leaks.get("high-cards", 0)})
        for match in matches
    ]


def report(pools: dict[str, list[Grades]], count: int) -> None:
    def row(name: str, *halves: list[Grades], seen: Callable[[Leak], bool]) -> None:
        shares = (share_seen(halves[0], halves[-1], length, count, seen) for length in LENGTHS)
        print(f"| {name} |", *(f"{share:.1%} |" for share in shares), flush=True)

    def mended(leak: Leak) -> bool:
        return leak.kind == "high-cards" and is_improving(leak)

    print("| Player |", *(f"{length} matches |" for length in LENGTHS))
    for level, matches in pools.items():
        row(f"`{level}`, unchanged", matches, seen=has_trend)
    beginner = pools["beginner"]
    for level in ("intermediate", "expert"):
        row(f"`beginner` becomes `{level}`", beginner, pools[level], seen=is_improving)
    for share in (0.25, 0.5):
        name = f"`beginner` cuts one leak by {1 - share:.0%}"
        row(name, beginner, reduced(beginner, share), seen=mended)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=80, help="graded, of each level")
    parser.add_argument("--histories", type=int, default=3000, help="for each figure")
    parser.add_argument("--seed", default="trends")
    args = parser.parse_args()
    pools: dict[str, list[Grades]] = {
        level: play(ENTRANTS[level], LEVELS, args.seed, args.matches).graded()
        for level in LEVELS[:3]
    }
    report(pools, args.histories)


if __name__ == "__main__":
    main()
