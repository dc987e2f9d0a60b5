"""Chooses master's move, pausing often so that the page can respond."""

from functools import lru_cache

from gin.bots import position as at
from gin.bots.master import ending, search
from gin.bots.master.knock_melds import choose_melds
from gin.bots.master.memory import Memory
from gin.bots.master.stakes import for_match, for_points, unit_of, with_boxes
from gin.bots.position import FlatPosition
from gin.bots.reading import discard_move, draw_move, read
from gin.bots.thinking import Thinking
from gin.engine.moves import DRAW, Move
from gin.engine.view import View


@lru_cache(8)
def _fresh_worth(rules_and_habits: tuple[int, ...], strong: bool) -> int:
    p = FlatPosition([*rules_and_habits, *[0] * (at.SIZE - len(rules_and_habits))])
    return search.rate_fresh_deal(p, search.new_memory(for_points(p, strong)))


def _edge(p: FlatPosition) -> Thinking[int]:
    """How much more a hand is worth against this opponent than against a strong one."""
    worth = _fresh_worth(tuple(p[: at.THIS_HAND]), False)
    yield
    return worth - _fresh_worth(tuple(p[: at.HANDS]), True)


def _move_for(view: View, m: Memory, answer: int) -> Move:
    move = discard_move(view, answer)
    if move.kind != "knock":
        return move
    kept = view.hand.cards ^ 1 << move.card
    return move._replace(melds=choose_melds(kept, view.hand.table.limit, m.loose))


def think(view: View) -> Thinking[Move]:
    p = read(view, with_habits=True)
    if p[at.PHASE] == at.MUST_DRAW:
        return DRAW
    if view.hand.table.at_fiftieth_card:
        m = yield from search.memory_with_beliefs(p, for_points(p))
        return ending.best_of((yield from ending.rate(view, m.held, m.loose, unit_of(p))))
    edge = yield from _edge(p)
    p = yield from with_boxes(p, view.rules, view.standing, view.seat)
    stakes = yield from for_match(p, view.rules, view.standing, view.seat, edge)
    m = yield from search.memory_with_beliefs(p, stakes)
    if p[at.PHASE] == at.DISCARDING:
        return _move_for(view, m, search.choose_discard(p, m)[0])
    return draw_move(p, (yield from search.takes(p, m)))
