"""A player that knows only the course's principles, as the course words them, and no network."""

from collections.abc import Collection

from gin.bots.position import KNOCK
from gin.bots.reading import discard_move, with_fiftieth_card
from gin.coach.principle_codes import PRINCIPLES, Principle
from gin.coach.principles import count, knock_rule, take_rule
from gin.engine.cards import Card, each, rank_of
from gin.engine.melds import least_deadwood
from gin.engine.moves import DRAW, PASS, TAKE, Move
from gin.engine.view import View

FIRST_CHAPTERS = 5  # with fewer it could not finish a hand


def score(view: View, card: Card, known: Collection[Principle] = PRINCIPLES) -> int:
    return sum(part.points for name, part in count(view, card).items() if name in known)


def choose(view: View, known: Collection[Principle] = PRINCIPLES) -> Move:
    """The move by the principles that are known, which include the first chapters."""
    hand, table = view.hand, view.hand.table
    if move := with_fiftieth_card(view):
        return move
    if table.phase != "discard":
        if table.may_take and take_rule(hand, known)[1]:
            return TAKE
        return PASS if table.phase == "offer" else DRAW

    left = {c: least_deadwood(hand.cards ^ 1 << c) for c in each(hand.cards) if c != table.taken}
    lowest = min(left, key=left.__getitem__)
    most = max(left[lowest], least_deadwood(hand.cards))  # any more would break up a meld
    free = [card for card in left if left[card] <= most]
    discard = Move("discard", max(free, key=lambda c: (score(view, c, known), rank_of(c))))
    if left[lowest] > table.limit:
        return discard
    knock = discard_move(view, KNOCK + lowest)
    return knock if knock_rule(view, knock, discard, known)[1] else discard
