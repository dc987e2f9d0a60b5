"""Renames the suits, so that positions which differ only by suit get the same advice.

Master breaks ties by card, and rounds as it goes, so it is not quite blind to suits by itself.
"""

from collections.abc import Sequence

from gin.bots import position as at
from gin.bots.position import FlatPosition
from gin.bots.slots import CardSlot, CardsSlot
from gin.engine.cards import ALL_CARDS, NO_CARDS, Card, Cards, card_of, rank_of, suit_of
from gin.engine.melds import SUIT

_SETS = [CardsSlot(slot) for slot in range(at.FIRST_SET, at.FIRST_CARD)]
_CARDS = [CardSlot(slot) for slot in range(at.FIRST_CARD, at.FIRST_SWAP)]


class Renaming:
    """Puts the suits in the order of what they have in some sets of cards."""

    def __init__(self, sets: Sequence[Cards]) -> None:
        parts = [[cards >> 13 * suit & SUIT for cards in sets] for suit in range(4)]
        self._order = sorted(range(4), key=parts.__getitem__)
        firsts = [sorted(parts).index(part) for part in parts]
        # By card, its new name. Suits that nothing tells apart are all read as the first of them.
        self.standing_for = [card_of(rank_of(card), firsts[suit_of(card)]) for card in ALL_CARDS]

    def cards(self, cards: Cards) -> Cards:
        parts = ((cards >> 13 * old & SUIT) << 13 * new for new, old in enumerate(self._order))
        return Cards(sum(parts))

    def card(self, card: Card) -> Card:
        return card_of(rank_of(card), self._order.index(suit_of(card))) if card >= 0 else card

    def original(self, card: Card) -> Card:
        return card_of(rank_of(card), self._order[suit_of(card)])


def rename(p: FlatPosition) -> Renaming:
    """Renames, in place, all that master reads of the position."""
    singles = [1 << p[slot] if p[slot] >= 0 else NO_CARDS for slot in _CARDS]
    renaming = Renaming([*(p[slot] for slot in _SETS), *singles])
    for cards in _SETS:
        p[cards] = renaming.cards(p[cards])
    for card in _CARDS:
        p[card] = renaming.card(p[card])
    return renaming
