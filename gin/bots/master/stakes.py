"""What a hand is played for: how each of its results would change the chance of the match.

`outlook` gives that chance at any standing. Hands are taken to be independent, so a game ends
after so many wins by each side, and every such ending has its chance, its boxes and its bonus.
`for_match` turns the outlook after each result into weights for the value network's outputs.
"""

from functools import lru_cache
from itertools import product
from math import exp, pi, sqrt
from operator import mul
from typing import NamedTuple

from gin.bots import position as at
from gin.bots.master.memory import HEADS, KNOTS, MAX_BONUS, POINT, POINT_SCALE
from gin.bots.master.network import ONE
from gin.bots.position import FlatPosition
from gin.bots.thinking import Thinking
from gin.engine.rules import LARGEST_BONUS, Rules
from gin.engine.scoring import Standing
from gin.engine.seats import SEATS, Seat

MARGIN = 1000  # a final margin of so many mean wins counts as much as the match
_NEAR, _FAR = 10, 20  # mean wins: a longer race is cut to the first, and a longer need to the last
_MOST_HANDS, _NEGLIGIBLE = 32, 1e-3
_GINS, _UNDERCUTS = 0.25, 0.15  # rough shares of scored hands, with a knock limit of 10

TYPICAL = 32  # a typical point is the mean one between losing and winning so many
LEAST_RISK = 0.06  # of losing a hand that is played on, however good it is
_GREAT, _POOR = 150, -20  # the results between which that risk is run
_FAIR = KNOTS[2]
_USUAL_LEAD = KNOTS[1]  # what a gin or an undercut scores besides its bonus
RESULTS = (0, *KNOTS, *(-knot for knot in KNOTS), _GREAT, _POOR)
# Each step of edge, in points a hand, adds to the share of hands that master expects to win.
_EDGE_STEP, _SHARE_STEP, _MOST_STEPS = 2.2, 0.04, 4


class Runner(NamedTuple):
    """One player's state in a game that is not yet over."""

    need: int
    boxes: int  # in points
    delay: int  # wins to come before any counts here, under Hollywood scoring


class Prospects(NamedTuple):
    """One player's chances in a game that is not yet over."""

    closes: float  # the chance that it reaches the target first
    margin: float  # the mean lead of its total when it does
    wins: float  # the chance that it closes the game and wins the match too


def _forced_gins(rules: Rules) -> float:
    """How far a low limit turns knocks into gins."""
    limit = 7 if rules.upcard_sets_limit else min(rules.knock_limit, 10)
    return (1 - limit / 10) ** 2


@lru_cache(16)
def _mean_box(rules: Rules) -> float:
    """What a scored hand adds at the end, with the extra boxes that it may bring."""
    gins = _forced_gins(rules)
    extra = _GINS * rules.gin_boxes + _UNDERCUTS * rules.undercut_boxes
    return rules.box_bonus * (1 + gins * rules.gin_boxes + (1 - gins) * extra)


@lru_cache(16)
def mean_win(rules: Rules) -> float:
    """The points of a scored hand, as fitted to master's play."""
    gins = _forced_gins(rules)
    mean = 9 + 0.45 * rules.gin_bonus + 0.3 * rules.undercut_bonus
    return (mean + gins * (15 + rules.gin_bonus - mean)) * (1.25 if rules.spades_double else 1)


def _normal(z: float) -> float:
    """An approximation of the standard normal distribution function."""
    return 1 / (1 + exp(min(max(-1.6 * z - 0.07 * z**3, -30.0), 30.0)))


@lru_cache(4096)
def _still_short(need: float, delay: int, mean: float) -> tuple[float, ...]:
    """For each number of hands won, the chance that their points are still short of the need.

    Those points are taken to have a gamma distribution.
    """
    shape, short = (mean / (8 + 0.28 * mean)) ** 2, [1.0]
    while short[-1] > _NEGLIGIBLE:
        wins = len(short)
        spread = 1 / (9 * shape * wins)
        root = ((need - 0.5) / (wins * mean)) ** (1 / 3)
        short.append(_normal((root - 1 + spread) / sqrt(spread)) if need > 1 else 0.0)
    return (*[1.0] * delay, *short[:-1], 0.0)


@lru_cache(1 << 15)
def _finishes(need: float, delay: int, mean: float, share: float) -> list[tuple[float, float]]:
    """By hands lost on the way: the chance of meeting the need, and the mean wins that count."""
    short = _still_short(need, delay, mean)
    wins = range(1, len(short))
    chances, found = [(short[won - 1] - short[won]) * share**won for won in wins], []
    for lost in range(_MOST_HANDS):
        found.append((sum(chances), sum(map(mul, chances, wins)) / sum(chances) - delay))
        onward = (1 - share) / (lost + 1)
        chances = [odds * onward * (won + lost) for odds, won in zip(chances, wins, strict=True)]
    return found


