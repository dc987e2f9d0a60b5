"""A strong, quick player with human limits.

It has master's eye for a hand, but cannot tell close discards apart, does not look ahead,
ignores the opponent's style and the match score, and never passes up a knock.
"""

from gin.bots import position as at
from gin.bots.master import ending, search
from gin.bots.master.features import set_context
from gin.bots.master.inputs import DISCARDED
from gin.bots.master.memory import POINT, Memory
from gin.bots.master.stakes import for_points
from gin.bots.position import KNOCK, FlatPosition
from gin.bots.reading import discard_move, draw_move, read, with_fiftieth_card
from gin.bots.shapes import deadwood
from gin.bots.thinking import Thinking
from gin.engine.cards import ALL_CARDS, UNKNOWN, Card
from gin.engine.moves import DRAW, Move
from gin.engine.view import View

BLUR = 5  # points: discards that are nearer than this may be confused


def tidiest(p: FlatPosition) -> Card:
    """The discard that leaves the least deadwood."""
    free, best, least = at.playable(p), UNKNOWN, 1000
    for card in ALL_CARDS:
        if free >> card & 1 and deadwood(p[at.HAND] ^ 1 << card) < least:
            best, least = card, deadwood(p[at.HAND] ^ 1 << card)
    return best


def takes(p: FlatPosition, m: Memory) -> bool:
    search.weigh_take(p, m, 0, False)  # no call is close enough to look ahead
    return search.take_lead(p, m) > 0


def discards(p: FlatPosition, m: Memory, blur: int) -> int:
    answer = at.knock_within(p, tidiest(p), p[at.LIMIT])
    if answer >= KNOCK:
        return answer
    set_context(p, m, DISCARDED, p[at.STOCK])
    options, most = search.candidates(p[at.HAND], at.playable(p), p[at.STOCK]), search.WORST
    for card in ALL_CARDS:
        if options >> card & 1:
            search.rate(p, m, p[at.HAND] ^ 1 << card, card)
            value = search.score(m, search.PLAY_ON) + at.chance(p, card, blur * POINT)
            if value > most:
                answer, most = card, value
    return answer


def think(view: View) -> Thinking[Move]:
    p = read(view)
    if p[at.PHASE] == at.MUST_DRAW:
        return DRAW
    if move := with_fiftieth_card(view):
        return move
    m = yield from search.memory_with_beliefs(p, for_points(p))
    if view.hand.table.at_fiftieth_card and at.knock_within(p, tidiest(p), p[at.LIMIT]) < KNOCK:
        return ending.best_of((yield from ending.rate(view, m.held, m.loose, 1, for_match=False)))
    if p[at.PHASE] == at.DISCARDING:
        return discard_move(view, discards(p, m, BLUR))
    return draw_move(p, takes(p, m))
