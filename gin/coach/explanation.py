"""Decides what a hint will say. `gin.text.hint` then has only to find the sentences for it."""

from typing import Literal, NamedTuple

from gin.coach import counts
from gin.coach.facts import Fact, situation_of
from gin.engine.cards import NO_CARDS, Cards
from gin.engine.melds import best_melds
from gin.engine.moves import Move
from gin.engine.view import HandView

# Cases that need a sentence of their own, whatever the facts and the loss are.
Special = Literal["must-knock", "both-passed", "same-move", "any-discard-cancels", "same-gin"]
# What the best move does that the other does not. "knocks" is one knock against another.
Choice = Literal["take", "decline", "discard", "gin", "knocks", "knock", "wait", "last-card"]
# What to call the other move. "wait" is a discard in place of a knock, and "melds" is the best
# knock with other melds shown.
Alternative = Literal["take", "draw", "pass", "discard", "wait", "knock", "melds", "gin", "big-gin"]

_WORTH_SAYING = 0.25  # points, for a second fact
_ALIKE = (("feeds", "wanted"), ("melded", "outs", "new-meld", "gin-outs", "knock-outs"))


class Explanation(NamedTuple):
    special: Special | None
    facts: list[Fact]  # the main reason, and perhaps its price or a second reason
    choice: Choice
    alternative: Alternative
    meld: Cards  # before a draw: the player's cards that would meld with the top discard
    last_turn: bool
    no_draw_follows: bool  # the dealer's pass leaves their cards as they are


def explain(hand: HandView, best: Move, against: Move | None, facts: list[Fact]) -> Explanation:
    """`against` is None if the move is forced. `facts` are for either move, weightiest first."""
    other = against or best
    return Explanation(
        _special(hand, best, against),
        _main_facts(best, facts),
        _choice(hand, best, other),
        _alternative(hand, best, other),
        NO_CARDS if hand.table.phase == "discard" else _meld_with_top(hand),
        counts.is_last_turn(hand),
        hand.table.phase == "offer" and hand.seat == hand.table.dealer,
    )


def _special(hand: HandView, best: Move, against: Move | None) -> Special | None:
    if against is None:
        return "must-knock" if hand.table.must_knock else "both-passed"
    if against == best:
        return "same-move"
    if best.kind != against.kind:
        return None
    if best.kind == "discard" and counts.is_last_turn(hand) and not hand.table.rules.fiftieth_card:
        return "any-discard-cancels"
    return "same-gin" if counts.is_gin(hand, best) and counts.is_gin(hand, against) else None


def _main_facts(best: Move, facts: list[Fact]) -> list[Fact]:
    reasons = [fact for fact in facts if fact.favours_best]
    if not reasons:
        return []
    lead = reasons[0]
    # Outs that have become a meld are no loss.
    spent = "outs-after" if lead.name == "meld-share" and best.kind == "take" else None
    others = [fact for fact in facts if fact is not lead and fact.points >= _WORTH_SAYING]
    costs = [fact for fact in others if not fact.favours_best and fact.name != spent]
    if not costs or costs[0].points <= lead.points:
        return [lead, *costs[:1]]
    # Beside a greater price, the lead reason alone would seem to argue for the other move.
    alike = next((names for names in _ALIKE if lead.name in names), ())
    return [lead, *[fact for fact in others if fact.favours_best and fact.name not in alike][:1]]


def _choice(hand: HandView, best: Move, other: Move) -> Choice:
    kinds = {best.kind, other.kind}
    if situation_of(hand, best, other) == "last-card":
        return "last-card"
    if hand.table.phase != "discard":
        return "take" if best.kind == "take" else "decline"
    if kinds == {"discard"}:
        return "discard"
    if counts.is_gin(hand, best):
        return "gin"
    if "discard" not in kinds:
        return "knocks"
    return "knock" if best.kind == "knock" else "wait"


def _alternative(hand: HandView, best: Move, other: Move) -> Alternative:
    if other.kind == "discard" and best.kind != "discard" and not counts.is_last_turn(hand):
        return "wait"
    if other.kind == "knock" and other[:2] == best[:2]:
        return "melds"
    return "gin" if other.kind == "knock" and counts.is_gin(hand, other) else other.kind


def _meld_with_top(hand: HandView) -> Cards:
    top = hand.table.pile[-1]
    melds = best_melds(hand.cards | 1 << top)
    return next((meld & hand.cards for meld in melds if meld >> top & 1), NO_CARDS)
