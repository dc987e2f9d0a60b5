"""Turns a view into a bot's flat position, and the bot's answer back into a move."""

from functools import lru_cache
from typing import Protocol

from gin.bots import position as at
from gin.bots.position import KNOCK, FlatPosition
from gin.engine.cards import NO_CARDS, UNKNOWN, Card, Cards, each, mask_of
from gin.engine.hand import Origin
from gin.engine.melds import least_deadwood
from gin.engine.moves import BIG_GIN, DRAW, PASS, TAKE, Move
from gin.engine.rules import Rules
from gin.engine.seats import Seat
from gin.engine.view import HandView, View


class RuleBot(Protocol):
    """A module that plays by rules of thumb."""

    def takes(self, p: FlatPosition) -> bool: ...

    def discards(self, p: FlatPosition) -> int: ...


def hand_rules(rules: Rules, upcard: Card) -> list[int]:
    """The rules of a hand, as the first slots of a position."""
    big_gin = rules.gin_bonus if rules.big_gin_bonus is None else rules.big_gin_bonus
    return [
        rules.limit(upcard),
        rules.gin_bonus,
        rules.undercut_bonus,
        max(0, big_gin - rules.gin_bonus),
        int(rules.tie_undercuts),
        rules.multiplier(upcard),
    ]


def _note_origin(p: FlatPosition, origin: Origin, seat: Seat, hand: Cards) -> None:
    """Replaces `note_deal` for a hand that was set up, and infers its history from the pile."""
    table, mine, theirs = origin.table, origin.thrown[seat], origin.thrown[1 - seat]
    shown, taken = table.known[seat], table.taken if table.turn == seat else UNKNOWN
    at.note_deal(p, hand, Card(0))
    p[at.TOP] = UNKNOWN
    for card in table.pile:
        if theirs >> card & 1:
            if p[at.TOP] >= 0 and theirs >> p[at.TOP] & 1:  # they took the card that lay between
                p[at.THEIR_SWAP] = card
            at.note_discard(p, False, card)
        else:
            p[at.TOP] = card
            if mine >> card & 1:
                at.note_pass(p, False)
    if taken >= 0 and table.discards:
        at.note_discard(p, False, taken)
    if p[at.THEIR_SWAP] == p[at.RECENT] >= 0 and table.known[1 - seat]:
        p[at.THEIR_TAKEN] = table.known[1 - seat].bit_length() - 1  # which one is not read
    p[at.THEIR_DISCARDS] |= shown if table.discards else 0
    p[at.MY_DISCARDS], p[at.PILE] = mine, mask_of(table.pile)
    p[at.SHOWN], p[at.THEIRS], p[at.TAKEN] = shown, table.known[1 - seat], taken
    p[at.STOCK], p[at.THEIR_TAKES] = table.stock, p[at.THEIRS].bit_count()
    p[at.THEIR_TURNS] = (table.discards + (table.turn == seat)) // 2
    p[at.MY_TURNS] = table.discards - p[at.THEIR_TURNS]


def _follow(p: FlatPosition, hand: HandView) -> None:
    """Writes a hand's rules, its deal and all its moves into the position."""
    table = hand.table
    p[: at.HANDS] = hand_rules(table.rules, table.upcard)
    mine = hand.seat != table.dealer
    if hand.origin:
        _note_origin(p, hand.origin, hand.seat, hand.dealt)
        mine = hand.seat == hand.origin.table.turn
    elif table.rules.eleven_cards:
        at.note_deal(p, hand.dealt, Card(0))
        p[at.PILE], p[at.TOP] = NO_CARDS, UNKNOWN
    else:
        at.note_deal(p, hand.dealt, table.upcard)
    for kind, card, _ in hand.moves:
        if kind == "draw":
            at.note_draw(p, mine, card)
        elif kind == "take":
            at.note_take(p, mine)
        elif kind == "pass":
            at.note_pass(p, mine)
            mine = not mine
        elif kind != "big-gin":
            at.note_discard(p, mine, card)
            mine = not mine


@lru_cache(4)
def _habits(earlier: tuple[HandView, ...]) -> tuple[int, ...]:
    """A position that has only the opponent's habits, counted over these earlier hands."""
    p = FlatPosition([0] * at.SIZE)
    for hand in earlier:
        _follow(p, hand)
        at.note_end(p, hand.shown, hand.table.turn != hand.seat)
    return tuple(p)


def read(view: View, with_habits: bool = False) -> FlatPosition:
    """The view as a flat position. `with_habits` adds what the opponent did in earlier hands."""
    earlier = view.earlier if with_habits else ()
    p, hand, table = FlatPosition(_habits(earlier)), view.hand, view.hand.table
    _follow(p, hand)
    if table.phase == "offer":
        p[at.PHASE] = at.SECOND_OFFER if hand.moves or hand.seat == table.dealer else at.FIRST_OFFER
    elif table.phase == "draw":
        p[at.PHASE] = at.MAY_TAKE if table.may_take else at.MUST_DRAW
    else:
        p[at.PHASE] = at.DISCARDING
    return p


def draw_move(p: FlatPosition, take: bool) -> Move:
    return TAKE if take else PASS if p[at.PHASE] <= at.SECOND_OFFER else DRAW


def discard_move(view: View, answer: int) -> Move:
    """A bot's answer as a move. A knock shows the default melds, or is big gin if that pays."""
    if answer < KNOCK:
        return Move("discard", at.discard_of(answer))
    big_gin = view.rules.big_gin_bonus
    pays = big_gin is not None and big_gin >= view.rules.gin_bonus
    if pays and not least_deadwood(view.hand.cards):
        return BIG_GIN
    return view.hand.check(Move("knock", at.discard_of(answer)))


def with_fiftieth_card(view: View) -> Move | None:
    """The move when the fiftieth card is on offer or taken: take it, and knock with the least."""
    hand = view.hand
    if not hand.table.must_knock:
        return TAKE if hand.table.last_offer else None
    free = each(hand.cards ^ 1 << hand.table.taken)
    return discard_move(view, KNOCK + min(free, key=lambda c: least_deadwood(hand.cards ^ 1 << c)))


def play_by_rule(bot: RuleBot, view: View) -> Move:
    if move := with_fiftieth_card(view):
        return move
    p = read(view)
    if p[at.PHASE] == at.DISCARDING:
        return discard_move(view, bot.discards(p))
    return draw_move(p, p[at.PHASE] != at.MUST_DRAW and bot.takes(p))
