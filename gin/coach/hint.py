"""Advice on one decision, from the player's view alone."""

from typing import NamedTuple

from gin.bots.master.evaluation import Evaluation
from gin.coach.grades import loss_of
from gin.coach.reasons import reasons
from gin.engine.cards import Card
from gin.engine.moves import Move
from gin.engine.view import HandView, View


class Place(NamedTuple):
    """Where a card is, as far as the player can tell."""

    where: str  # mine, pile, theirs or unseen
    chance: float  # that the opponent holds it


class Hint(NamedTuple):
    best: Move
    why: list[str]
    losses: dict[Move, float]  # every legal move, the best first, with the points it gives up
    places: list[Place]  # by card


def hint_from(view: View, evaluation: Evaluation) -> Hint:
    losses = {option.move: loss_of(view, evaluation, option.move) for option in evaluation.options}
    places = [_place(view.hand, card, held) for card, held in enumerate(evaluation.beliefs.held)]
    return Hint(evaluation.best, reasons(view, evaluation.best), losses, places)


def _place(hand: HandView, card: Card, held: float) -> Place:
    if hand.unseen >> card & 1:
        return Place("unseen", held)
    if hand.theirs >> card & 1:
        return Place("theirs", 1.0)
    return Place("mine" if hand.cards >> card & 1 else "pile", 0.0)
