"""Measures hints on matches that the fit did not see: python -m tools.hints.measure

Prints how often a move that loses is given a reason, and how each estimate compares with what
happened. docs/measurements.md has the figures.
"""

import random
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from gin.coach import counts
from gin.coach.estimates import amount, layoff_inputs
from gin.coach.facts import outlook, situation_of, wanted
from gin.coach.hint import hint_from
from gin.engine.cards import each
from gin.text.hint import why
from tools.hints.samples import Decision, happened, sample

_KINDS = {"draw": "draw", "first-offer": "upcard", "second-offer": "upcard"}
_KINDS |= dict.fromkeys(("knock-or-wait", "last-turn", "knocks", "gin"), "knock")
_OF_KNOCKS = ("undercut", "layoffs")
_OF_WAITING = ("gin", "beaten", "undercut-them")


def coverage(decisions: list[Decision]) -> None:
    chance, longest = random.Random(0), 0
    tallies: dict[tuple[str, str], dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for view, evaluation, _, _, weight in decisions:
        others = [option.move for option in evaluation.options[1:]]
        hint = hint_from(view, evaluation)
        asked = hint_from(view, evaluation, chance.choice(others)) if others[1:] else hint
        for against, each_hint in (("tempting", hint), ("any", asked)):
            longest = max(longest, len(why(each_hint)))
            if each_hint.against is None or each_hint.verdict == "close":
                continue
            kind = _KINDS.get(situation_of(view.hand, hint.best, each_hint.against), "discard")
            pros, cons = (sum(f.points for f in fs) for fs in (each_hint.reasons, each_hint.costs))
            for tally in (tallies[against, kind], tallies[against, "all"]):
                tally["hints"] += 1
                tally["weight"] += weight
                tally["explained"] += weight * (each_hint.verdict == "explained")
                tally["outweigh"] += weight * (pros > cons)
    print("Against   Decision  Hints  With a reason  Reasons outweigh costs")
    for (against, kind), tally in sorted(tallies.items()):
        explained, outweigh = (tally[key] / tally["weight"] for key in ("explained", "outweigh"))
        print(f"{against:9} {kind:8} {tally['hints']:6.0f} {explained:14.1%} {outweigh:23.1%}")
    print(f"The longest account has {longest} characters.")


def _claims(decision: Decision) -> Iterator[tuple[str, float, float]]:
    """Each estimate, with the truth."""
    view, hand, beliefs = decision.view, decision.view.hand, decision.evaluation.beliefs
    if (best := decision.evaluation.best).kind == "discard":
        for card in each(hand.cards):
            melds = counts.improves_melds(decision.theirs, card)
            yield "wanted", wanted(hand, beliefs, card), melds
        making = counts.making_melds(counts.kept_by(hand, best), hand.unseen)
        in_stock = (making & ~decision.theirs).bit_count() / hand.table.stock
        yield "new-meld", sum(beliefs.drawn[card] for card in each(making)), in_stock
    for trial in decision.trials:
        move, real = trial.move, happened(decision, trial)
        said = outlook(view, beliefs, move)
        if move.kind == "knock":
            said["layoffs"] = amount("layoffs", layoff_inputs(hand, beliefs, move))
        for name, value in said.items():
            if name not in (_OF_WAITING if move.kind == "knock" else _OF_KNOCKS):
                yield f"{name}, {move.kind}", value, real[name]


def calibration(decisions: list[Decision]) -> None:
    claims = defaultdict(list)
    for decision in decisions:
        for name, said, real in _claims(decision):
            claims[name].append((said, real))
    print("\nEstimate                     Cases  Said / happened, in thirds by what was said")
    for name, pairs in sorted(claims.items()):
        thirds = np.array_split(np.array(sorted(pairs, key=lambda pair: pair[0]), float), 3)
        cells = ("{:5.2f} /{:5.2f}".format(*third.mean(axis=0)) for third in thirds)
        print(f"{name:27} {len(pairs):6}  {'   '.join(cells)}")


if __name__ == "__main__":
    fresh = sample(__doc__, "measure", 900)
    coverage(fresh)
    calibration(fresh)
