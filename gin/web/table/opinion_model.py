"""The coach's opinion in full: every move with its price, and the map of the cards."""

from typing import NamedTuple

from gin.coach.grades import grade_for
from gin.coach.hint import CardLocation, Hint
from gin.engine.cards import ALL_CARDS, Card
from gin.engine.moves import Move
from gin.text import phrase, tr
from gin.text.advice import advice, signed
from gin.text.cards import spoken

_HEARD = {
    "mine": phrase("{card}: in your hand"),
    "pile": phrase("{card}: in the pile"),
    "theirs": phrase("{card}: they took it"),
    "unseen": phrase("{card}: {percent}% likely in their hand"),
}


class MapCell(NamedTuple):
    where: str
    chance: float
    seen: str
    heard: str


class Choice(NamedTuple):
    """A move that the player may ask about."""

    move: Move
    name: str
    loss: str
    grade: str


def cells(hint: Hint) -> list[MapCell]:
    return [_cell(card, hint.places[card]) for card in ALL_CARDS]


def _cell(card: Card, place: CardLocation) -> MapCell:
    # A guess is never shown as a certainty.
    percent = min(99, max(1, round(100 * place.chance)))
    heard = tr(_HEARD[place.where], card=spoken(card), percent=percent)
    return MapCell(
        place.where, place.chance, str(percent) if place.where == "unseen" else "", heard
    )


def choices(hint: Hint) -> list[Choice]:
    found = []
    for move, loss in hint.losses.items():
        price = tr("Best") if move == hint.best else signed(-loss)
        found.append(Choice(move, advice(hint.hand, move), price, grade_for(loss)))
    return found
