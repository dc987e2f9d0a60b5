"""The master of the first release: the yardstick, and a sparring partner.

Its networks are today's with no weight on the later inputs. It values the score by a formula.
"""

from functools import cache
from math import exp, sqrt
from pathlib import Path
from typing import Any

import numpy as np

from gin.bots import position as at
from gin.bots.master import inputs as slot
from gin.bots.master import stakes
from gin.bots.master.memory import MAX_BONUS
from gin.bots.master.network import size_of
from gin.bots.master.stakes import Stakes
from gin.bots.master.weights import SHAPES
from gin.bots.position import FlatPosition
from gin.engine.rules import Rules
from gin.engine.scoring import Standing
from gin.engine.seats import Seat

_HEADER_SIZE = 26
_SHARE = 0.58  # of scored hands, how many it expects to win
# The rows of each first layer that it lacks. A network's own inputs come before its context.
_LATER_ROWS = (
    [
        *range(slot.AGAINST_SWAP, slot.CARD_SIZE),
        *range(slot.CARD_SIZE + slot.STRONG, slot.CARD_SIZE + slot.SITUATION_SIZE),
    ],
    [
        *range(slot.DISCARD_GAIN, slot.CHANCES_SIZE),
        *range(slot.HAND_SIZE + slot.STRONG, slot.HAND_SIZE + slot.SITUATION_SIZE),
        *range(slot.HAND_SIZE + slot.THEIR_DRAW_GAIN, slot.HAND_SIZE + slot.CONTEXT_SIZE),
    ],
)


@cache
def weights() -> list[Any]:
    rest = np.fromfile(Path(__file__).with_name("first-release.bin"), "<i2", offset=_HEADER_SIZE)
    networks = []
    for shape, later in zip(SHAPES, _LATER_ROWS, strict=True):
        width = shape[-1]
        known = np.ones(size_of(*shape), bool)
        for row in later:
            known[row * width : (row + 1) * width] = False
        networks.append(np.zeros(len(known), np.int16))
        networks[-1][known], rest = np.split(rest, [known.sum()])
    return networks


def _match_chance(my_need: int, their_need: int, mean_win: float) -> float:
    """Treats the match as a race to the number of hands that each side must still win."""
    if my_need <= 0 or their_need <= 0:
        return float(my_need <= 0)
    mine, theirs = (1 + n / mean_win * (n + 12) / (n + 20) for n in (my_need, their_need))
    lead = theirs * _SHARE - mine * (1 - _SHARE)
    spread = _SHARE**2 * (1.4 * theirs - 0.4) + (1 - _SHARE) ** 2 * (1.4 * mine - 0.4)
    return 1 / (1 + exp(min(max(-1.8 * lead / sqrt(spread), -30.0), 30.0)))


def for_match(p: FlatPosition, rules: Rules, standing: Standing, seat: Seat) -> Stakes:
    straight = Stakes(stakes.for_points(p).worth, [0, False, MAX_BONUS])
    if rules.hollywood:
        return straight
    mine, theirs = (max(1, rules.target - standing.scores[each]) for each in (seat, 1 - seat))
    double, mean_win = int(p[at.MULTIPLIER]), 12 + 0.7 * rules.gin_bonus
    after = {
        result: _match_chance(
            mine - max(result, 0) * double, theirs - max(-result, 0) * double, mean_win
        )
        for result in stakes.RESULTS
    }
    return stakes.weighted_for_match(straight, after)
