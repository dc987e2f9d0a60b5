"""The coach's opinion of a position: every legal move, and what the opponent may hold.

It is master's opinion, on the assumption that the opponent is as strong as master. Earlier hands
are not read.
"""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from gin.bots import position as at
from gin.bots.master import ending, memory, search, stakes
from gin.bots.master.features import set_context
from gin.bots.master.inputs import DISCARDED
from gin.bots.master.knock_melds import choose_melds
from gin.bots.master.losses import Worth, below_gin, calibrated
from gin.bots.master.memory import CERTAIN, POINT, Memory
from gin.bots.master.network import ONE
from gin.bots.master.search import KNOCKING, PLAY_ON
from gin.bots.position import FlatPosition
from gin.bots.reading import draw_move, read
from gin.bots.slots import CardSlot, CardsSlot
from gin.bots.thinking import Thinking
from gin.engine.cards import (
    ALL_CARDS,
    NO_CARDS,
    VALUES,
    Card,
    Cards,
    card_of,
    each,
    rank_of,
    suit_of,
)
from gin.engine.errors import IllegalMove
from gin.engine.melds import SUIT, melded, points_of
from gin.engine.moves import DRAW, TAKE, Move
from gin.engine.table import DEAD_STOCK
from gin.engine.view import HandView, View

_SETS = [CardsSlot(slot) for slot in range(at.FIRST_SET, at.FIRST_CARD)]
_CARDS = [CardSlot(slot) for slot in range(at.FIRST_CARD, at.FIRST_SWAP)]


class Option(NamedTuple):
    move: Move  # a knock states the melds that master would show
    points: float  # expected from this hand, doubling included; negative if it loses points
    score: float  # the best move's points, less this one's loss


class Beliefs(NamedTuple):
    """What the opponent is thought to hold and want, as probabilities indexed by card."""

    held: tuple[float, ...]  # the opponent holds it
    loose: tuple[float, ...]  # the opponent holds it as deadwood
    wanted: tuple[float, ...]  # it would be melded if the opponent got it
    fits: tuple[float, ...]  # it could be laid off on the opponent's melds
    drawn: tuple[float, ...]  # it is the top card of the stock; these sum to 1

    @property
    def deadwood(self) -> float:
        """The opponent's expected deadwood."""
        return sum(VALUES[card] * self.loose[card] for card in ALL_CARDS)


class Evaluation(NamedTuple):
    options: tuple[Option, ...]  # every legal move: the best first, then by falling score
    beliefs: Beliefs
    after_draw: dict[Card, float]  # if drawing is legal: expected points after each unseen card
    after_take: Move | None = None  # if taking is best: the best move after that

    @property
    def best(self) -> Move:
        return self.options[0].move

    def option(self, move: Move) -> Option:
        """The option for a legal move, whatever melds it shows."""
        return next(option for option in self.options if option.move[:2] == move[:2])


class Renaming:
    """New names for the suits, so that positions which differ only by suit get the same advice.

    The suits are sorted by what they have in some sets of cards. Master breaks ties by card, and
    rounds as it goes, so it is not quite blind to suits by itself.
    """

    def __init__(self, sets: Sequence[Cards]) -> None:
        parts = [[cards >> 13 * suit & SUIT for cards in sets] for suit in range(4)]
        self._order = sorted(range(4), key=parts.__getitem__)
        firsts = [sorted(parts).index(part) for part in parts]
        # By card, its new name. Suits that nothing tells apart are all read as the first of them.
        self.standing_for = [card_of(rank_of(card), firsts[suit_of(card)]) for card in ALL_CARDS]

    def cards(self, cards: Cards) -> Cards:
        parts = ((cards >> 13 * old & SUIT) << 13 * new for new, old in enumerate(self._order))
        return Cards(sum(parts))

    def card(self, card: Card) -> Card:
        return card_of(rank_of(card), self._order.index(suit_of(card))) if card >= 0 else card

    def original(self, card: Card) -> Card:
        return card_of(rank_of(card), self._order[suit_of(card)])


