"""A card is `suit * 13 + rank`, and a set of cards is an integer with one bit for each."""

from collections.abc import Iterable

from gin.engine.errors import Malformed, quote

Card = int
Cards = int

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SYMBOLS = "♣♦♥♠"
SPADES = 3
DECK: Cards = (1 << 52) - 1
UNKNOWN: Card = -1  # a card of an online deck that this side never saw

NAMES = tuple(rank + suit for suit in SUITS for rank in RANKS)
VALUES = tuple(min(card % 13 + 1, 10) for card in range(52))
RANK_WORDS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")

_BY_NAME = {name: card for card, name in enumerate(NAMES)}
# Phones add an invisible variation selector to a suit symbol.
_PLAIN_SUITS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def rank_of(card: Card) -> int:
    return card % 13


def suit_of(card: Card) -> int:
    return card // 13


def parse_card(text: str) -> Card:
    """Reads `TD`, `10d` or `10♦`."""
    card = _BY_NAME.get(text)
    if card is None:
        card = _BY_NAME.get(text.strip().upper().translate(_PLAIN_SUITS).replace("10", "T"))
    if card is None:
        raise Malformed(f"{quote(text)} is not a card")
    return card


def parse_cards(text: str) -> Cards:
    """Reads cards separated by spaces or dashes."""
    found = 0
    for word in text.replace("-", " ").split():
        card = parse_card(word)
        if found >> card & 1:
            raise Malformed(f"{NAMES[card]} is listed twice")
        found |= 1 << card
    return found


def mask_of(cards: Iterable[Card]) -> Cards:
    found = 0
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
    """`10♦`, for reading."""
    return RANKS[rank_of(card)].replace("T", "10") + SYMBOLS[suit_of(card)]


def spoken(card: Card) -> str:
    """`ten of diamonds`, for hearing."""
    return f"{RANK_WORDS[rank_of(card)]} of {SUIT_WORDS[suit_of(card)]}"
