"""A plain bot to measure others against: it melds, sheds its highest card and knocks at once."""

from gin.bots.position import (
    HAND,
    LIMIT,
    SWAPS,
    TAKEN,
    TOP,
    FlatPosition,
    chance,
    knock_within,
    playable,
)
from gin.bots.shapes import completers, deadwood
from gin.engine.cards import UNKNOWN


def takes(p: FlatPosition) -> bool:
    return completers(p[HAND]) >> p[TOP] & 1 == 1


def discards(p: FlatPosition) -> int:
    free = playable(p)
    if p[TAKEN] >= 0 and free & ~p[SWAPS + p[TAKEN]]:
        free &= ~p[SWAPS + p[TAKEN]]
    best, least = UNKNOWN, 1 << 30
    while free:
        card = free.bit_length() - 1
        free ^= 1 << card
        cost = deadwood(p[HAND] ^ 1 << card) * 4096 + chance(p, card, 4096)
        if cost < least:
            best, least = card, cost
    return knock_within(p, best, p[LIMIT])