def _rename(p: FlatPosition) -> Renaming:
    """Renames, in place, all that master reads of the position."""
    singles = [1 << p[slot] if p[slot] >= 0 else NO_CARDS for slot in _CARDS]
    renaming = Renaming([*(p[slot] for slot in _SETS), *singles])
    for cards in _SETS:
        p[cards] = renaming.cards(p[cards])
    for card in _CARDS:
        p[card] = renaming.card(p[card])
    return renaming


def _study(view: View, p: FlatPosition) -> Thinking[Memory]:
    """A memory with the stakes at this score, and the beliefs about the opponent."""
    at_stake = yield from stakes.for_match(p, view.rules, view.standing, view.seat, None)
    return (yield from search.memory_with_beliefs(p, at_stake))


def _beliefs(m: Memory, names: list[Card]) -> Beliefs:
    held, loose, wanted, fits = (
        tuple(kind[name] / CERTAIN for name in names)
        for kind in (m.held, m.loose, m.wanted, m.fits)
    )
    total = sum(m.drawn)
    return Beliefs(held, loose, wanted, fits, tuple(m.drawn[name] / total for name in names))


def _rate_discards(
    view: View, p: FlatPosition, m: Memory, names: list[Card]
) -> Thinking[dict[Move, Worth]]:
    set_context(p, m, DISCARDED, p[at.STOCK])
    rated, rules, hand = {}, view.rules, view.hand
    for move in hand.legal_moves():
        yield
        first, extra = PLAY_ON if move.kind == "discard" else KNOCKING, 0
        if move.kind == "big-gin":
            card = at.gin_card(p[at.HAND], p[at.HAND])
            extra = search.scaled(m, ((rules.big_gin_bonus or 0) - rules.gin_bonus) * POINT)
        else:
            card = names[move.card]
        if move.kind == "knock":
            loose = [m.loose[name] for name in names]
            kept = hand.cards ^ 1 << move.card
            move = move._replace(melds=choose_melds(kept, hand.table.limit, loose))
        left = search.rate(p, m, p[at.HAND] ^ 1 << card, card)
        if first == KNOCKING and not left:
            card = at.gin_card(p[at.HAND], p[at.HAND])  # every gin shows the opponent the same
            search.rate(p, m, p[at.HAND] ^ 1 << card, card)
        rated[move] = Worth(m.out[first] * ONE + extra, search.score(m, first) + extra)
        if first == PLAY_ON and p[at.STOCK] <= DEAD_STOCK:
            rated[move] = Worth(0, 0)  # the hand is cancelled
    return below_gin(hand, rated)


def _rate_draws(
    view: View, p: FlatPosition, m: Memory, every_draw: bool
) -> Thinking[dict[Move, Worth]]:
    yield from search.takes(p, m, every_draw)
    d = m.draw
    declining = Worth(d[memory.DIRECT_POINTS], d[memory.DIRECT])
    if d[memory.CLOSE]:
        declining = Worth(
            search.mean_draw(m, memory.DRAW_POINTS), search.mean_draw(m, memory.DRAW_SCORES)
        )
    rated = {draw_move(p, False): declining}
    if view.hand.table.may_take:
        taking = Worth(d[memory.TAKING_POINTS], d[memory.TAKING])
        # A take that master rules out on principle is not credited with more than its choice.
        rated[TAKE] = taking if search.may_take(p) else taking.capped(declining, 0)
    return rated


def _rate(
    view: View, p: FlatPosition, m: Memory, names: list[Card], every_draw: bool
) -> Thinking[dict[Move, Worth]]:
    if p[at.PHASE] == at.DISCARDING:
        return _rate_discards(view, p, m, names)
    return _rate_draws(view, p, m, every_draw)


