"""Turns a hand's result into the chance of winning the match."""

from math import exp, sqrt

from gin.bots.master.mind import KNOTS
from gin.bots.master.network import ONE
from gin.bots.position import GIN_BONUS, MULTIPLIER, MY_NEED, THEIR_NEED, Position

POINT_SCALE = 32  # the points that the first output calls 1.0
SHARE = 0.58  # of scored hands, how many master expects to win
LEAST_RISK = 0.06  # of losing a hand that is played on, however good it is


def _wins_needed(need: int, mean_win: float) -> float:
    return 1 + need / mean_win * (need + 12) / (need + 20)


def match_chance(my_need: int, their_need: int, mean_win: float) -> float:
    """Treats the match as a race to the number of hands that each side must still win."""
    if my_need <= 0:
        return 1.0
    if their_need <= 0:
        return 0.0
    mine, theirs = _wins_needed(my_need, mean_win), _wins_needed(their_need, mean_win)
    lead = theirs * SHARE - mine * (1 - SHARE)
    spread = SHARE * SHARE * (1.4 * theirs - 0.4) + (1 - SHARE) * (1 - SHARE) * (1.4 * mine - 0.4)
    return 1 / (1 + exp(min(max(-1.8 * lead / sqrt(spread), -30.0), 30.0)))


def _chance_after(p: Position, result: int) -> float:
    won, lost = max(result, 0) * p[MULTIPLIER], max(-result, 0) * p[MULTIPLIER]
    return match_chance(p[MY_NEED] - won, p[THEIR_NEED] - lost, 12 + 0.7 * p[GIN_BONUS])


def _slope(p: Position) -> float:
    """What a typical point adds to the chance of the match."""
    return (_chance_after(p, 32) - _chance_after(p, -32)) / 64


def best_hope(p: Position) -> float:
    """In typical points, the most that a hand still in play can be worth; 0 for no limit."""
    if not p[MY_NEED] or _slope(p) < 1e-9:
        return 0.0
    chance = (1 - LEAST_RISK) * _chance_after(p, 150) + LEAST_RISK * _chance_after(p, -20)
    return max(0.0, chance - _chance_after(p, 0)) / _slope(p)


def weigh_heads(p: Position, worth: list[int]) -> None:
    """Sets each head's weight, so that a score is match chance in units of a typical point.

    Head 0 predicts points. The others predict how far the result climbs each stretch between
    two knots, upwards and then downwards, and correct the straight line where it is wrong.
    """
    for head in range(len(worth)):
        worth[head] = 0
    worth[0] = ONE
    if not p[MY_NEED]:
        return
    slope = _slope(p)
    if slope < 1e-9:
        return
    for side in range(2):
        sign, last = 1 - 2 * side, 0
        for i in range(len(KNOTS)):
            rise = (_chance_after(p, sign * KNOTS[i]) - _chance_after(p, sign * last)) / slope
            weight = (rise - sign * (KNOTS[i] - last)) * ONE / POINT_SCALE
            worth[1 + side * len(KNOTS) + i] = round(min(max(weight, -3.0 * ONE), 3.0 * ONE))
            last = KNOTS[i]
