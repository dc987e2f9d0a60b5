"""Measures how often each of a challenge's two verdicts names the weaker of two levels.

    python -m tools.measure_duplicate [--hands N] [--cache DIR]

Every level plays the same hands, which are graded once and then resampled into challenges. The
margin for "too close to call" is chosen on one seed, and the figures come from another.
"""

import argparse
import json
import random
from collections.abc import Iterator
from itertools import combinations, count
from pathlib import Path

from gin import bots
from gin.bots.thinking import finish
from gin.coach.analyst import Analyst
from gin.coach.scale import COACH
from gin.duplicate.hands import SEAT, answered, deal, points_in
from gin.duplicate.judging import MARGIN, better_player, given_up
from gin.engine.rules import Rules
from gin.engine.view import View
from gin.profile.contests import LONG, SHORT, ContestTerms

RESAMPLES = 10_000
MOST_WRONG = 0.05  # the margin is the least that keeps every pair of levels within this
Played = dict[str, list[tuple[int, float]]]  # by level: each hand's points, and what it gave up


def play(seed: str, hands: int) -> Played:
    terms, analyst = ContestTerms(seed, hands, Rules()), Analyst()
    played: Played = {level: [] for level in bots.LEVELS}
    for index in range(hands):
        for level in bots.LEVELS:
            match = answered(deal(terms, index))
            while not match.hand.finished:
                match = answered(match.play(bots.choose(level, View.of(match, SEAT))))
            played[level].append((points_in(match.hand), finish(given_up(analyst, match))))
    return played


def cached(folder: Path, seed: str, hands: int) -> Played:
    file = folder / f"duplicate-{COACH}-{seed}-{hands}.json"
    if not file.exists():
        folder.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(play(seed, hands)))
    return dict(json.loads(file.read_text()))


def rates(played: Played, margin: float) -> Iterator[tuple[str, int, float, float, float]]:
    """For each pair and length: how often the points err, the coach errs, and it makes no call."""
    rng = random.Random(0)
    for weak, strong in combinations(bots.LEVELS, 2):
        both = list(zip(played[weak], played[strong], strict=True))
        for size in (SHORT, LONG):
            by_points, calls = 0, []
            for _ in range(RESAMPLES):
                hands = rng.choices(both, k=size)
                by_points += sum(one[0] - other[0] for one, other in hands) > 0
                lost = ([hand[side][1] for hand in hands] for side in (0, 1))
                calls.append(better_player(next(lost), next(lost), margin))
            wrong, undecided = calls.count(0) / RESAMPLES, calls.count(None) / RESAMPLES
            yield f"`{strong}`, `{weak}`", size, by_points / RESAMPLES, wrong, undecided


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200, help="for each level and seed")
    parser.add_argument("--cache", type=Path, default=Path(".tools/measured"))
    options = parser.parse_args()
    tuning, report = (cached(options.cache, seed, options.hands) for seed in ("tune", "report"))
    chosen = next(m for m in count(0, 0.5) if all(r[3] <= MOST_WRONG for r in rates(tuning, m)))
    print(f"The first seed chooses a margin of {chosen}. The second, with {MARGIN}, gives:")
    for pair, size, *shares in rates(report, MARGIN):
        print("", pair, size, *(f"{share:.1%}" for share in shares), "", sep=" | ")


if __name__ == "__main__":
    main()
