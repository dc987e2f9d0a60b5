"""Trains master further, from the shipped weights: python -m tools.training.train

Each round plays with the last round's weights while the networks learn from the rounds before.
The result depends on the seed and the number of rounds, never on timing. Run it again to resume,
or with more rounds to go on.
"""

import argparse
import pickle
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from gin.bots.master import inputs, weights
from tools.training import selfplay
from tools.training.compiler import compiled
from tools.training.game import play_hand
from tools.training.learner import Learner, fit_beliefs, fit_values
from tools.training.samples import VALUE_ROW
from tools.training.seats import Weights, shipped

SEED, ROUNDS = 3, 1500
PAIRS = 8_000  # from each of a round's two tables
BATCH, BELIEF_BATCH = 768, 2048  # a batch of values has so many pairs, and as many single rows
REUSE = 2  # how often a pair is learned from, on average
WINDOW, SINGLES_WINDOW = 24, 10  # the rounds that pairs and single rows are kept for
RATE, BELIEF_RATE = 1.6e-4, 5e-4
SLOWING = 200  # the rates fall with the square root of 1 + rounds / SLOWING
# For single rows: lambda, and what an error counts for. Targets that reach the end of the hand,
# and are fresh, make the level of the values true.
TRACE, SINGLE = 0.95, 0.3
SAVE_EVERY = 50


class Replay:
    """A replay buffer, which holds the latest rows of samples."""

    def __init__(self, size: int, width: int) -> None:
        self.rows, self.stored = np.zeros((size, width), np.int16), 0

    def add(self, rows: Any) -> None:
        self.rows[(self.stored + np.arange(len(rows))) % len(self.rows)] = rows
        self.stored += len(rows)

    def batch(self, random: np.random.Generator) -> Any:
        return self.rows[random.integers(min(self.stored, len(self.rows)), size=BATCH)]


class Training:
    def __init__(self, seed: int, target: Weights | None = None) -> None:
        """A training run. With a `target`, it starts from those weights and learns to beat them."""
        self.seed, self.target, self.round, self.hands = seed, target, 0, 0
        self.layout = inputs.digest()
        self.random = np.random.default_rng(seed)
        self.belief, self.value = map(Learner, weights.SHAPES, target or shipped())
        self.pairs = Replay(WINDOW * 2 * PAIRS, 2 * VALUE_ROW)
        self.singles = Replay(SINGLES_WINDOW * 2 * PAIRS, VALUE_ROW)
        self.fresh_beliefs: Any = ()

    def weights(self) -> list[Any]:
        return [self.belief.quantised(), self.value.quantised()]

    def learn(self) -> None:
        slowed = (1 + self.round / SLOWING) ** -0.5
        for _ in range(REUSE * 2 * PAIRS // BATCH if self.pairs.stored else 0):
            pairs, singles = self.pairs.batch(self.random), self.singles.batch(self.random)
            fit_values(self.value, pairs, singles, SINGLE, RATE * slowed)
        beliefs = self.random.permutation(self.fresh_beliefs)
        for start in range(0, len(beliefs) - BELIEF_BATCH + 1, BELIEF_BATCH):
            fit_beliefs(self.belief, beliefs[start : start + BELIEF_BATCH], BELIEF_RATE * slowed)

    def play_round(self, pool: ThreadPoolExecutor) -> None:
        current, seed = self.weights(), f"train/{self.seed}/{self.round}"
        tables = [
            pool.submit(selfplay.play, current, f"{seed}/{half}", PAIRS, TRACE, self.target)
            for half in "ab"
        ]
        self.learn()
        made = [table.result() for table in tables]
        for samples in made:
            self.pairs.add(samples.pairs)
            self.singles.add(samples.values)
        self.fresh_beliefs = np.concatenate([samples.beliefs for samples in made])
        self.round += 1
        self.hands += sum(samples.hands for samples in made)


def _resume(path: Path, training: Training) -> None:
    seed, exploits = training.seed, bool(training.target)
    if path.exists():
        vars(training).update(pickle.loads(path.read_bytes()))
    if (training.seed, bool(training.target)) != (seed, exploits):
        raise SystemExit(f"{path} is from a run with another seed or aim; use another --folder")
    if training.layout != inputs.digest():
        raise SystemExit(f"{path} is from a run with other inputs; use another --folder")


def _save(training: Training, path: Path) -> None:
    with path.with_suffix(".part").open("wb") as file:
        pickle.dump(vars(training), file, protocol=5)
    path.with_suffix(".part").replace(path)
    path.with_name(weights.FILE).write_bytes(weights.encode(*training.weights()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--folder", type=Path, default=Path("build/training"))
    parser.add_argument("--exploit", type=Path, help="weights to train an exploiter against")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    checkpoint, started = args.folder / "checkpoint.pickle", time.monotonic()
    training = Training(args.seed, args.exploit and weights.decode(args.exploit.read_bytes()))
    _resume(checkpoint, training)
    compiled(play_hand)
    with ThreadPoolExecutor(2) as pool:
        while training.round < args.rounds:
            training.play_round(pool)
            if training.round == args.rounds or training.round % SAVE_EVERY == 0:
                _save(training, checkpoint)
                print(
                    f"round {training.round}/{args.rounds}: {training.hands:,} hands; "
                    f"{time.monotonic() - started:.0f} s, {time.process_time():.0f} s of CPU",
                    flush=True,
                )
    print(f"The weights are in {args.folder}")


if __name__ == "__main__":
    main()
