"""What a hand is played for: the weight of each of the value network's heads."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from gin.bots import position as at
from gin.bots.master.equity import margin_worth, outlook, worth_of
from gin.bots.master.memory import HEADS, KNOTS, MAX_BONUS, POINT, POINT_SCALE
from gin.bots.master.network import ONE
from gin.bots.position import FlatPosition
from gin.bots.thinking import Thinking
from gin.engine.rules import LARGEST_BONUS, Rules
from gin.engine.scoring import Standing
from gin.engine.seats import SEATS, Seat

TYPICAL = 32  # a typical point is the mean one between losing and winning so many
LEAST_RISK = 0.06  # of losing a hand that is played on, however good it is
_GREAT, _POOR = 150, -20  # the results between which that risk is run
_FAIR = KNOTS[2]
_USUAL_LEAD = KNOTS[1]  # what a gin or an undercut scores besides its bonus
RESULTS = (0, *KNOTS, *(-knot for knot in KNOTS), _GREAT, _POOR)
# Each step of edge, in points a hand, adds to the share of hands that master expects to win.
_EDGE_STEP, _SHARE_STEP, _MOST_STEPS = 2.2, 0.04, 4


class Stakes(NamedTuple):
    """The values for `Memory.worth` and `Memory.terms`."""

    worth: list[int]
    terms: list[int]


def scale_of(p: FlatPosition) -> int:
    return int(max(MAX_BONUS, p[at.GIN_BONUS], p[at.UNDERCUT_BONUS]))


def unit_of(p: FlatPosition) -> float:
    """The points on the score sheet for each of the network's."""
    return int(p[at.MULTIPLIER]) * scale_of(p) / MAX_BONUS


def for_points(p: FlatPosition, strong: bool = False) -> Stakes:
    return Stakes([ONE, *[0] * (HEADS - 1)], [0, strong, scale_of(p)])


@lru_cache(256)  # every decision of a hand asks the same
def _after_hand(
    rules: Rules, standing: Standing, seat: Seat, points: int, share: float
) -> tuple[float, float]:
    """The seat's chance of the match, and the standing's worth, after it wins or loses `points`."""
    winner = seat if points > 0 else 1 - seat if points else None
    chance, margin = outlook(rules, standing.add(rules, winner, abs(points)), seat, share)
    return chance, chance + margin_worth(rules, margin)


def typical_point(rules: Rules, standing: Standing, seat: Seat, unit: float) -> Thinking[float]:
    """What one of the network's points is worth to the match. 0 if they no longer matter."""
    worths = []
    for result in RESULTS:
        if abs(result) <= TYPICAL:
            yield
            worths.append(_after_hand(rules, standing, seat, round(result * unit), 0.5)[1])
    return _slope(worths)


def _slope(worths: list[float]) -> float:
    slope = (max(worths) - min(worths)) / (2 * TYPICAL)  # going out can lose, so the ends won't do
    return slope if slope >= 1e-9 else 0


def with_boxes(
    p: FlatPosition, rules: Rules, standing: Standing, seat: Seat
) -> Thinking[FlatPosition]:
    """The position with the worth of extra boxes added to its bonuses: the network has no boxes.

    That is less than their face value while the race to the target is likely to decide the match.
    """
    if not rules.box_bonus or not (rules.gin_boxes or rules.undercut_boxes):
        return p
    told, times = FlatPosition(p[:]), p[at.MULTIPLIER]
    slope = yield from typical_point(rules, standing, seat, times)
    for slot, boxes in (at.GIN_BONUS, rules.gin_boxes), (at.UNDERCUT_BONUS, rules.undercut_boxes):
        gain = 0.0
        for winner, extra in product(SEATS, (0, boxes)) if boxes and slope else ():
            yield
            then = standing.add(rules, winner, (p[slot] + _USUAL_LEAD) * times, extra)
            gain += (1 if extra else -1) * worth_of(rules, then, winner, 0.5) / (2 * slope)
        told[slot] += min(max(round(gain), 0), LARGEST_BONUS)
    return told


def for_match(
    p: FlatPosition, rules: Rules, standing: Standing, seat: Seat, edge: int | None
) -> Thinking[Stakes]:
    """Stakes that heed the score. `edge` is what the opponent gives away a hand; None if strong."""
    steps = min(max(round((edge or 0) / POINT / _EDGE_STEP), 0), _MOST_STEPS)
    unit, share, after, chances = unit_of(p), 0.5 + steps * _SHARE_STEP, {}, {}
    for result in RESULTS:
        yield
        points = round(result * unit)
        chances[result], after[result] = _after_hand(rules, standing, seat, points, share)
    # Hope of a wider margin is no reason to put off winning the match.
    after[_GREAT] = after[_FAIR] + chances[_GREAT] - chances[_FAIR]
    return weighted_for_match(for_points(p, edge is None), after)


def weighted_for_match(straight: Stakes, after: dict[int, float]) -> Stakes:
    """Makes a score the worth of the match, in typical points, given that after each of RESULTS.

    Head 0 predicts points. The others predict how far the result climbs each stretch between
    two knots, upwards and then downwards, and correct the straight line where it is wrong.
    """
    slope = _slope([worth for result, worth in after.items() if abs(result) <= TYPICAL])
    if not slope:
        return straight
    worth = [ONE]
    for sign in (1, -1):
        for last, knot in zip((0, *KNOTS), KNOTS, strict=False):
            rise = (after[sign * knot] - after[sign * last]) / slope
            weight = (rise - sign * (knot - last)) * ONE / POINT_SCALE
            worth.append(round(min(max(weight, -3.0 * ONE), 3.0 * ONE)))
    best = max(after[_GREAT], *(after[result] for result in (0, *KNOTS) if result <= _FAIR))
    hope = (1 - LEAST_RISK) * best + LEAST_RISK * after[_POOR]
    ceiling = round(max(0.0, hope - after[0]) / slope * POINT)
    return Stakes([*worth, 0], [ceiling, *straight.terms[1:]])
