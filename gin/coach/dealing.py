"""Deals the cards that a position leaves unknown, so that it can be played on."""

from math import exp
from random import Random

from gin.bots.master.evaluation import Beliefs
from gin.bots.thinking import Thinking
from gin.engine.cards import Cards, each, mask_of
from gin.engine.match import Match
from gin.engine.melds import least_deadwood
from gin.engine.position import Position

_SWAPS = 1500
_SPREAD = 5  # points: a hand that much further from the likely deadwood is 1/e as likely


def deal_the_rest(position: Position, beliefs: Beliefs, chance: Random) -> Thinking[Match]:
    """A match from the position, in which the opponent has a plausible hand for its stage.

    Random cards would be as poor as a fresh deal. So cards are swapped in and out (Metropolis),
    in favour of those that they likely hold and of the deadwood that they likely have.
    """
    cards, hidden = each(position.unseen), 10 - position.theirs.bit_count()
    chance.shuffle(cards)
    # The first upcard has been in the pile, so it cannot be in the stock.
    cards.sort(key=lambda card: card != position.upcard)
    first, end = position.forgotten, position.forgotten + hidden
    fixed = int(cards[0] == position.upcard)
    inside = range(max(first, fixed), end)
    outside = [place for place in range(fixed, len(cards)) if not first <= place < end]
    likely = beliefs.deadwood
    odds = [(held + 0.001) / (1.001 - held) for held in beliefs.held]

    def plausible(hand: Cards) -> float:
        return exp(-abs(least_deadwood(hand) - likely) / _SPREAD)

    hand = position.theirs | mask_of(cards[first:end])
    for _ in range(_SWAPS if inside else 0):
        yield
        one, other = chance.choice(inside), chance.choice(outside)
        swapped = hand ^ 1 << cards[one] | 1 << cards[other]
        threshold = chance.random() * odds[cards[one]] * plausible(hand)
        if threshold < odds[cards[other]] * plausible(swapped):
            hand, cards[one], cards[other] = swapped, cards[other], cards[one]
    return position.dealt(cards)
