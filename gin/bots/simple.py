"""The baseline yardstick: melds what it can and knocks at once."""

from gin.engine.melds import least_deadwood, meldable
from gin.engine.moves import TAKE, Move
from gin.engine.view import View


def choose(view: View) -> Move:
    hand = view.hand
    legal = hand.legal_moves()
    if hand.table.phase != "discard":
        top = 1 << hand.table.pile[-1]
        return TAKE if TAKE in legal and meldable(hand.cards | top) & top else legal[-1]
    options = [move for move in legal if move.kind != "big-gin"]
    best = min(options, key=lambda m: (least_deadwood(hand.cards ^ 1 << m.card), m.kind != "knock"))
    return hand.check(best)
