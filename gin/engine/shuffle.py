"""Decks from a deal code. docs/api.md fixes the method for good."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from secrets import choice

from gin.engine.cards import ALL_CARDS
from gin.engine.errors import Malformed
from gin.engine.hand import UPCARD, Deck
from gin.engine.seats import SEATS, Seat

MAX_CODE_LENGTH = 64
_CODE_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that look alike


def fresh_code() -> str:
    """A random deal code, of over 128 bits so that its fingerprint and cards do not reveal it."""
    return grouped("".join(choice(_CODE_LETTERS) for _ in range(28)))


def grouped(letters: str) -> str:
    """The letters in groups of seven, as a fresh code is written."""
    return "-".join(letters[start : start + 7] for start in range(0, len(letters), 7))


def check_code(code: object) -> str:
    if not isinstance(code, str) or not 0 < len(code) <= MAX_CODE_LENGTH:
        raise Malformed.counted(
            "a deal code is text of 1 to {count} character",
            "a deal code is text of 1 to {count} characters",
            MAX_CODE_LENGTH,
        )
    return code


def _bytes(purpose: str, code: str) -> Iterator[int]:
    for block in count():
        yield from sha256(f"gin/{purpose}/{block}/{code}".encode(errors="surrogatepass")).digest()


def first_dealer(code: str) -> Seat:
    return SEATS[next(_bytes("dealer", code)) % 2]


def deck_for(code: str, number: int, dealer: Seat) -> Deck:
    """The deck of hand `number`, from 1. Each seat gets the same ten cards whoever deals."""
    cards, stream = list(ALL_CARDS), _bytes(f"hand-{number}", code)
    for last in range(51, 0, -1):
        size = last + 1
        # Bytes past the last whole multiple of `size` would favour the low cards.
        while (byte := next(stream)) >= 256 - 256 % size:
            pass
        pick = byte % size
        cards[last], cards[pick] = cards[pick], cards[last]
    if dealer == 0:
        cards[:UPCARD] = cards[10:UPCARD] + cards[:10]
    return tuple(cards)
