"""The ideas that good players use, each as a test on the position.

A choice between taking and drawing, or knocking and playing on, is settled by a rule, and a later
rule is an exception to those before it. A discard is chosen by a count: each principle adds to a
card's score or takes from it, and the card with the highest score goes.

`gin.text.principles` words each one. Change the words together with the numbers here.
"""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from gin.bots import position
from gin.bots.reading import read
from gin.bots.shapes import completers, loose_cards, mates, near, ways
from gin.coach import counts
from gin.coach.principle_codes import PRINCIPLES, Principle
from gin.engine.cards import NO_CARDS, VALUES, Card, Cards
from gin.engine.melds import least_deadwood
from gin.engine.moves import Move
from gin.engine.view import HandView, View

EARLY, LATE = 21, 15  # the hand is early with this much stock or more, and late with this or less
HIGH, LOW = 7, 4  # a card is high from this value up, and low from this down
_SAFETY: tuple[Principle, ...] = ("safe-rank", "safe-suit", "their-pickups", "their-discards")


class Count(NamedTuple):
    """What one principle adds to a discard's score, and the cards that it counted."""

    points: int
    cards: Cards = NO_CARDS


def _unmelded(cards: Cards) -> int:
    return loose_cards(cards, False).bit_count()


@lru_cache(64)
def _making_melds(cards: Cards) -> Cards:
    return counts.making_melds(cards, completers(cards))


def draws_for(cards: Cards, card: Card) -> Cards:
    """The cards, seen or not, that would make a new meld in a hand only while it has this card."""
    return _making_melds(cards) & ~_making_melds(cards ^ 1 << card) & near(card)


@lru_cache(2)
def _unwanted(view: View) -> Cards:
    """The cards that the opponent threw or passed over."""
    history = read(view)
    return (history[position.THEIR_DISCARDS] | history[position.PASSED]) & ~view.hand.theirs


def count(view: View, card: Card) -> dict[Principle, Count]:
    """What each principle adds to the score of discarding this card."""
    hand, table = view.hand, view.hand.table
    cards, unseen, kept = hand.cards, hand.unseen, hand.cards ^ 1 << card
    shed = least_deadwood(cards) - least_deadwood(kept)
    unmelded = max(0, _unmelded(kept) - _unmelded(cards) + 1)

    to_come = unseen if counts.draws_left(hand) else NO_CARDS
    draws, each_draw = draws_for(cards, card) if to_come else NO_CARDS, 3 + (VALUES[card] >= HIGH)
    one_way = max((draws & mates(card)).bit_count(), (draws & ~mates(card)).bit_count())
    knocks = counts.going_out(kept, to_come, table.limit) if table.limit else NO_CARDS
    gins = counts.going_out(kept, to_come, 0)

    possible, each_meld = unseen | hand.theirs, 1 if table.stock >= EARLY else 3
    sets, melds = ways(card, possible & mates(card)), ways(card, possible)
    unwanted = _unwanted(view._replace(earlier=())) & mates(card)
    return {
        "keep-melds": Count(min(0, shed) - 4 * unmelded),
        "high-cards": Count(max(0, shed)),
        "partners": Count(-each_draw * one_way, draws & unseen),
        "two-ways": Count(-each_draw * (draws.bit_count() - one_way), draws & unseen),
        "dead-draws": Count(each_draw * (draws & ~unseen).bit_count(), draws & ~unseen),
        "safe-rank": Count(-each_meld * sets, mates(card) & ~possible),
        "safe-suit": Count(-each_meld * (melds - sets), near(card) & ~mates(card) & ~possible),
        "their-pickups": Count(-4 * (melds - ways(card, unseen)), near(card) & hand.theirs),
        "their-discards": Count(3 * bool(unwanted and sets), unwanted),
        "knock-cards": Count(min(8, knocks.bit_count()), knocks),
        "gin-cards": Count(5 * gins.bit_count(), gins),
    }


