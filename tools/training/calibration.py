"""Sets master's expected points against what followed: python -m tools.training.calibration"""

import argparse
from collections.abc import Iterator

import numpy as np

from gin.bots.master import weights
from gin.bots.master.search import POINT
from gin.engine.rules import PRESETS, Rules
from gin.engine.view import HandView
from tools.training.duel import play_match
from tools.training.measure import ENTRANTS, SHIPPED
from tools.training.seats import Weights, new_player

OPPONENTS = ("simple", "intermediate", "patient", "master")
EDGES = (-5, 5, 15)
ROOM = 50  # rows of samples, which hold far more forecasts than a match makes


def forecasts(loaded: Weights, rules: Rules, code: str, other: str) -> Iterator[tuple[float, int]]:
    """For each of master's discards and knocks in a match: the points expected, and scored."""
    entrants = [ENTRANTS["master"], ENTRANTS[other]]
    seats = [new_player(entrant.style, loaded, ROOM) for entrant in entrants]
    match = play_match(entrants, seats, rules, code)
    expected = iter(seats[0].notes.values)
    for hand in match.hands:
        scored = -hand.result.points if hand.result.winner else hand.result.points
        for seat, kind, _ in HandView.of(hand, 0).events():
            if seat == 0 and kind in ("discard", "knock", "big-gin"):
                yield next(expected) * hand.table.multiplier / POINT, scored


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=400, help="for each preset")
    parser.add_argument("--seed", default="calibration")
    args = parser.parse_args()
    loaded = weights.decode(SHIPPED.read_bytes())
    print(f"Mean points expected -> scored, for forecasts split at {EDGES}, then for all")
    for name, rules in PRESETS.items():
        pairs = np.array(
            [
                pair
                for n in range(args.matches)
                for pair in forecasts(loaded, rules, f"{args.seed}/{n}", OPPONENTS[n % 4])
            ]
        )
        bands = np.digitize(pairs[:, 0], EDGES)
        groups = [*(pairs[bands == band] for band in range(len(EDGES) + 1)), pairs]
        means = (group.mean(axis=0) for group in groups)
        print(name, *(f"{said:+.1f} -> {got:+.1f}" for said, got in means), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
