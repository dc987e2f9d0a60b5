"""Deals the cards that a player has not seen, in keeping with all that they have.

A hand dealt at random would hold no melds after eight turns, and any knock would beat it. So a
Metropolis walk swaps the cards that the opponent was dealt and drew with those of the stock, and
weighs each deal by the chance that a good player would have made the opponent's moves with it.
"""

from math import exp
from typing import Any

import numpy as np

from gin.bots.shapes import completers, deadwood, loose_cards, points
from gin.engine.cards import DECK, NO_CARDS, UNKNOWN, VALUES, Card, Cards, each, mask_of
from gin.engine.hand import UPCARD
from gin.engine.view import HandView
from tools.training.compiler import unchecked

STEPS = 300  # swaps tried between one deal and the next
_SETTLING = 10  # deals thrown away at the start
PASSED, TOOK, DREW, THREW = range(4)

# A rough likeness of master, from 500 hands of its self-play under the classic rules.
# The log-odds of a discard, for each of these in the hand that it leaves:
_POINT, _OUT, _LOOSE_CARD = -0.38, 1.09, -1.75
# The chance of a take, if the card melds, allows a knock, is a low one that helps, or none of them.
_MELDS, _KNOCKS, _LOW, _OTHER = 0.95, 0.53, 0.25, 0.08
# The chance of not knocking, by loose cards (none to three or more) and then by fours of turns.
_WAITS = (0.001, 0.001, 0.001, 0.51, 0.7, 0.71, 0.17, 0.24, 0.64, 0.02, 0.09, 0.39)
_LIMIT = 10


def _appeal(kept: Cards, gone: Cards) -> float:
    loose = loose_cards(kept, False)
    outs = (completers(loose) & ~gone).bit_count()
    return exp(_POINT * points(loose) + _OUT * outs + _LOOSE_CARD * loose.bit_count())


def _throws(hand: Cards, card: Card, gone: Cards, turn: int) -> float:
    total, left = 0.0, hand
    while left:
        bit = left & -left
        left ^= bit
        total += _appeal(hand ^ bit, gone | hand)
    chance = _appeal(hand ^ 1 << card, gone | hand) / total
    loose = loose_cards(hand ^ 1 << card, False)
    if points(loose) > _LIMIT:
        return chance
    return chance * _WAITS[3 * min(loose.bit_count(), 3) + min(turn // 4, 2)]


def _takes(hand: Cards, card: Card) -> float:
    now, after = deadwood(hand), points(loose_cards(hand | 1 << card, True))
    if after >= now:
        return _OTHER
    if not loose_cards(hand | 1 << card, False) >> card & 1:
        return _MELDS
    return _KNOCKS if after <= _LIMIT < now else _LOW if VALUES[card] <= 3 else _OTHER


def likelihood(cards: list[Card], actions: list[int]) -> float:
    """`cards` begin with the opponent's ten and its draws. An action is `kind * 64 + card`."""
    hand, gone, drawn, turn, chance = NO_CARDS, NO_CARDS, 10, 0, 1.0
    for place in range(10):
        hand |= 1 << cards[place]
    for action in actions:
        kind, card = action // 64, Card(action % 64)
        if kind == DREW:
            hand, drawn = hand | 1 << cards[drawn], drawn + 1
        elif kind == TOOK:
            chance, hand = chance * _takes(hand, card), hand | 1 << card
        elif kind == PASSED:
            chance, gone = chance * (1 - _takes(hand, card)), gone | 1 << card
        elif hand >> card & 1:
            chance *= _throws(hand, card, gone, turn)
            hand, gone, turn = hand ^ 1 << card, gone | 1 << card, turn + 1
        else:
            return 0.0
    return chance


def walk(cards: list[Card], theirs: int, actions: list[int], rolls: list[int]) -> None:
    """The first `theirs` cards are the opponent's. Each step uses three rolls of 30 bits."""
    now = likelihood(cards, actions)
    for step in range(0, len(rolls), 3):
        one, other = rolls[step] % theirs, rolls[step + 1] % len(cards)
        cards[one], cards[other] = cards[other], cards[one]
        then = likelihood(cards, actions)
        if then * (1 << 30) > now * rolls[step + 2]:
            now = then
        else:
            cards[one], cards[other] = cards[other], cards[one]


def _actions(view: HandView) -> list[int]:
    actions, top = [], UNKNOWN
    for seat, kind, card in view.events():
        if seat != view.seat and kind == "draw":
            actions += [PASSED * 64 + top] * (top != UNKNOWN) + [DREW * 64]
        elif seat != view.seat:
            actions.append({"pass": PASSED, "take": TOOK, "discard": THREW}[kind] * 64 + card)
        top = card if kind == "discard" else top
    return actions


class Dealer:
    """Deals the unseen cards for a view under the classic rules, of at most 30 turns."""

    def __init__(self, view: HandView, random: np.random.Generator) -> None:
        self._view, self._random, actions = view, random, _actions(view)
        # A take uses up its turn's place in the stock, as `play_hand` has it on an aligned deck.
        self._deck = np.full(52, UNKNOWN)
        mine, theirs = (10, 0) if view.table.dealer == view.seat else (0, 10)
        self._deck[mine : mine + 10], self._deck[UPCARD] = each(view.dealt), view.table.upcard
        self._theirs = list(range(theirs, theirs + 10))
        place = UPCARD + 1 + ([move.kind for move in view.moves[:2]] == ["pass", "take"])
        for seat, kind, card in view.events():
            if kind == "draw" and seat == view.seat:
                self._deck[place] = card
            elif kind == "draw":
                self._theirs.append(place)
            place += kind == "discard"
        open_places = np.flatnonzero(self._deck == UNKNOWN).tolist()
        self._stock = [place for place in open_places if place not in self._theirs]
        free = DECK & ~mask_of(self._deck.tolist())
        thrown = dict.fromkeys(Card(action % 64) for action in actions if action // 64 == THREW)
        first = [card for card in thrown if free >> card & 1]
        self._cards = np.array([*first, *random.permutation(each(free & ~mask_of(first)))])
        self._actions = np.array(actions, np.int64)
        for _ in range(_SETTLING):
            self.deck()

    def deck(self) -> Any:
        rolls, count = self._random.integers(1 << 30, size=3 * STEPS), len(self._theirs)
        unchecked(walk)(self._cards, count, self._actions, rolls)
        self._deck[self._theirs] = self._cards[:count]
        self._deck[self._stock] = self._random.permutation(self._cards[count:])
        return self._deck.copy()

    @property
    def their_hand(self) -> Cards:
        """The opponent's cards in the last deck that was dealt, as the view stands."""
        had = mask_of(self._cards[: len(self._theirs)].tolist())
        return had & self._view.unseen | self._view.theirs