def take_rule(hand: HandView, known: Collection[Principle] = PRINCIPLES) -> tuple[Principle, bool]:
    """The rule that decides about the top discard, and whether it says to take it."""
    table, top = hand.table, hand.table.pile[-1]
    cards, eleven = hand.cards, hand.cards | 1 << top
    if _unmelded(eleven) <= _unmelded(cards) and counts.improves_melds(cards, top):
        return "take-to-meld", True
    offered = "first-upcard" in known and table.phase == "offer"
    if offered and (VALUES[top] <= LOW or draws_for(eleven, top).bit_count() >= 2):
        return "first-upcard", True
    return "take-to-meld", False


def knock_rule(
    view: View, knock: Move, discard: Move, known: Collection[Principle] = PRINCIPLES
) -> tuple[Principle, bool]:
    """The rule that decides between a knock and a discard, and whether it says to knock."""
    hand, rules = view.hand, view.rules
    shown, late = counts.shown_deadwood(hand, knock), hand.table.stock <= LATE
    if not shown:
        return "lowest-knock", True
    if "undercut" in known and late and shown > 5:
        return "undercut", False
    one_game = "score" in known and len(view.games) == 1
    need, they_need = (rules.target - view.scores[seat] for seat in (view.seat, 1 - view.seat))
    if one_game and need <= 10 and not late:
        return "score", True
    to_come = hand.unseen if counts.draws_left(hand) else NO_CARDS
    gins = counts.going_out(counts.kept_by(hand, discard), to_come, 0).bit_count()
    if "play-for-gin" in known and gins >= (2 if rules.gin_bonus >= 25 else 4):
        return "play-for-gin", False
    if one_game and they_need <= 10 < need and gins >= 2:
        return "score", False
    return "knock-early", True


def _margins(view: View, card: Card, other: Card) -> dict[Principle, int]:
    """By how much each principle would rather discard the card than the other one.

    A principle is left out where it would be true but mislead.
    """
    mine, others = count(view, card), count(view, other)
    found = {principle: mine[principle].points - others[principle].points for principle in mine}
    if found["keep-melds"] > 0:  # a melded card sheds no deadwood, however high it is
        found["keep-melds"] += max(0, found.pop("high-cards"))
    live, live_other = mine["partners"].cards, others["partners"].cards
    worth = found.pop("partners") + found.pop("two-ways") + found["dead-draws"]
    if live_other.bit_count() > live.bit_count():
        left = live_other & completers(counts.loose(view.hand.cards ^ 1 << card))
        both = left & mates(other) and left & ~mates(other)
        found["two-ways" if both else "partners"] = worth
    if worth < 0 or not mine["dead-draws"].points:
        del found["dead-draws"]
    elif worth and not live:  # a draw that is quite dead is what a player would notice first
        found["dead-draws"] = max(found["dead-draws"], worth + 1)
    safer = sum(found[principle] for principle in _SAFETY) > 0  # in all, and not just one way
    taken = mine["their-pickups"].cards if mine["their-pickups"].points else NO_CARDS
    misleading: dict[Principle, object] = {
        "safe-rank": not safer or taken & mates(card),
        "safe-suit": not safer or taken & ~mates(card),
        "their-pickups": not safer,
        "their-discards": not safer or taken & mates(card),
    }
    return {principle: found[principle] for principle in found if not misleading.get(principle)}


def favouring(view: View, move: Move, other: Move) -> Principle | None:
    """The principle that most favours one legal move over another. None if none does."""
    hand, kinds = view.hand, {move.kind, other.kind}
    if move == other or hand.table.last_offer:
        return None
    if hand.table.phase != "discard":
        principle, take = take_rule(hand)
        return principle if take == (move.kind == "take") else None
    if "discard" not in kinds:
        lower = counts.shown_deadwood(hand, move) < counts.shown_deadwood(hand, other)
        return "lowest-knock" if lower else None
    if kinds != {"discard"}:
        knocking = move.kind != "discard"
        principle, knock = knock_rule(view, *((move, other) if knocking else (other, move)))
        return principle if knock == knocking else None
    if counts.is_last_turn(hand):
        return None  # no turn follows, so there is nothing to count
    margins = _margins(view, move.card, other.card)
    principle = max(margins, key=margins.__getitem__)
    return principle if margins[principle] > 0 else None
