"""Quick questions about a set of cards, in compilable Python (see docs/bots.md)."""

from gin.engine.cards import DECK, VALUES
from gin.engine.melds import ACES, KINGS, SUIT

_RUN_STARTS = ACES * 0x7FF
_POINTS = [0]
for _value in VALUES[:13]:
    _POINTS += [total + _value for total in _POINTS]


def points(cards: int) -> int:
    p = _POINTS
    return p[cards & SUIT] + p[cards >> 13 & SUIT] + p[cards >> 26 & SUIT] + p[cards >> 39]


def ranks(cards: int) -> int:
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & SUIT


def highest(cards: int) -> int:
    """A card of the highest rank. There must be one."""
    return (cards & ACES << ranks(cards).bit_length() - 1).bit_length() - 1


def beside(cards: int) -> int:
    """One step up or down in the same suit."""
    return (cards & ~KINGS) << 1 | (cards & ~ACES) >> 1


def mates(card: int) -> int:
    return ACES << card % 13 ^ 1 << card


def near(card: int) -> int:
    """The cards that could share a three-card meld with this one."""
    step = beside(1 << card)
    return (mates(card) | step | beside(step)) & ~(1 << card)


def in_runs(cards: int) -> int:
    starts = cards & cards >> 1 & cards >> 2 & _RUN_STARTS
    return starts | starts << 1 | starts << 2


def set_ranks(cards: int) -> int:
    d, h, s = cards >> 13, cards >> 26, cards >> 39
    return (cards & d & (h | s) | h & s & (cards | d)) & SUIT


def completers(cards: int) -> int:
    """The other cards that would be in a meld if added to these."""
    c, d, h, s = cards & SUIT, cards >> 13 & SUIT, cards >> 26 & SUIT, cards >> 39
    paired = c & d | h & s | (c | d) & (h | s)
    below, above = (cards & ~ACES) >> 1, (cards & ~KINGS) << 1
    ends = ((below & cards & ~ACES) >> 1) | ((above & cards & ~KINGS) << 1)
    return (paired * ACES | ends | below & above) & DECK & ~cards


def extenders(melded: int) -> int:
    """The cards that could be laid off on these melded cards."""
    return (beside(in_runs(melded)) | set_ranks(melded) * ACES) & ~melded


def ways(card: int, live: int) -> int:
    """How many three-card melds this card could make with the live cards."""
    others = (live & mates(card)).bit_count()
    suited = live | 1 << card
    starts = suited & suited >> 1 & suited >> 2 & _RUN_STARTS
    return others * (others - 1) // 2 + (starts & 7 << card >> 2).bit_count()


def loose_cards(hand: int, spare: bool) -> int:
    """The deadwood of a best arrangement. With `spare`, after the best discard as well."""
    sets = set_ranks(hand)
    contested = sets & ranks(in_runs(hand))
    hand &= ~((sets ^ contested) * ACES)
    best, least = 0, 1000
    # A contested rank is left whole to the runs, made a set, or (if four) lends one card.
    for choice in range(6 ** contested.bit_count() if contested else 1):
        rest, left, code = hand, contested, choice
        while left:
            rank = left & -left
            left ^= rank
            option, code = code % 6, code // 6
            if option > 1 and hand & rank * ACES != rank * ACES:
                rest = -1
                break
            if option:
                rest &= ~(rank * ACES) | (rank << 13 * (option - 2) if option > 1 else 0)
        if rest < 0:
            continue
        rest &= ~in_runs(rest)
        if spare and rest:
            rest ^= 1 << highest(rest)
        if not contested:
            return rest
        total = points(rest)
        if total < least:
            best, least = rest, total
    return best


def deadwood(hand: int) -> int:
    return points(loose_cards(hand, False))
