"""What the list of ranked moves and the map of the cards show."""

from typing import NamedTuple

from gin.coach.grades import grade_for
from gin.coach.hint import Hint
from gin.coach.whereabouts import CardLocation, Whereabouts
from gin.engine.cards import ALL_CARDS, Card
from gin.engine.moves import Move
from gin.text import phrase, tr
from gin.text.advice import advice, signed
from gin.text.cards import spoken
from gin.text.hint import listed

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


def cells(found: Whereabouts) -> list[MapCell]:
    return [
        MapCell("risky", 0, "", tr("{card}: in your hand, and risky to discard", card=spoken(card)))
        if found.risky >> card & 1
        else _cell(card, found.places[card])
        for card in ALL_CARDS
    ]


def reading(found: Whereabouts) -> str:
    """What the opponent seems to be collecting, and which of the player's cards may help them."""
    if found.for_sets and found.for_runs:
        theirs = phrase(
            "They seem to be collecting for a set with the {sets}, and a run with the {runs}."
        )
    elif found.for_sets:
        theirs = phrase("They seem to be collecting for a set with the {sets}.")
    elif found.for_runs:
        theirs = phrase("They seem to be collecting for a run with the {runs}.")
    else:
        theirs = phrase("No card that they took shows what they are collecting.")
    mine = phrase("None of your cards is very risky to discard.")
    if found.risky:
        mine = phrase("Risky to discard: {risky}.")
    sets, runs, risky = map(listed, (found.for_sets, found.for_runs, found.risky))
    return f"{tr(theirs, sets=sets, runs=runs)} {tr(mine, risky=risky)}"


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
