"""A sound club player: counts its outs, discards with care, and is wary of an undercut.

Its play is part of the format of a challenge's link, so it must never change. A test pins it.
"""

from gin.bots.position import (
    HAND,
    LIMIT,
    MY_DISCARDS,
    MY_TURNS,
    THEIRS,
    TOP,
    FlatPosition,
    chance,
    knock_within,
    playable,
    unseen,
)
from gin.bots.shapes import completers, deadwood, loose_cards, near, points
from gin.engine.cards import UNKNOWN, Cards

POINT = 100  # costs are in hundredths of a point of deadwood
HOPE, CARE = 10, 400
SAFE_COUNT = 3


def _promise(hand: Cards, live: Cards) -> int:
    """The deadwood that each live out would save, summed."""
    outs, now, total = completers(hand) & live, deadwood(hand), 0
    while outs:
        card = outs.bit_length() - 1
        outs ^= 1 << card
        total += max(0, now - points(loose_cards(hand | 1 << card, True)))
    return total


def takes(p: FlatPosition) -> bool:
    top = 1 << p[TOP]
    if top & p[MY_DISCARDS]:
        return False
    hand, now = p[HAND] | top, deadwood(p[HAND])
    after = points(loose_cards(hand, True))
    return after < now and (after <= p[LIMIT] < now or not loose_cards(hand, False) & top)


def best_discard(p: FlatPosition, knock_at: int, hope: int, care: int) -> int:
    """Picks a discard. Training varies `hope`, the weight of outs, and `care`, that of danger."""
    hand, free, live = p[HAND], playable(p), unseen(p)
    wanted = completers(p[THEIRS])
    hope = hope * max(4, 12 - p[MY_TURNS]) // 12
    best, least = UNKNOWN, 1 << 30
    while free:
        card = free.bit_length() - 1
        free ^= 1 << card
        cost = deadwood(hand ^ 1 << card)
        if cost <= min(knock_at, p[LIMIT]):
            cost -= 1 << 20
        else:
            danger = (near(card) & p[THEIRS]).bit_count() + 2 * (wanted >> card & 1)
            cost = cost * POINT - hope * _promise(hand ^ 1 << card, live) + care * danger
            cost += chance(p, card, 8)
        if cost < least:
            best, least = card, cost
    return knock_within(p, best, knock_at)


def discards(p: FlatPosition) -> int:
    # Past the opening it knocks only with a count that is hard to undercut.
    return best_discard(p, p[LIMIT] if p[MY_TURNS] < 2 else SAFE_COUNT, HOPE, CARE)
