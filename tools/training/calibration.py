"""Sets the coach's numbers against paired rollouts: python -m tools.training.calibration"""

import argparse
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise, product
from math import inf
from typing import get_args

import numpy as np

from gin.arena.tally import Z95
from gin.engine.rules import PRESETS
from gin.engine.scoring import Standing
from tools.training.compiler import compiled
from tools.training.game import play_hand
from tools.training.rollouts import Kind, Pair, Referee, Trial, lopsided
from tools.training.shortcut import compiled_search

RULES = ("classic", "tournament", "oklahoma")
LOSS_EDGES = (0, 1.5, 3, 7, 15, inf)
POINT_EDGES = (-inf, -5, 5, 15, inf)
Trials = dict[tuple[str, str], list[Trial]]  # by rules and score


def cell(hands: Iterable[Sequence[tuple[float, float]]]) -> str:
    """The mean of the stated and of the real points. Each hand is one sample of their gap."""
    sums = np.array([(len(hand), *map(sum, zip(*hand, strict=True))) for hand in hands if hand])
    if len(sums) < 2:
        return "too few"
    count, stated, real = sums.T
    errors = real - stated - count * (real - stated).sum() / count.sum()
    margin = Z95 * np.linalg.norm(errors) / count.sum()
    return f"{stated.sum() / count.sum():.1f} → {real.sum() / count.sum():.1f} ± {margin:.1f}"


def _losses(trials: list[Trial], kind: Kind, low: float = 0, high: float = inf) -> str:
    def counts(pair: Pair) -> bool:
        return pair.kind == kind and low <= pair.stated < high and not pair.for_the_match

    return cell([(p.stated, p.real) for p in trial.pairs if counts(p)] for trial in trials)


def _for_the_match(trials: list[Trial], real: Callable[[Pair], float]) -> str:
    return cell([(p.stated, real(p)) for p in trial.pairs if p.for_the_match] for trial in trials)


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def report(found: Trials) -> None:
    every, kinds = [trial for trials in found.values() for trial in trials], get_args(Kind)
    print(f"{len(every):,} hands, {sum(len(trial.pairs) for trial in every):,} pairs")
    print(f"Losses, stated → real, split at {LOSS_EDGES[1:-1]}")
    for kind in kinds:
        _row(kind, *(_losses(every, kind, *band) for band in pairwise(LOSS_EDGES)))
    print(f"Losses for each of {kinds}")
    for key, trials in found.items():
        _row(*key, *(_losses(trials, kind) for kind in kinds))
    print("Losses charged for the match: their share, against its worth, and against points")
    for key, trials in found.items():
        share = np.mean([pair.for_the_match for trial in trials for pair in trial.pairs])
        worth = _for_the_match(trials, lambda pair: pair.real_worth)
        _row(*key, f"{share:.1%}", worth, _for_the_match(trials, lambda pair: pair.real))
    print(f"Points, split at {POINT_EDGES[1:-1]}; the first player's deal; the dealer's")
    for key, trials in found.items():
        bands = (
            cell([pair for pair in trial.forecasts if low <= pair[0] < high] for trial in trials)
            for low, high in pairwise(POINT_EDGES)
        )
        deals = (
            cell([(trial.dealt[seat], trial.result * sign)] for trial in trials)
            for seat, sign in enumerate((1, -1))
        )
        _row(*key, *bands, *deals)


def _trials(hands: int, seed: str, key: tuple[str, str]) -> list[Trial]:
    name, score = key
    rules, referee = PRESETS[name], Referee(PRESETS[name], f"{seed}/{name}/{score}")
    with compiled_search():
        if score == "level":
            return [referee.trial(Standing.start(rules)) for _ in range(hands)]
        return [referee.trial(lopsided(rules, referee.random)) for _ in range(hands)]


def gather(hands: int, seed: str) -> Trials:
    keys = list(product(RULES, ("level", "lopsided")))
    compiled(play_hand)  # once, before the workers start
    with ProcessPoolExecutor(2) as pool:
        return dict(zip(keys, pool.map(partial(_trials, hands, seed), keys), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000, help="for each rule set and score")
    parser.add_argument("--seed", default="calibration")
    args = parser.parse_args()
    report(gather(args.hands, args.seed))


if __name__ == "__main__":
    main()
