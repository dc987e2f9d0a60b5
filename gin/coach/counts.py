"""What a player could count at the table. docs/api.md defines each."""

from gin.bots.shapes import completers, loose_cards, ways
from gin.engine.cards import VALUES, Card, Cards, each, mask_of
from gin.engine.melds import best_melds, least_deadwood, melded, points_of
from gin.engine.moves import Move
from gin.engine.table import DEAD_STOCK, MAX_DISCARDS
from gin.engine.view import HandView


def kept_by(hand: HandView, move: Move) -> Cards:
    """The cards left after a discard, a knock or big gin."""
    return hand.cards if move.kind == "big-gin" else hand.cards ^ 1 << move.card


def shown_deadwood(hand: HandView, knock: Move) -> int:
    kept = kept_by(hand, knock)
    return points_of(kept ^ melded(knock.melds)) if knock.melds else least_deadwood(kept)


def is_gin(hand: HandView, move: Move) -> bool:
    return move.kind in ("knock", "big-gin") and not shown_deadwood(hand, move)


def is_last_turn(hand: HandView) -> bool:
    """Whether a plain discard would cancel the hand, unless it is taken as the fiftieth card."""
    return hand.table.stock <= DEAD_STOCK or hand.table.discards + 1 >= MAX_DISCARDS


def draws_left(hand: HandView) -> int:
    """How many more draws the player gets after this turn, if both keep to the stock."""
    return (hand.table.stock - DEAD_STOCK) // 2


def outs(kept: Cards, unseen: Cards) -> Cards:
    """The unseen cards that would meld with those that are kept."""
    return unseen & completers(kept)


def feeds(hand: HandView, card: Card) -> int:
    """How many three-card melds the opponent might make with this card."""
    return ways(card, hand.unseen | hand.theirs)


def loose(cards: Cards) -> Cards:
    """The cards that the best melds leave over."""
    return cards ^ melded(best_melds(cards))


def improves_melds(cards: Cards, card: Card) -> bool:
    """Whether adding the card melds more points, and does not just swap one meld for another."""
    return least_deadwood(cards | 1 << card) < least_deadwood(cards) + VALUES[card]


def making_melds(kept: Cards, unseen: Cards) -> Cards:
    """The outs that bring loose cards into a meld, and do not merely lengthen one."""
    now = least_deadwood(kept)
    return mask_of(c for c in each(outs(kept, unseen)) if least_deadwood(kept | 1 << c) < now)


def going_out(kept: Cards, unseen: Cards, most: int) -> Cards:
    """The unseen cards after which some discard leaves at most this much deadwood."""
    if least_deadwood(kept) <= most:
        return unseen
    melding, room = outs(kept, unseen), most - points_of(loose_cards(kept, True))
    low = [card for card in each(unseen ^ melding) if VALUES[card] <= room] if room > 0 else []
    melds = [c for c in each(melding) if points_of(loose_cards(kept | 1 << c, True)) <= most]
    return mask_of(low + melds)


def plain_discard(cards: Cards, free: Cards, unseen: Cards) -> Card:
    """The card of `free` that leaves the least deadwood and, among equals, the most outs."""
    left = {card: least_deadwood(cards ^ 1 << card) for card in each(free)}
    least = min(left.values())
    equals = [card for card in left if left[card] == least]
    return max(equals, key=lambda card: outs(cards ^ 1 << card, unseen).bit_count())
