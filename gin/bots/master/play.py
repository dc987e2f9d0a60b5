"""Master's move, worked out in slices."""

from functools import cache
from pkgutil import get_data

from gin.bots import position as at
from gin.bots.master import search, weights
from gin.bots.master.mind import BUFFERS, Mind
from gin.bots.master.network import Network, Run
from gin.bots.master.showing import choose_melds
from gin.bots.position import Position
from gin.bots.reading import discard_move, draw_move, read
from gin.bots.thinking import Thinking
from gin.engine.cards import Card
from gin.engine.moves import DRAW, Move
from gin.engine.view import View


@cache
def networks() -> list[Network]:
    layers = weights.decode(get_data(__package__, "weights.bin") or b"")
    return [Network(each, *shape) for each, shape in zip(layers, weights.SHAPES, strict=True)]


def studied(p: Position) -> Thinking[Mind]:
    belief, value = networks()
    m = Mind(Run(belief), Run(value), *([0] * size for size in BUFFERS))
    yield
    search.study(p, m)
    search.set_ceiling(p, m)
    yield
    return m


def look_ahead(p: Position, m: Mind) -> Thinking[dict[Card, tuple[int, int, int]]]:
    """`search.best_discard` after each card that could be on top of the stock."""
    search.start_looking_ahead(p, m)
    found = {}
    for card in range(52):
        if at.unseen(p) >> card & 1:
            yield
            found[card] = search.rate_drawing(p, m, card)
    return found


def mean(m: Mind, draws: dict[Card, tuple[int, int, int]], part: int) -> int:
    return sum(m.drawn[card] * rated[part] for card, rated in draws.items()) // sum(m.drawn)


def with_melds(view: View, m: Mind, move: Move) -> Move:
    if move.kind != "knock":
        return move
    kept = view.hand.cards ^ 1 << move.card
    return move._replace(melds=choose_melds(kept, view.hand.table.limit, m.loose))


def move_for(view: View, m: Mind, answer: int) -> Move:
    return with_melds(view, m, discard_move(view, answer))


def think(view: View) -> Thinking[Move]:
    p = read(view, with_habits=True)
    if p[at.PHASE] == at.MUST_DRAW:
        return DRAW
    m = yield from studied(p)
    if p[at.PHASE] == at.DISCARDING:
        return move_for(view, m, search.choose_discard(p, m)[0])
    if not search.may_take(p):
        return draw_move(p, False)
    taking = search.rate_taking(p, m)[1]
    yield
    lead = taking - search.rate_declining(p, m)
    if p[at.PHASE] == at.MAY_TAKE and abs(lead) < search.CLOSE_CALL:
        lead = taking - mean(m, (yield from look_ahead(p, m)), 1)
    return draw_move(p, lead > 0)
