"""A card is `suit * 13 + rank`, and a set of cards is an integer with one bit for each."""

from collections.abc import Iterable

from gin.engine.errors import CardName, Malformed, quote
from gin.engine.integers import Card as Card
from gin.engine.integers import Cards as Cards

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SYMBOLS = "♣♦♥♠"
SPADES = 3
ALL_CARDS = tuple(map(Card, range(52)))
DECK = Cards((1 << 52) - 1)
NO_CARDS = Cards(0)
UNKNOWN = Card(-1)  # a card of an online deck that this side never saw

NAMES = tuple(rank + suit for suit in SUITS for rank in RANKS)
VALUES = tuple(min(card % 13 + 1, 10) for card in range(52))

BY_NAME = dict(zip(NAMES, ALL_CARDS, strict=True))
# The full-width letters and digits of East Asian keyboards.
NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


def card_of(rank: int, suit: int) -> Card:
    return Card(suit * 13 + rank)


def rank_of(card: Card) -> int:
    return card % 13


def suit_of(card: Card) -> int:
    return card // 13


def parse_card(name: str) -> Card:
    """The card with a name such as `7H`. `gin.engine.notation` reads what people type."""
    if name not in BY_NAME:
        raise Malformed("{text} is not a card", text=quote(name))
    return BY_NAME[name]


def distinct(cards: Iterable[Card]) -> Cards:
    """The cards as a set. Raises Malformed if one is listed twice."""
    found = NO_CARDS
    for card in cards:
        if found >> card & 1:
            raise Malformed("{card} is listed twice", card=CardName(NAMES[card]))
        found |= 1 << card
    return found


def mask_of(cards: Iterable[Card]) -> Cards:
    found = NO_CARDS
    for card in cards:
        if card != UNKNOWN:
            found |= 1 << card
    return found


def each(cards: Cards) -> list[Card]:
    """The cards of a set, by suit and then by rank."""
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return found


def names(cards: Cards, between: str = " ") -> str:
    return between.join([NAMES[card] for card in each(cards)])


def label(card: Card) -> str:
    """The card as it is shown to a player, such as `10♦`."""
    return RANKS[rank_of(card)].replace("T", "10") + SYMBOLS[suit_of(card)]
