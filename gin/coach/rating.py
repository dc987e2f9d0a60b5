"""A rating, from the points lost a decision. docs/measurements.md has the scale."""

from collections.abc import Sequence
from math import exp, log, sqrt
from typing import NamedTuple

from gin.coach.scale import LEVEL_LOSSES, SLOPE
from gin.profile.grades import Effort

EXPERT = 1800
_PER_LOG_ODDS = 1000 / log(10)  # 1,000 points are odds of ten to one
_MOST_CHARGED = 30  # or one slip under a huge house bonus would outweigh every other move
_UNSEEN_SLIP = 10  # points: a few faultless hands do not show that there are no faults
_Z95 = 1.96
_FEWEST_HANDS = 5  # with fewer, the margin itself is a guess
_WIDEST_MARGIN = 400  # the widest gap between two neighbouring levels


class Rating(NamedTuple):
    value: int
    margin: int  # of the 95% interval
    loss: float  # a decision
    decisions: int
    reliable: bool  # if not, it is not to be shown to a player

    @property
    def share(self) -> float:
        """The share of matches that would be won against `expert`."""
        return 1 / (1 + exp(-_log_odds(self.loss)))


def charge(loss: float, multiplier: int) -> float:
    """What a loss counts for in the rating: capped, and the same in a hand that counts double."""
    return min(loss / multiplier, _MOST_CHARGED)


def _log_odds(loss: float) -> float:
    return SLOPE * (LEVEL_LOSSES["expert"] - min(loss, _MOST_CHARGED))


def value_of(loss: float) -> int:
    return max(0, round(round(EXPERT + _PER_LOG_ODDS * _log_odds(loss)), -1))


def rate(hands: Sequence[Effort]) -> Rating | None:
    """The rating, or None with no decisions. Faults come in runs, so each hand is one sample."""
    decisions = sum(hand.decisions for hand in hands)
    if not decisions:
        return None
    loss = sum(hand.loss for hand in hands) / decisions
    spread = sum((hand.loss - loss * hand.decisions) ** 2 for hand in hands)
    error = sqrt(spread * len(hands) / max(1, len(hands) - 1) + _UNSEEN_SLIP**2) / decisions
    margin = round(round(_Z95 * error * SLOPE * _PER_LOG_ODDS), -1)
    reliable = len(hands) >= _FEWEST_HANDS and margin <= _WIDEST_MARGIN
    return Rating(value_of(loss), min(max(10, margin), EXPERT), loss, decisions, reliable)
