"""Large tournaments in compiled form: python -m tools.training.measure A B [B ...]

The deals, and so the results, are those of `python -m gin arena` with the same seed.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from gin.arena.tally import ArenaTally
from gin.bots.master import weights
from gin.engine.rules import PRESETS
from tools.training.compiler import compiled
from tools.training.duel import duel
from tools.training.entrants import ENTRANTS
from tools.training.game import play_hand
from tools.training.seats import SHIPPED


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("a", choices=ENTRANTS)
    parser.add_argument("b", choices=ENTRANTS, nargs="+")
    parser.add_argument("--rules", choices=PRESETS, nargs="+", default=["tournament"])
    parser.add_argument("--matches", type=int, default=4000)
    parser.add_argument("--seed", default="arena")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--weights", type=Path, default=SHIPPED, help="A's")
    parser.add_argument("--against", type=Path, help="B's weights, if they are not A's")
    args = parser.parse_args()
    loaded = [weights.decode(w.read_bytes()) for w in (args.weights, args.against or args.weights)]
    compiled(play_hand)  # once, before the workers start
    chunks = [range(args.matches)[at : at + 100] for at in range(0, args.matches, 100)]
    with ProcessPoolExecutor(args.jobs) as pool:
        for rules in args.rules:
            for b in args.b:
                play = partial(
                    duel, ENTRANTS[args.a], ENTRANTS[b], loaded, PRESETS[rules], args.seed
                )
                tally = ArenaTally([outcome for part in pool.map(play, chunks) for outcome in part])
                low, high = tally.interval
                print(
                    f"{rules}: {args.a} won {tally.share:.1%} ({low:.1%} to {high:.1%}) "
                    f"of {args.matches} against {b}, {round(tally.share * args.matches)} in all, "
                    f"{tally.points_a_hand:+.2f} points a hand",
                    flush=True,
                )


if __name__ == "__main__":
    main()
