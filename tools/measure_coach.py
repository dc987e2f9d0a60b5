"""Measures the review on bots' matches: python -m tools.measure_coach

Every level meets every level from both seats, and `gin.coach` reviews each hand.
docs/measurements.md has the figures.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import count, cycle, product
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev, variance
from typing import NamedTuple

import matplotlib
from matplotlib.figure import Figure

from gin import bots
from gin.arena.tally import Z95
from gin.bots.thinking import finish
from gin.coach.analyst import Analyst
from gin.coach.grades import FAULTS, accuracy
from gin.coach.review import HandReview, hand_review, review_to_json
from gin.engine.match import Match
from gin.engine.rules import PRESETS, Rules
from gin.engine.seats import SEATS
from gin.engine.view import View
from tools.training.shortcut import compiled_search

BIN_POINTS = 5
LEAST_HANDS_IN_A_BIN = 30


class Played(NamedTuple):
    levels: tuple[str, ...]  # by seat
    review: HandReview


def played_hands(rules: Rules, seed: str) -> Iterator[Played]:
    for number, levels in zip(count(), cycle(product(bots.LEVELS, repeat=2))):
        match = Match.start(rules)
        while not match.over:
            match = match.deal_from(f"{seed}/{number}")
            while not match.hand.finished:
                seat = match.hand.table.turn
                match = match.play(bots.choose(levels[seat], View.of(match, seat)))
            review = hand_review(match, len(match.hands) - 1)
            finish(review.complete(Analyst()))
            yield Played(levels, review)


def interval(values: Sequence[float]) -> str:
    return f"{fmean(values):+.2f} ± {Z95 * stdev(values) / sqrt(len(values)):.2f}"


def ratio(groups: Sequence[Sequence[float]]) -> tuple[float, float]:
    """The mean of all the values, with an interval that treats each hand as one sample."""
    total = sum(map(len, groups))
    mean = sum(map(sum, groups)) / total
    return mean, Z95 * sqrt(sum((sum(g) - mean * len(g)) ** 2 for g in groups)) / total


def report_luck(hands: list[Played]) -> None:
    reviews = [hand.review for hand in hands]
    for seat in SEATS:
        print(f"Mean luck of seat {seat}: {interval([r.luck_of(seat) or 0 for r in reviews])}")
    luck = [(r.luck_of(SEATS[0]) or 0) - (r.luck_of(SEATS[1]) or 0) for r in reviews]
    raw = [r.result(SEATS[0]) for r in reviews]
    skill = [result - share for result, share in zip(raw, luck, strict=True)]
    print(f"Mean net luck: {interval(luck)}")
    mean_raw, mean_skill = fmean(raw), fmean(skill)
    falls = [(a - mean_raw) ** 2 - (b - mean_skill) ** 2 for a, b in zip(raw, skill, strict=True)]
    print(
        f"Variance of a hand's result: {variance(raw):.0f}; less luck: {variance(skill):.0f}; "
        f"per cent removed: {interval([100 * fall / variance(raw) for fall in falls])}"
    )


def report_levels(hands: list[Played]) -> None:
    print("Level | loss a decision | accuracy | faulted | points a hand")
    for level in bots.LEVELS:
        seats = [(h.review, seat) for h in hands for seat in SEATS if h.levels[seat] == level]
        groups = [[v for v in r.verdicts_of(seat) if v.grade != "forced"] for r, seat in seats]
        verdicts = [verdict for group in groups for verdict in group]
        if len(seats) > 1:
            mean, margin = ratio([[verdict.loss for verdict in group] for group in groups])
            print(
                f"{level} | {mean:.2f} ± {margin:.2f} | {accuracy(verdicts):.0f}% | "
                f"{fmean(verdict.grade in FAULTS for verdict in verdicts):.1%} | "
                f"{interval([review.result(seat) for review, seat in seats])}"
            )


def calibration(hands: list[Played], level: str) -> list[tuple[float, float, float]]:
    """For each band of expected points: its mean, the mean real result, and that one's margin."""
    bins: dict[int, dict[int, list[tuple[float, int]]]] = {}
    for number, (levels, review) in enumerate(hands):
        for index, points in review.expected.items():
            if levels[seat := review.movers[index]] == level:
                in_hand = bins.setdefault(round(points / BIN_POINTS), {}).setdefault(number, [])
                in_hand.append((points, review.result(seat)))
    found = []
    for _, by_hand in sorted(bins.items()):
        if len(by_hand) >= LEAST_HANDS_IN_A_BIN:
            expected = fmean(points for group in by_hand.values() for points, _ in group)
            real = ratio([[result for _, result in group] for group in by_hand.values()])
            found.append((expected, *real))
    return found


def report_calibration(hands: list[Played], path: Path | None) -> None:
    figure = Figure(figsize=(10, 2.9), layout="constrained")
    panels = figure.subplots(1, len(bots.LEVELS), sharex=True, sharey=True)
    for axes, level in zip(panels, bots.LEVELS, strict=True):
        if not (bands := calibration(hands, level)):
            continue
        print(
            f"Expected and real, {level}:", *("{:+.0f}: {:+.1f}±{:.1f}".format(*b) for b in bands)
        )
        expected, real, margins = zip(*bands, strict=True)
        axes.axline((0, 0), slope=1, color="#999", linewidth=1)
        axes.errorbar(expected, real, margins, fmt="o", markersize=3, color="#1b6b43")
        axes.set(title=level.title(), xlabel="Expected points")
        axes.grid(alpha=0.3)
    panels[0].set(ylabel="Real points")
    if path:
        with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "gin"}):
            figure.savefig(path, metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--seed", default="coach")
    parser.add_argument("--plot", type=Path, help="where to write the calibration plot, as SVG")
    args = parser.parse_args()
    rules = PRESETS[args.rules]
    plain = next(played_hands(rules, args.seed))
    with compiled_search():
        played = played_hands(rules, args.seed)
        hands = [next(played) for _ in range(args.hands)]
    if review_to_json([plain.review]) != review_to_json([hands[0].review]):
        raise SystemExit("The compiled search and the plain one disagree.")
    print(f"{len(hands)} hands under {args.rules} rules, with 95% intervals")
    report_luck(hands)
    report_levels(hands)
    report_calibration(hands, args.plot)


if __name__ == "__main__":
    main()
