"""The names of cards, for reading and for hearing."""

from collections.abc import Iterable

from gin.engine.cards import Card, rank_of, suit_of
from gin.text import phrase, tr

RANK_NAMES = (
    *(phrase("ace"), phrase("two"), phrase("three"), phrase("four"), phrase("five")),
    *(phrase("six"), phrase("seven"), phrase("eight"), phrase("nine"), phrase("ten")),
    *(phrase("jack"), phrase("queen"), phrase("king")),
)
_OF_SUIT = (
    *(phrase("{rank} of clubs"), phrase("{rank} of diamonds")),
    *(phrase("{rank} of hearts"), phrase("{rank} of spades")),
)


def spoken(card: Card) -> str:
    """A card's name in words, such as `ten of diamonds`."""
    return tr(_OF_SUIT[suit_of(card)], rank=tr(RANK_NAMES[rank_of(card)]))


def spoken_list(cards: Iterable[Card]) -> str:
    return ", ".join(map(spoken, cards))
