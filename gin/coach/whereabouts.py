"""The map of the cards, as data: where each is, what the opponent collects and what is risky."""

from itertools import combinations
from math import prod
from typing import Literal, NamedTuple

from gin.bots.master.evaluation import Beliefs
from gin.bots.shapes import near
from gin.coach.facts import wanted
from gin.engine.cards import ALL_CARDS, NO_CARDS, Card, Cards, each, mask_of
from gin.engine.melds import is_meld, is_set
from gin.engine.view import HandView

RISKY = 0.35  # the chance of melding in their hand, from which a card is called risky


class CardLocation(NamedTuple):
    """Where a card is, as far as the player can tell."""

    where: Literal["mine", "pile", "theirs", "unseen"]
    chance: float  # that the opponent holds it


class Whereabouts(NamedTuple):
    places: list[CardLocation]  # by card
    for_sets: Cards  # the cards that they took and that most likely went towards a set
    for_runs: Cards  # and towards a run
    risky: Cards  # of the player's own


def whereabouts(hand: HandView, beliefs: Beliefs) -> Whereabouts:
    places = [_place(hand, card, beliefs.held[card]) for card in ALL_CARDS]
    melds = {card: _likeliest_meld(card, hand, places) for card in each(hand.theirs)}
    return Whereabouts(
        places,
        mask_of(card for card, meld in melds.items() if meld and is_set(meld)),
        mask_of(card for card, meld in melds.items() if meld and not is_set(meld)),
        mask_of(card for card in each(hand.cards) if wanted(hand, beliefs, card) >= RISKY),
    )


def _place(hand: HandView, card: Card, held: float) -> CardLocation:
    if hand.unseen >> card & 1:
        return CardLocation("unseen", held)
    if hand.theirs >> card & 1:
        return CardLocation("theirs", 1.0)
    return CardLocation("mine" if hand.cards >> card & 1 else "pile", 0.0)


def _likeliest_meld(card: Card, hand: HandView, places: list[CardLocation]) -> Cards:
    pairs = combinations(each(near(card) & (hand.unseen | hand.theirs)), 2)
    melds = filter(is_meld, (mask_of((card, *pair)) for pair in pairs))
    return max(melds, key=lambda meld: prod(places[c].chance for c in each(meld)), default=NO_CARDS)
