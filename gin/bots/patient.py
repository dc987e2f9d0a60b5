"""A strong bot to measure others against: it plays safely for gin, and knocks only very early."""

from gin.bots.position import (
    HAND,
    KNOCK,
    LIMIT,
    MY_DISCARDS,
    MY_TURNS,
    PILE,
    THEIRS,
    TOP,
    FlatPosition,
    gin_card,
    knock_within,
    playable,
    unseen,
)
from gin.bots.shapes import completers, deadwood, loose_cards, near, points, ways
from gin.engine.cards import DECK, Cards

BEST_DRAWS = 7
KNOCKING_TURNS = 3
# Costs are in 140ths of a point: for each meld that a discard could still join, and for each
# card near it that the opponent took.
OPEN_MELD, NEAR_TAKE = 40, 150


def _after_best_draws(hand: Cards, live: Cards) -> int:
    """The total deadwood over the seven best next draws."""
    best = 0  # seven bytes, kept sorted, each 127 less a deadwood; the worst is lowest
    while live:
        card = live.bit_length() - 1
        live ^= 1 << card
        merit = 127 - points(loose_cards(hand | 1 << card, True))
        shift = 0
        while shift < 8 * BEST_DRAWS and best >> shift & 255 < merit:
            shift += 8
        if shift:
            best = best >> shift << shift | merit << shift - 8 | (best & (1 << shift) - 1) >> 8
    total = 0
    for place in range(BEST_DRAWS):
        merit = best >> 8 * place & 255
        total += 127 - merit if merit else deadwood(hand)
    return total


def takes(p: FlatPosition) -> bool:
    top = 1 << p[TOP]
    if top & p[MY_DISCARDS] or not top & completers(p[HAND]):
        return False
    hand = p[HAND] | top
    better = points(loose_cards(hand, True)) < deadwood(p[HAND])
    return better and not loose_cards(hand, False) & top


def discards(p: FlatPosition) -> int:
    hand, free = p[HAND], playable(p)
    best = gin_card(hand, free)
    if best >= 0:
        return best + KNOCK
    hope = max(14, 20 - p[MY_TURNS] // 2)  # in twentieths
    theirs_or_unseen = DECK & ~(hand | p[PILE])
    least, ceiling = 1 << 30, deadwood(hand) + 4
    early = p[MY_TURNS] < KNOCKING_TURNS
    while free:
        card = free.bit_length() - 1
        free ^= 1 << card
        now = deadwood(hand ^ 1 << card)
        if early and now <= p[LIMIT]:
            cost = now - 1000
        elif now > ceiling:
            cost = now + (1 << 20)
        else:
            cost = hope * _after_best_draws(hand ^ 1 << card, unseen(p))
            cost += (20 - hope) * BEST_DRAWS * now
            cost += OPEN_MELD * ways(card, theirs_or_unseen)
            cost += NEAR_TAKE * (near(card) & p[THEIRS]).bit_count()
        if cost < least:
            best, least = card, cost
    return knock_within(p, best, p[LIMIT] if early else 0)
