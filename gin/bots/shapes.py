"""Quick questions about a set of cards, in Python that the trainer can compile with numba."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

from gin.engine.cards import ALL_CARDS, DECK, NO_CARDS, Card, Cards
from gin.engine.melds import ACES, KINGS, RUN_STARTS, SUIT, points_of

points = points_of
Question = TypeVar("Question", bound=Callable[..., int])


def _cached(question: Question) -> Question:
    """Keeps the latest answers, as a search often asks again. The trainer keeps none."""
    return cast(Question, lru_cache(2048)(question))


def ranks(cards: Cards) -> int:
    """The ranks among the cards, as 13 bits."""
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & SUIT


def highest(cards: Cards) -> Card:
    """A card of the highest rank in a set that is not empty."""
    halves = cards | cards >> 26
    return (cards & ACES << ((halves | halves >> 13) & SUIT).bit_length() - 1).bit_length() - 1


def beside(cards: Cards) -> Cards:
    """The cards one rank above or below these, in the same suit."""
    return (cards & ~KINGS) << 1 | (cards & ~ACES) >> 1


def mates(card: Card) -> Cards:
    """The other three cards of this rank."""
    return ACES << card % 13 ^ 1 << card


_NEAR = [
    (mates(card) | beside(1 << card) | beside(beside(1 << card))) & ~(1 << card)
    for card in ALL_CARDS
]


def near(card: Card) -> Cards:
    """The cards that could share a three-card meld with this one."""
    return _NEAR[card]


def in_runs(cards: Cards) -> Cards:
    """The cards that are in a run of three or more."""
    starts = cards & cards >> 1 & cards >> 2 & RUN_STARTS
    return starts | starts << 1 | starts << 2


def set_ranks(cards: Cards) -> int:
    """The ranks of which there are three or four cards, as 13 bits."""
    d, h, s = cards >> 13, cards >> 26, cards >> 39
    return (cards & d & (h | s) | h & s & (cards | d)) & SUIT


@_cached
def completers(cards: Cards) -> Cards:
    """The other cards that would be in a meld if added to these."""
    c, d, h, s = cards & SUIT, cards >> 13 & SUIT, cards >> 26 & SUIT, cards >> 39
    paired = c & d | h & s | (c | d) & (h | s)
    below, above = (cards & ~ACES) >> 1, (cards & ~KINGS) << 1
    ends = ((below & cards & ~ACES) >> 1) | ((above & cards & ~KINGS) << 1)
    return (paired * ACES | ends | below & above) & DECK & ~cards


def extenders(melded: Cards) -> Cards:
    """The cards that could be laid off on these melded cards."""
    return (beside(in_runs(melded)) | set_ranks(melded) * ACES) & ~melded


def ways(card: Card, live: Cards) -> int:
    """How many three-card melds this card could make with the live cards."""
    others = (live & mates(card)).bit_count()
    suited = live | 1 << card
    starts = suited & suited >> 1 & suited >> 2 & RUN_STARTS
    return others * (others - 1) // 2 + (starts & 7 << card >> 2).bit_count()


@_cached
def _settle_contest(hand: Cards, contested: int, spare: bool) -> Cards:
    """The least loose cards, over every way to share the contested ranks between sets and runs."""
    fours = hand & hand >> 13 & hand >> 26 & hand >> 39 & contested
    choices = 1 << contested.bit_count()
    for _ in range(fours.bit_count()):
        choices *= 3
    best, least = NO_CARDS, 1000
    for choice in range(choices):
        rest, left, code = hand, contested, choice
        while left:
            rank = left & -left
            left ^= rank
            option, code = (code % 6, code // 6) if rank & fours else (code & 1, code >> 1)
            if option:
                rest &= ~(rank * ACES) | (rank << 13 * (option - 2) if option > 1 else 0)
        rest ^= in_runs(rest)
        if spare and rest:
            rest ^= 1 << highest(rest)
        total = points(rest)
        if total < least:
            best, least = rest, total
    return best


def loose_cards(hand: Cards, spare: bool) -> Cards:
    """The deadwood of a best arrangement. With `spare`, after the best discard as well."""
    # This is where master spends most of its time, so the helpers are written out.
    starts = hand & hand >> 1 & hand >> 2 & RUN_STARTS
    runs, upper = starts | starts << 1 | starts << 2, hand >> 26
    both, either = hand & upper, hand | upper
    sets = (both & either >> 13 | both >> 13 & either) & SUIT
    if sets:
        in_sets = hand & sets * ACES
        if in_sets & runs:
            # Cards that meld in no way are left out, so that many hands share one contest.
            contested, idle = ranks(in_sets & runs), hand & ~(in_sets | runs)
            if spare and idle:
                idle ^= 1 << highest(idle)  # it may be the best discard
            rest = hand & ~(idle | (sets ^ contested) * ACES)
            return idle | _settle_contest(rest, contested, spare)
        hand ^= in_sets
    hand ^= runs
    return hand ^ 1 << highest(hand) if spare and hand else hand


def deadwood(hand: Cards) -> int:
    return points(loose_cards(hand, False))