@lru_cache(1 << 19)  # a hand adds some thirty; it is training that fills it
def _prospects(
    rules: Rules, mean: float, one: Runner, other: Runner, share: float, ahead: int
) -> Prospects:
    """The chances of `one`, who leads by `ahead` from the games that are over."""
    nearer = min(one.need, other.need)
    near = min(nearer, _NEAR * mean)
    # A race that is cut short has its lead cut too, as luck grows with the root of its length.
    mine = min(near + (one.need - nearer) * sqrt(near / nearer), _FAR * mean)
    theirs = min(near + (other.need - nearer) * sqrt(near / nearer), _FAR * mean)
    need, past = near + other.need - nearer, 0.6 * mean  # how far past the target a game ends
    first_bonus: float = rules.game_bonus
    if other.need == rules.target and near == nearer:
        first_bonus = rules.shutout_bonus + rules.shutout_doubles * (rules.target + past)
    closes = margin = wins = 0.0
    box = _mean_box(rules)
    ends = _finishes(mine, one.delay, mean, share), _still_short(theirs, other.delay, mean)
    for lost, ((chance, won), short) in enumerate(zip(*ends, strict=False), -other.delay):
        lead, bonuses = past + need, one.boxes - other.boxes + won * box
        if lost > 0:
            lead = past + max(need - lost * mean, need / (lost + 1))
            bonuses += rules.game_bonus - lost * box
        else:
            bonuses += first_bonus
        ending, behind = chance * short, -(bonuses + ahead)
        closes += ending
        margin += ending * (lead + bonuses)
        wins += ending * exp(-pi / 4 * (behind / lead) ** 2) if behind > 0 else ending
    return Prospects(closes, margin / closes, wins)


def _chance_of_several(games: list[tuple[Prospects, Prospects]], ahead: int, blur: float) -> float:
    """The chance of a match with several open games. Winning a harder one wins the easier too."""
    margin = ahead - sum(theirs.margin for _, theirs in games)
    chance, last = 0.0, 1.0
    for mine, theirs in sorted(games, reverse=True):
        chance += (last - mine.closes) * _normal(margin / blur)
        margin, last = margin + mine.margin + theirs.margin, mine.closes
    return chance + last * _normal(margin / blur)


def outlook(rules: Rules, standing: Standing, seat: Seat, share: float) -> tuple[float, float]:
    """The seat's chance of the match and its mean final lead, if it wins this share of hands."""
    closed = [game.totals for game in standing.games if game.closer is not None]
    ahead = sum(totals[seat] - totals[1 - seat] for totals in closed)
    if standing.winner is not None:
        return float(standing.winner == seat), ahead
    games: list[tuple[Prospects, Prospects]] = []
    mean = mean_win(rules)
    for index, game in enumerate(standing.games):
        if game.closer is None:
            me, them = (
                Runner(
                    max(1, rules.target - game.scores[each]),
                    (game.hands_won[each] + game.extra_boxes[each]) * rules.box_bonus,
                    max(0, index - standing.hands_won[each]) if games else 0,
                )
                for each in (seat, 1 - seat)
            )
            mine = _prospects(rules, mean, me, them, share, ahead)
            games.append((mine, _prospects(rules, mean, them, me, 1 - share, -ahead)))
    margin = ahead + sum(a.closes * a.margin - b.closes * b.margin for a, b in games)
    if len(games) == 1:
        mine, theirs = games[0]
        return mine.wins + theirs.closes - theirs.wins, margin
    blur = len(games) * (1.5 * mean + _mean_box(rules) + 0.2 * rules.game_bonus)
    return _chance_of_several(games, ahead, blur), margin


def _margin_worth(rules: Rules, margin: float) -> float:
    """The small worth of the final margin, which keeps bonuses worth having in a decided match."""
    return margin / (MARGIN * mean_win(rules))


def worth_of(rules: Rules, standing: Standing, seat: Seat) -> float:
    """The seat's chance of the match against an equal, plus a little for the final margin."""
    chance, margin = outlook(rules, standing, seat, 0.5)
    return chance + _margin_worth(rules, margin)


class Stakes(NamedTuple):
    """The values for `Memory.worth` and `Memory.terms`."""

    worth: list[int]
    terms: list[int]


def _scale(p: FlatPosition) -> int:
    return int(max(MAX_BONUS, p[at.GIN_BONUS], p[at.UNDERCUT_BONUS]))


def unit_of(p: FlatPosition) -> float:
    """The points on the score sheet for each of the network's."""
    return int(p[at.MULTIPLIER]) * _scale(p) / MAX_BONUS


def for_points(p: FlatPosition, strong: bool = False) -> Stakes:
    """Stakes that ignore the score. `strong` says that the opponent plays as master does."""
    return Stakes([ONE, *[0] * (HEADS - 1)], [0, strong, _scale(p)])


@lru_cache(256)  # every decision of a hand asks the same
def _after_hand(
    rules: Rules, standing: Standing, seat: Seat, points: int, share: float
) -> tuple[float, float]:
    """The seat's chance of the match, and the standing's worth, after it wins or loses `points`."""
    winner = seat if points > 0 else 1 - seat if points else None
    chance, margin = outlook(rules, standing.add(rules, winner, abs(points)), seat, share)
    return chance, chance + _margin_worth(rules, margin)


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
            gain += (1 if extra else -1) * worth_of(rules, then, winner) / (2 * slope)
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
    return _weighted(for_points(p, edge is None), after)


def _weighted(straight: Stakes, after: dict[int, float]) -> Stakes:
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
