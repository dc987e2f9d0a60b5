"""The order and grouping of the player's cards."""

from functools import lru_cache
from typing import NamedTuple

from gin.engine.cards import NAMES, NO_CARDS, Card, Cards, each, parse_card, rank_of, suit_of
from gin.engine.melds import Melds, best_melds, melded

_SUIT_ORDER = (0, 1, 3, 2)  # ♣ ♦ ♠ ♥, so that colours alternate
_PUT_AWAY = "kept"


class CardGroup(NamedTuple):
    cards: tuple[Card, ...]
    meld: Cards = NO_CARDS  # the meld that these cards are in


def by_rank(card: Card) -> tuple[int, int]:
    return rank_of(card), _SUIT_ORDER[suit_of(card)]


def by_suit(card: Card) -> tuple[int, int]:
    return _SUIT_ORDER[suit_of(card)], rank_of(card)


def in_order(cards: Cards) -> tuple[Card, ...]:
    return tuple(sorted(each(cards), key=by_rank))


@lru_cache(2)  # selecting a card asks again for the same order
def arrange(cards: Cards, mode: str, own_order: tuple[Card, ...] = ()) -> list[CardGroup]:
    """Orders the cards as `mode` says. Neighbours in one meld, or in none, form a group."""
    melds = best_melds(cards)
    order = [card for part in (*melds, cards ^ melded(melds)) for card in in_order(part)]
    if mode == "free":
        kept = [card for card in own_order if cards >> card & 1]
        order = kept + [card for card in order if card not in kept]
    elif mode != "melds":
        order.sort(key=by_suit if mode == "suit" else by_rank)
    return _grouped(order, melds)


def _grouped(order: list[Card], melds: Melds) -> list[CardGroup]:
    groups: list[CardGroup] = []
    for card in order:
        meld = next((meld for meld in melds if meld >> card & 1), NO_CARDS)
        if groups and groups[-1].meld == meld:
            groups[-1] = CardGroup((*groups[-1].cards, card), meld)
        else:
            groups.append(CardGroup((card,), meld))
    return groups


class OwnOrder(NamedTuple):
    """The order into which the player has put one hand. It is kept while another is shown."""

    dealt: Cards = NO_CARDS  # names the hand
    cards: tuple[Card, ...] = ()
    shown: bool = False

    def mode(self, dealt: Cards, setting: str) -> str:
        """Returns "free" if the player has moved a card of this hand, or else the setting."""
        return "free" if self.shown and self.dealt == dealt else setting

    def of(self, dealt: Cards) -> tuple[Card, ...]:
        return self.cards if self.dealt == dealt else ()

    def __str__(self) -> str:
        words = [str(self.dealt), *(NAMES[card] for card in self.cards)]
        return " ".join(words if self.shown else [*words, _PUT_AWAY])

    @staticmethod
    def read(text: str | None) -> "OwnOrder":
        try:
            dealt, *cards = (text or "").removesuffix(_PUT_AWAY).split()
            order = tuple(dict.fromkeys(map(parse_card, cards)))
            return OwnOrder(Cards(int(dealt)), order, not (text or "").endswith(_PUT_AWAY))
        except ValueError:
            return OwnOrder()
