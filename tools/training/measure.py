"""Large tournaments in compiled form: python -m tools.training.measure A B [B ...]

The deals, and so the results, are those of `python -m gin arena` with the same seed.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from gin.arena.tally import Tally
from gin.bots.master import weights
from gin.engine.rules import PRESETS
from tools.training.compiler import compiled
from tools.training.duel import Entrant, duel
from tools.training.game import play_hand
from tools.training.players import ANY, BEGINNER, EXPERT, INTERMEDIATE, PATIENT, SIMPLE, Style

SHIPPED = Path(weights.__file__).with_name(weights.FILE)
ENTRANTS = {
    "master": Entrant(Style()),
    "expert": Entrant(Style(EXPERT)),
    "intermediate": Entrant(Style(INTERMEDIATE)),
    "beginner": Entrant(Style(BEGINNER)),
    "simple": Entrant(Style(SIMPLE)),
    "patient": Entrant(Style(PATIENT)),
    # Master's own skill in the service of one simple style.
    "always-knock": Entrant(Style(must_knock=ANY)),
    "only-gin": Entrant(Style(may_knock=0)),
    "never-take": Entrant(Style(takes=False)),
    # Master with one idea taken out.
    "no-style": Entrant(Style(), remembers=False),
    "no-score": Entrant(Style(), plays_the_score=False),
    "no-look-ahead": Entrant(Style(close_call=0)),
    "no-bonuses": Entrant(Style(), assumes=PRESETS["tournament"]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("a", choices=ENTRANTS)
    parser.add_argument("b", choices=ENTRANTS, nargs="+")
    parser.add_argument("--rules", choices=PRESETS, nargs="+", default=["tournament"])
    parser.add_argument("--matches", type=int, default=4000)
    parser.add_argument("--seed", default="arena")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--weights", type=Path, default=SHIPPED)
    args = parser.parse_args()
    loaded = weights.decode(args.weights.read_bytes())
    compiled(play_hand)  # once, before the workers start
    chunks = [range(args.matches)[at : at + 100] for at in range(0, args.matches, 100)]
    with ProcessPoolExecutor(args.jobs) as pool:
        for rules in args.rules:
            for b in args.b:
                play = partial(
                    duel, ENTRANTS[args.a], ENTRANTS[b], loaded, PRESETS[rules], args.seed
                )
                tally = Tally([outcome for part in pool.map(play, chunks) for outcome in part])
                low, high = tally.interval
                print(
                    f"{rules}: {args.a} won {tally.share:.1%} ({low:.1%} to {high:.1%}) "
                    f"of {args.matches} against {b}, {tally.points_a_hand:+.2f} points a hand",
                    flush=True,
                )


if __name__ == "__main__":
    main()
