"""Checks a mined set, and the dealing that confirmed it, on cards that neither has seen."""

from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from statistics import fmean, stdev

import numpy as np

from gin.arena.tally import Z95
from gin.bots.shapes import deadwood
from gin.engine.view import HandView
from gin.profile.grades import Kind
from tools.puzzles.candidates import Candidate
from tools.puzzles.confirm import Rollouts
from tools.puzzles.hidden import Dealer

_PAIRS = 32  # for each puzzle
_HANDS = 1000


def _mean(values: list[float]) -> str:
    return f"{fmean(values):.1f} ± {Z95 * stdev(values) / len(values) ** 0.5:.1f}"


def leads(
    found: Mapping[Kind, list[Candidate]], tested: Mapping[Kind, int], rollouts: Rollouts
) -> Iterator[str]:
    """A table of the leads on new deals, since the deals that chose a puzzle flatter it."""
    yield "| Kind | Tested | Confirmed | Missed by 1, 2, 3 levels | Margin | Lead |"
    for kind, kept in found.items():
        if len(kept) > 1:
            pairs = (rollouts.leads(c.view.hand, c.solution.answers[0], c.runner_up) for c in kept)
            lead = _mean([fmean(islice(each, _PAIRS)) for each in pairs])
            misses = ", ".join(str(sum(each.misses == n for each in kept)) for n in (1, 2, 3))
            margin = fmean(each.solution.margin for each in kept)
            yield f"| `{kind}` | {tested[kind]} | {len(kept)} | {misses} | {margin:.1f} | {lead} |"


def likeness(hands: Iterator[list[HandView]], random: np.random.Generator) -> str:
    """The opponent's deadwood at one turn of each hand."""
    real, dealt = list[float](), list[float]()
    for views in islice(hands, _HANDS):
        turns = pairwise(sorted(views, key=lambda view: len(view.moves)))
        if seats := [(mine, theirs) for mine, theirs in turns if mine.seat != theirs.seat]:
            mine, theirs = seats[random.integers(len(seats))]
            real.append(deadwood(theirs.cards))
            dealt.append(deadwood(Dealer(mine, random).their_hand))
    return f"The opponent's deadwood: {_mean(real)} as it was, {_mean(dealt)} as it was dealt"
