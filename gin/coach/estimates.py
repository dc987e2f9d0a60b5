"""What cannot be counted, estimated from the view and master's beliefs by small fitted models.

Each model is a weighted sum of inputs; a chance passes it through the logistic function.
`python -m tools.hints.fit` writes the weights, from what happened in master's own matches.
"""

from collections.abc import Sequence
from math import exp, log

from gin.bots.master import ending
from gin.bots.master.evaluation import Beliefs
from gin.bots.master.memory import CERTAIN
from gin.coach import counts
from gin.coach.fitted import MODELS
from gin.engine.cards import VALUES, Card, Cards, each
from gin.engine.melds import best_melds, least_deadwood, openings
from gin.engine.moves import TAKE, Move
from gin.engine.seats import Seat
from gin.engine.table import FULL_STOCK
from gin.engine.view import HandView, View

Inputs = list[float]
_NEAR_TARGET = 50  # from further off, one hand seldom ends the match


def amount(model: str, inputs: Sequence[float]) -> float:
    return sum(weight * value for weight, value in zip(MODELS[model], inputs, strict=True))


def chance(model: str, inputs: Sequence[float]) -> float:
    """A model's estimate of a chance. It is never 0% or 100%, which would claim certainty."""
    return 1 / (1 + exp(-min(max(amount(model, inputs), -4.6), 4.6)))


def their_inputs(hand: HandView, beliefs: Beliefs) -> Inputs:
    """The models' inputs for how near the opponent is to knocking."""
    deadwood, drawn = beliefs.deadwood, FULL_STOCK - hand.table.stock
    return [1, deadwood / 10, log(1 + deadwood), sum(beliefs.loose), drawn / 10]


def wanted_inputs(beliefs: Beliefs, card: Card) -> Inputs:
    wanted = min(max(beliefs.wanted[card], 0.002), 0.998)
    return [1, log(wanted / (1 - wanted))]


def _openings(hand: HandView, knock: Move) -> Cards:
    melds = knock.melds or best_melds(counts.kept_by(hand, knock))
    return openings(melds) & (hand.unseen | hand.theirs)


def layoff_inputs(hand: HandView, beliefs: Beliefs, knock: Move) -> Inputs:
    return [sum(VALUES[card] * beliefs.loose[card] for card in each(_openings(hand, knock)))]


def knock_inputs(hand: HandView, beliefs: Beliefs, knock: Move) -> Inputs:
    shown, openings = counts.shown_deadwood(hand, knock), _openings(hand, knock)
    # One loose card that counts more than the knock, and cannot be laid off, is enough to win.
    too_high = sum(beliefs.loose[c] for c in each(~openings & hand.unseen) if VALUES[c] > shown)
    layoffs = layoff_inputs(hand, beliefs, knock)[0]
    return [*their_inputs(hand, beliefs), log(1 + shown), too_high, log(1 + layoffs)]


def wait_inputs(hand: HandView, beliefs: Beliefs, discard: Move) -> Inputs:
    kept, limit, draws = counts.kept_by(hand, discard), hand.table.limit, counts.draws_left(hand)
    left = least_deadwood(kept)
    gin, knock = (
        sum(beliefs.drawn[card] for card in each(counts.going_out(kept, hand.unseen, most)))
        for most in (0, limit)
    )
    return [
        *their_inputs(hand, beliefs),
        *(log(1 + left), log(0.02 + gin), knock, beliefs.wanted[discard.card]),
        *(1 / (1 + draws), log(1 + limit), hand.table.rules.gin_bonus > 20),
    ]


def need(view: View, seat: Seat) -> int | None:
    """The points that the seat needs, if one hand might well end the match."""
    points = view.rules.target - view.scores[seat]
    near = 0 < points <= _NEAR_TARGET * view.hand.table.multiplier
    return points if near and len(view.games) == 1 else None


def size_inputs(view: View, beliefs: Beliefs, move: Move, points: int) -> Inputs:
    """The inputs for the chance that the hand's winner scores at least this many points."""
    hand, rules = view.hand, view.rules
    needed = points / hand.table.multiplier
    left = least_deadwood(counts.kept_by(hand, move))
    return [
        *(1, log(needed), log(1 + beliefs.deadwood), left / 10),
        *(log(max(1, needed - rules.undercut_bonus)), log(max(1, needed - rules.gin_bonus))),
    ]


def last_card_chances(hand: HandView, beliefs: Beliefs, move: Move) -> tuple[float, float]:
    """The chances of winning and of losing the hand, at its end under the fiftieth-card rule.

    They are counted over the hands that the opponent could hold. A take is followed by the knock
    with the least deadwood.
    """
    if move.kind == "pass":
        return 0, 0
    if move.kind == "take":
        hand = hand.after(TAKE)
        move = min(
            hand.legal_moves(), key=lambda knock: least_deadwood(counts.kept_by(hand, knock))
        )
    if counts.is_gin(hand, move):
        return 1, 0
    by_winner = [0.0, 0.0]
    held = [round(share * CERTAIN) for share in beliefs.held]
    for theirs, share in ending.their_hands(hand, held).items():
        if (winner := ending.result_of(hand, move, theirs).winner) is not None:
            by_winner[winner] += share
    win, lose = (min(0.99, round(by_winner[seat], 2)) for seat in (hand.seat, 1 - hand.seat))
    return win, lose