def _with_boxes(
    view: View, p: FlatPosition, names: list[Card], rated: dict[Move, Worth]
) -> Thinking[dict[Move, Worth]]:
    """Adds extra boxes to each move's worth to the match. They are not points of this hand."""
    told = yield from stakes.with_boxes(p, view.rules, view.standing, view.seat)
    if told == p:
        return rated
    again = yield from _rate(view, told, (yield from _study(view, told)), names, False)
    scale = stakes.unit_of(told) / stakes.unit_of(p)
    match = {move[:2]: round(worth.match * scale) for move, worth in again.items()}
    return {move: Worth(worth.points, match[move[:2]]) for move, worth in rated.items()}


def _rank(view: View, every_draw: bool) -> Thinking[Evaluation]:
    """The evaluation without `after_take`."""
    if not view.hand.my_turn:
        raise IllegalMove("there is no move to make")
    p = read(view)
    names, scale = _rename(p).standing_for, stakes.unit_of(p) / POINT
    m = yield from _study(view, p)
    if settled := view.hand.table.at_fiftieth_card:
        held, loose = ([kind[name] for name in names] for kind in (m.held, m.loose))
        rated = yield from ending.rate(view, held, loose, stakes.unit_of(p))
    else:
        rated = yield from _rate(view, p, m, names, every_draw)
        rated = yield from _with_boxes(view, p, names, rated)
    last_turn = p[at.PHASE] == at.DISCARDING and p[at.STOCK] <= DEAD_STOCK
    said = calibrated(rated, settled or last_turn)
    best, _ = next(iter(said.values()))
    options = (
        Option(move, points * scale, (best - loss) * scale) for move, (points, loss) in said.items()
    )
    beliefs, after_draw = _beliefs(m, names), {}
    if every_draw and DRAW in rated:
        worths = {card: m.draw[memory.DRAW_POINTS + names[card]] for card in each(view.hand.unseen)}
        shift = said[DRAW][0] - fsum(beliefs.drawn[card] * worths[card] for card in worths)
        after_draw = {card: (worth + shift) * scale for card, worth in worths.items()}
    return Evaluation(tuple(options), beliefs, after_draw)


def evaluate(view: View, every_draw: bool = True) -> Thinking[Evaluation]:
    """Rates every legal move, at the match's score. `every_draw` fills `after_draw`."""
    found = yield from _rank(view, every_draw)
    if found.best != TAKE:
        return found
    taken = view._replace(hand=view.hand.after(TAKE))
    return found._replace(after_take=(yield from _rank(taken, every_draw=False)).best)


def dealt_value(view: View) -> Thinking[float]:
    """The seat's expected points as the view's hand was dealt, before any move."""
    hand, table = view.hand, view.hand.table
    start = HandView.start(table.rules, hand.seat, table.dealer, hand.dealt, table.upcard)
    view = view._replace(hand=start)
    if start.my_turn:
        return (yield from _rank(view, every_draw=False)).options[0].points
    _rename(p := read(view))
    m = yield from _study(view, p)
    search.rate_waiting(p, m)
    return m.out[PLAY_ON] * ONE * stakes.unit_of(p) / POINT


def loss_of(view: View, evaluation: Evaluation, move: Move) -> float:
    """The points that a move gives up, or its cost to the match where that is far more."""
    option = evaluation.option(move)
    loss = evaluation.options[0].score - option.score + _needless(view, option.move, move)
    return round(max(0.0, loss), 1)


def _needless(view: View, rated: Move, played: Move) -> int:
    """What a knock gives away by showing more deadwood than the one that was rated."""
    if played.melds is None or rated.melds is None:
        return 0
    kept = view.hand.cards ^ 1 << played.card
    least, shown = (points_of(kept ^ melded(melds)) for melds in (rated.melds, played.melds))
    lost_gin = view.rules.gin_bonus if shown and not least else 0
    return (max(0, shown - least) + lost_gin) * view.hand.table.multiplier
