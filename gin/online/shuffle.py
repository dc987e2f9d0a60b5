"""One hand's shuffle: Shamir, Rivest and Adleman's mental poker, with a key for each card.

The deck passes back and forth four times. Seat 0 and then seat 1 shuffle it and mask every card
with one scalar. Then each swaps that scalar for a separate key for each position. Whoever holds
both keys of a position can read its card, and no other. All of a side's choices come from one
seed, so revealing the seed lets the other side redo its work.
"""

import hashlib
from collections.abc import Generator
from functools import cache
from typing import NamedTuple, Protocol, TypeVar

from gin.engine.cards import Card
from gin.engine.errors import GinError, Phrase
from gin.engine.hand import UPCARD, Deck
from gin.engine.seats import SEATS, Seat


class PrimeGroup(Protocol):
    """A group of prime order in which DDH is hard. An element is 64 hexadecimal digits."""

    order: int

    def __hash__(self) -> int: ...

    def element(self, digest: bytes) -> str:
        """Maps 64 uniform bytes to an element whose logarithm nobody knows."""

    def multiply(self, element: str, scalar: int) -> str:
        """Raises Malformed if the text is not an element."""


NOT_AN_ELEMENT = Phrase("a masked card is not an element of the group")


T = TypeVar("T")
# Yields between multiplications, so that a page can stay alive while it runs.
Work = Generator[None, None, T]

PASSES = 4


class Foul(GinError):
    """A step that no honest page sends. Its sender forfeits the match."""


def _digest(text: str) -> bytes:
    return hashlib.sha512(f"gin-rummy 1 {text}".encode()).digest()


@cache
def faces(group: PrimeGroup) -> tuple[str, ...]:
    """The element that stands for each card."""
    return tuple(group.element(_digest(f"card {card}")) for card in range(52))


def key(group: PrimeGroup, seed: str, position: int | str) -> int:
    """A seed's scalar for one position, or with "mask" for the whole deck."""
    return int.from_bytes(_digest(f"key {seed} {position}")) % (group.order - 1) + 1


def order(seed: str) -> list[int]:
    """A seed's permutation: for each new position, the old one."""
    return sorted(range(52), key=lambda position: _digest(f"order {seed} {position}"))


def dealt_positions(seat: Seat, with_upcard: bool = True) -> list[int]:
    """A seat's ten positions, which do not depend on who deals, and the upcard's."""
    return [*range(10 * seat, 10 * seat + 10), *[UPCARD] * with_upcard]


def as_recorded(deck: Deck, dealer: Seat) -> Deck:
    """Reorders a deck from seat 0's cards first to the non-dealer's first, as a record has it."""
    return deck if dealer == 1 else deck[10:UPCARD] + deck[:10] + deck[UPCARD:]


class Shuffle(NamedTuple):
    """One side's copy of a hand's shuffle, as far as it has got."""

    seed: str  # this side's secret, until the hand ends
    passes: tuple[tuple[str, ...], ...] = ()  # the deck after each pass; seat 0 made the even ones

    def with_pass(self, deck: tuple[str, ...]) -> "Shuffle":
        if len(set(deck)) != 52:
            raise Foul("the shuffled deck holds a card twice")
        return self._replace(passes=(*self.passes, deck))

    def make_pass(self, group: PrimeGroup, number: int, seed: str) -> Work[tuple[str, ...]]:
        """The deck after pass `number`, as the side with this seed must make it."""
        deck, mask = self.passes[number - 1] if number else faces(group), key(group, seed, "mask")
        if number < 2:
            steps = [(deck[position], mask) for position in order(seed)]
        else:
            unmask = pow(mask, -1, group.order)
            steps = [(deck[at], key(group, seed, at) * unmask % group.order) for at in range(52)]
        made = []
        for element, scalar in steps:
            made.append(group.multiply(element, scalar))
            yield
        return tuple(made)

    @property
    def cut(self) -> Seat:
        """A first dealer that shows no card.

        Each side's seed is fixed by its first pass, before it can tell what the last will be.
        """
        return SEATS[_digest(f"cut {self.passes[-1][UPCARD]}")[0] % 2]

    def read(self, group: PrimeGroup, position: int, their_key: int) -> Card:
        """Unmasks a card. A false key could name another only by a discrete logarithm."""
        both = key(group, self.seed, position) * their_key % group.order
        face = both and group.multiply(self.passes[-1][position], pow(both, -1, group.order))
        if face not in faces(group):
            raise Foul("a key did not unmask a card")
        return Card(faces(group).index(face))

    def audit(self, group: PrimeGroup, seat: Seat, their_seed: str) -> Work[Deck]:
        """Redoes the other side's two passes, and gives the card at each position."""
        for number in range(1 - seat, PASSES, 2):
            if (yield from self.make_pass(group, number, their_seed)) != self.passes[number]:
                raise Foul("the revealed key does not match the shuffle")
        first, second = (their_seed, self.seed) if seat else (self.seed, their_seed)
        once = order(first)
        return tuple(Card(once[position]) for position in order(second))
