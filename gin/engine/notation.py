"""Reads cards from text in any spelling. Names such as `7H` are read without `spelling`."""

from gin.engine.cards import BY_NAME, UNKNOWN, Card, Cards, distinct
from gin.engine.errors import Malformed, quote

_OR_UNKNOWN = BY_NAME | {"??": UNKNOWN}


def card_list(text: str, unknown: bool = False) -> list[Card]:
    """The cards in the order written. `unknown` allows `??`."""
    known = _OR_UNKNOWN if unknown else BY_NAME
    try:
        return [known[word] for word in text.split()]
    except KeyError:
        pass
    from gin.engine.spelling import read_cards  # its patterns take time to compile

    return read_cards(text, unknown)


def one_card(text: str) -> Card:
    cards = card_list(text)
    if len(cards) != 1:
        raise Malformed("{text} is not a card", text=quote(text))
    return cards[0]


def parse_cards(text: str) -> Cards:
    """The cards as a set. A card that is listed twice is refused."""
    return distinct(card_list(text))
