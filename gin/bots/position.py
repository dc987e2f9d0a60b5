"""What one seat knows, as a flat list of integers that the trainer's compiled code can use too.

The names below are its indices, and the `note_` functions update it after each move. A bot's
*answer* to a position is the card to discard, plus KNOCK if it knocks.
"""

from gin.bots.shapes import deadwood, highest, loose_cards, points
from gin.bots.slots import CardSlot, CardsSlot
from gin.bots.slots import FlatPosition as FlatPosition
from gin.engine.cards import DECK, UNKNOWN, VALUES, Card, Cards

KNOCK = 64
FIRST_OFFER, SECOND_OFFER, MUST_DRAW, MAY_TAKE, DISCARDING = range(5)

# The rules.
LIMIT, GIN_BONUS, UNDERCUT_BONUS, BIG_GIN_EXTRA, TIE_UNDERCUTS, MULTIPLIER = range(6)
# Counts of what the opponent did in earlier hands.
HANDS, SHOWDOWNS, GINS, KNOCKS, LATE_KNOCKS, HIGH_KNOCKS, DECLINED = range(6, 13)
UNTIDY, TAKES, IDLE_TAKES, EARLY_LOW, EARLY_DISCARDS = range(13, 18)
# This hand. SHOWN is the part of HAND that the opponent knows; THEIRS is the reverse.
THIS_HAND = 18
STOCK, PHASE, SEED, MY_TURNS, THEIR_TURNS, THEIR_TAKES, LOW_STARTS = range(THIS_HAND, 25)
FIRST_SET, FIRST_CARD, FIRST_SWAP = 25, 32, 42  # between the last two is a card, or UNKNOWN
HAND, SHOWN, THEIRS, PILE, MY_DISCARDS, THEIR_DISCARDS, PASSED = map(CardsSlot, range(25, 32))
# THEIR_SWAP is the last card that they threw after a take.
TOP, TAKEN, THEIR_TAKEN, THEIR_SWAP = map(CardSlot, range(FIRST_CARD, 36))
RECENT = CardSlot(36)  # their last four discards, newest first
RECENT_PASSES = CardSlot(40)  # the last two cards that they did not take
SWAPS = CardsSlot(FIRST_SWAP)  # for each card, what this seat discarded straight after taking it
SIZE = FIRST_SWAP + 52


def discard_of(answer: int) -> Card:
    return Card(answer % KNOCK)


def unseen(p: FlatPosition) -> Cards:
    return DECK & ~(p[HAND] | p[THEIRS] | p[PILE])


def playable(p: FlatPosition) -> Cards:
    """The cards that may be discarded now."""
    return p[HAND] & ~(1 << p[TAKEN]) if p[TAKEN] >= 0 else p[HAND]


def chance(p: FlatPosition, salt: int, size: int) -> int:
    """A number below `size` that looks random but depends only on the position and the salt."""
    mixed = (p[SEED] + salt * 40503) & 0x7FFFFFFF
    for _ in range(3):
        mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0x7FFFFFFF
    return (mixed >> 7) % size


def _stir(p: FlatPosition, value: int) -> None:
    """Mixes a value into the seed that `chance` uses."""
    p[SEED] = (p[SEED] * 1000003 + value + 1) % 0x7FFFFFFF


def note_deal(p: FlatPosition, hand: Cards, upcard: Card) -> None:
    for slot in range(THIS_HAND, SIZE):
        p[slot] = 0
    for slot in range(FIRST_CARD, FIRST_SWAP):
        p[slot] = UNKNOWN
    p[HAND], p[PILE], p[TOP], p[STOCK] = hand, 1 << upcard, upcard, 31
    _stir(p, hand + upcard)


def note_pass(p: FlatPosition, mine: bool) -> None:
    if not mine:
        p[PASSED] |= 1 << p[TOP]
        p[RECENT_PASSES], p[RECENT_PASSES + 1] = p[TOP], p[RECENT_PASSES]


def note_take(p: FlatPosition, mine: bool) -> None:
    bit = 1 << p[TOP]
    p[PILE] ^= bit
    if mine:
        p[HAND] |= bit
        p[SHOWN] |= bit
        p[TAKEN] = p[TOP]
    else:
        p[THEIRS] |= bit
        p[THEIR_TAKES] += 1
        p[THEIR_TAKEN] = p[TOP]


def note_draw(p: FlatPosition, mine: bool, card: Card) -> None:
    p[STOCK] -= 1
    if mine:
        p[HAND] |= 1 << card
        _stir(p, card)
    else:
        note_pass(p, False)
        p[THEIR_TAKEN] = UNKNOWN


def note_discard(p: FlatPosition, mine: bool, card: Card) -> None:
    bit = 1 << card
    p[PILE] |= bit
    p[TOP] = card
    _stir(p, card)
    if mine:
        p[HAND] ^= bit
        p[SHOWN] &= ~bit
        p[MY_DISCARDS] |= bit
        p[MY_TURNS] += 1
        if p[TAKEN] >= 0:
            p[SWAPS + p[TAKEN]] |= bit
        p[TAKEN] = UNKNOWN
    else:
        p[THEIRS] &= ~bit
        p[THEIR_DISCARDS] |= bit
        p[THEIR_TURNS] += 1
        if p[THEIR_TURNS] <= 3 and VALUES[card] < 9:
            p[LOW_STARTS] += 1
        for age in range(2, -1, -1):
            p[RECENT + age + 1] = p[RECENT + age]
        p[RECENT] = card
        if p[THEIR_TAKEN] >= 0:
            p[THEIR_SWAP] = card


def note_end(p: FlatPosition, shown: Cards, they_knocked: bool) -> None:
    """Adds a finished hand to the opponent's habits. `shown` is empty without a showdown."""
    p[HANDS] += 1
    p[TAKES] += p[THEIR_TAKES]
    p[IDLE_TAKES] += p[THEIR_TAKES] - p[THEIRS].bit_count()
    p[EARLY_LOW] += p[LOW_STARTS]
    p[EARLY_DISCARDS] += min(p[THEIR_TURNS], 3)
    if not shown or not p[THEIR_TURNS]:
        return
    loose = loose_cards(shown, False)
    p[SHOWDOWNS] += 1
    p[IDLE_TAKES] += (loose & p[THEIRS]).bit_count()
    if loose and VALUES[highest(loose)] > VALUES[p[RECENT]]:
        p[UNTIDY] += 1
    if not they_knocked:
        p[DECLINED] += points(loose) <= p[LIMIT]
    elif loose:
        p[KNOCKS] += 1
        p[LATE_KNOCKS] += p[THEIR_TURNS] > 6
        p[HIGH_KNOCKS] += points(loose) > 5
    elif p[LIMIT]:
        p[GINS] += 1


def knock_within(p: FlatPosition, card: Card, most: int) -> int:
    """The answer that discards the card, and knocks if at most `most` deadwood is left."""
    return card + KNOCK if deadwood(p[HAND] ^ 1 << card) <= min(most, p[LIMIT]) else card


def gin_card(hand: Cards, free: Cards) -> Card:
    """One of the free cards whose discard leaves no deadwood, or UNKNOWN."""
    if loose_cards(hand, True):
        return UNKNOWN
    while free:
        card = free.bit_length() - 1
        free ^= 1 << card
        if not loose_cards(hand ^ 1 << card, False):
            return card
    return UNKNOWN
