"""Luck: what a deal or a draw was worth, less the average of what it could have been.

The same network values both, so luck averages zero whatever that network's errors are.
"""

from gin.bots.master.evaluation import Evaluation, Renaming, dealt_value
from gin.bots.thinking import Thinking
from gin.engine.cards import UNKNOWN, mask_of
from gin.engine.hand import Hand
from gin.engine.seats import Seat
from gin.engine.shuffle import deck_for
from gin.engine.view import View

_SHUFFLES = 4  # each is cut into as many hands as it holds


def deal_luck(view: View) -> Thinking[float]:
    """The worth of a deal, less the mean of others to the same seat with the same upcard."""
    hand, upcard = view.hand, view.hand.table.upcard
    others, names, size = [], Renaming([hand.dealt, mask_of([upcard])]), hand.dealt.bit_count()
    for number in range(_SHUFFLES):
        # Seeded by the deal: a review repeats exactly, and no one sample biases every hand.
        shuffled = deck_for(f"luck-{names.cards(hand.dealt)}", number, Seat(1))
        deck = [card for card in map(names.original, shuffled) if card != upcard]
        for start in range(0, len(deck) - size + 1, size):
            other = hand._replace(dealt=mask_of(deck[start : start + size]))
            others.append((yield from dealt_value(view._replace(hand=other))))
    return (yield from dealt_value(view)) - sum(others) / len(others)


def draw_luck(before: Hand, evaluation: Evaluation, stock_known: bool) -> float:
    """The worth of a draw, less the mean over the real stock or, if unknown, a likely one."""
    stock, worth = before.deck[52 - before.table.stock :], evaluation.after_draw
    if stock_known and UNKNOWN not in stock:
        return worth[stock[0]] - sum(worth[card] for card in stock) / len(stock)
    return worth[stock[0]] - sum(evaluation.beliefs.drawn[card] * worth[card] for card in worth)
