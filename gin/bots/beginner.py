"""A novice: clings to pairs, never counts the pile or watches the opponent, and knocks late."""

from gin.bots.position import (
    HAND,
    LIMIT,
    MY_DISCARDS,
    TOP,
    FlatPosition,
    chance,
    knock_within,
    playable,
)
from gin.bots.shapes import beside, completers, deadwood, loose_cards, mates, points
from gin.engine.cards import UNKNOWN, VALUES, Card, Cards


def _paired(card: Card, loose: Cards) -> bool:
    return (mates(card) | beside(1 << card)) & loose != 0


def takes(p: FlatPosition) -> bool:
    card, hand = p[TOP], p[HAND]
    if p[MY_DISCARDS] >> card & 1:
        return False
    melds = completers(hand) >> card & 1
    if melds and points(loose_cards(hand | 1 << card, True)) < deadwood(hand):
        # Filling a gap in a run is easier to overlook than a third of a kind.
        return (mates(card) & hand).bit_count() >= 2 or chance(p, 60, 3) > 0
    return _paired(card, loose_cards(hand, False)) and chance(p, 61, 2) == 0


def discards(p: FlatPosition) -> int:
    hand, free = p[HAND], playable(p)
    loose = loose_cards(hand, False)
    # A small count is noticed at once; one near the limit only now and then.
    knock_at = p[LIMIT] if chance(p, 62, 3) == 0 else p[LIMIT] // 2
    best, least = UNKNOWN, 1 << 30
    while free:
        card = free.bit_length() - 1
        free ^= 1 << card
        cost = deadwood(hand ^ 1 << card)
        if cost <= knock_at:
            cost -= 1000
        elif not loose >> card & 1:
            cost += 30
        else:
            cost += chance(p, card, 6) + (VALUES[card] + 2 if _paired(card, loose) else 0)
        if cost < least:
            best, least = card, cost
    return knock_within(p, best, knock_at)
