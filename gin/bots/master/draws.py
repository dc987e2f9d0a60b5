"""Whether to take the top discard: the one policy of master, expert, the coach and the trainer.

Call `weigh`, then `try_draw` until it returns False, then `lead`. It comes in steps because
the page must pause between them, and compiled code cannot.
"""

from gin.bots import position as at
from gin.bots.master import search
from gin.bots.master.memory import (
    ANSWER,
    CLOSE,
    DIRECT,
    DIRECT_POINTS,
    DRAW_POINTS,
    DRAW_SCORES,
    NEXT_DRAW,
    POINT,
    TAKING,
    TAKING_POINTS,
    Memory,
)
from gin.bots.master.network import ONE
from gin.bots.position import FlatPosition, gin_card
from gin.engine.cards import Card

CLOSE_CALL = 3 * POINT // 2  # a decision closer than this is settled by looking ahead


def may_take(p: FlatPosition) -> bool:
    """Whether master considers a take. To avoid endless swaps, it retakes a card only for gin."""
    if p[at.PHASE] == at.MUST_DRAW:
        return False
    top = 1 << p[at.TOP]
    return not p[at.MY_DISCARDS] & top or gin_card(p[at.HAND] | top, p[at.HAND]) >= 0


def weigh(p: FlatPosition, m: Memory, close_call: int, every_draw: bool) -> None:
    """Rates both moves directly. Draws are left to try in a close call, or for `every_draw`."""
    d, phase = m.draw, p[at.PHASE]
    d[DIRECT] = search.rate_declining(p, m)
    d[DIRECT_POINTS] = m.out[search.PLAY_ON] * ONE
    if phase != at.MUST_DRAW:
        d[ANSWER], d[TAKING], d[TAKING_POINTS] = search.rate_taking(p, m)
    d[CLOSE] = phase == at.MAY_TAKE and may_take(p) and abs(d[TAKING] - d[DIRECT]) < close_call
    d[NEXT_DRAW] = 52
    if d[CLOSE] or (every_draw and phase >= at.MUST_DRAW):
        search.start_looking_ahead(p, m)
        d[NEXT_DRAW] = 0


def try_draw(p: FlatPosition, m: Memory) -> bool:
    """Rates one more card that could be on top of the stock. False if none was left."""
    d, hidden = m.draw, at.unseen(p)
    for card in range(d[NEXT_DRAW], 52):
        if hidden >> card & 1:
            _, score, points = search.rate_drawing(p, m, Card(card))
            d[DRAW_SCORES + card], d[DRAW_POINTS + card] = score, points
            d[NEXT_DRAW] = card + 1
            return True
    return False


def mean(m: Memory, first: int) -> int:
    """The mean of DRAW_SCORES or DRAW_POINTS over the possible draws, once all are tried."""
    total = weight = 0
    for card in range(52):
        total += m.drawn[card] * m.draw[first + card]
        weight += m.drawn[card]
    return total // weight


def lead(p: FlatPosition, m: Memory) -> int:
    """How much better it is to take than to decline. The card is taken if this is above 0."""
    if not may_take(p):
        return 0
    return m.draw[TAKING] - (mean(m, DRAW_SCORES) if m.draw[CLOSE] else m.draw[DIRECT])
