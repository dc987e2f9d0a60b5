"""The coach's finished advice on one decision, as data. It uses the player's view alone.

    hint = hint_from(view, evaluation)             # against the move that tempts the player
    hint = hint_from(view, evaluation, against)    # "why not this move?"

`gin.text.hint` puts a hint into words.
"""

from typing import NamedTuple

from gin.bots.master.evaluation import Beliefs, Evaluation, loss_of
from gin.coach import counts
from gin.coach.explanation import Explanation, HintVerdict, explain
from gin.coach.facts import Fact, weigh
from gin.coach.principle_codes import Principle
from gin.engine.melds import least_deadwood
from gin.engine.moves import DRAW, Move
from gin.engine.view import HandView, View

CLOSE = 0.5  # a smaller loss is owed no reason
LEAST_SHARE = 0.2  # of the loss: reasons that account for less do not explain it


class Hint(NamedTuple):
    hand: HandView
    best: Move
    against: Move | None  # None if there is no other move; a knock states its melds
    loss: float  # what `against` gives up, as the review has it
    verdict: HintVerdict
    losses: dict[Move, float]  # every legal move, the best first, with the points it gives up
    points: dict[Move, float]  # and with the points expected from this hand after it
    reasons: list[Fact]  # that favour `best`, the weightiest first; none for "judgement"
    costs: list[Fact]  # that favour `against`, likewise
    beliefs: Beliefs
    principle: Principle | None  # that favours `best`, or makes the two equal if it is close
    explanation: Explanation


def hint_from(view: View, evaluation: Evaluation, against: Move | None = None) -> Hint:
    """Compares the best move with `against`, or by default with the most tempting other move.

    Raises IllegalMove if `against` is not legal. The best move itself is "close".
    """
    hand, best, beliefs = view.hand, evaluation.best, evaluation.beliefs
    losses = {option.move: loss_of(view, evaluation, option.move) for option in evaluation.options}
    points = {option.move: round(option.points, 1) or 0.0 for option in evaluation.options}  # no -0
    if against is not None:
        against = _as_rated(hand, evaluation, against)
    against = None if len(losses) == 1 else against or tempting(hand, evaluation)
    loss = loss_of(view, evaluation, against) if against else 0.0
    facts = weigh(view, beliefs, best, against) if against else []
    verdict = _verdict(loss, facts) if against else "forced"
    costs = [fact for fact in facts if not fact.favours_best]
    reasons = [fact for fact in facts if fact.favours_best and verdict != "judgement"]
    principle, said = explain(view, evaluation, against, verdict)
    return Hint(
        hand, best, against, loss, verdict, losses, points, reasons, costs, beliefs, principle, said
    )


def _verdict(loss: float, facts: list[Fact]) -> HintVerdict:
    if loss < CLOSE:
        return "close"
    accounted_for = sum(fact.points for fact in facts if fact.favours_best)
    return "judgement" if accounted_for < LEAST_SHARE * loss else "explained"


def tempting(hand: HandView, evaluation: Evaluation) -> Move:
    """The obvious move if that is not the best, and otherwise the runner-up."""
    moves = [option.move for option in evaluation.options]
    if hand.table.phase != "discard":
        return moves[1]
    # It is obvious to go out if one can, and to keep the least deadwood.
    obvious = min(
        moves, key=lambda move: (move.kind == "discard", least_deadwood(counts.kept_by(hand, move)))
    )
    return moves[1] if obvious == evaluation.best else obvious


def _as_rated(hand: HandView, evaluation: Evaluation, move: Move) -> Move:
    """Checks the move. A knock that names no melds gets the ones that master would show."""
    checked = hand.check(move)
    if move.kind == "draw":
        return DRAW  # a view's own draw names its card
    rated = evaluation.option(checked).move
    return checked if move.melds and set(move.melds) != set(rated.melds or ()) else rated
