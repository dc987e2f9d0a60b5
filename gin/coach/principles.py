"""The ideas that good players use, each as a test on the position. See docs/principles.md.

A choice between taking and drawing, or knocking and playing on, is settled by a rule, and a later
rule is an exception to those before it. A discard is chosen by a count: each principle adds to a
card's score or takes from it, and the card with the highest score goes.

`gin.text.principles` words each one. Change the words together with the numbers here.
"""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import NamedTuple

from gin.bots import position
from gin.bots.reading import read
from gin.bots.shapes import completers, loose_cards, mates, near, ways
from gin.coach import counts
from gin.coach.principle_codes import PRINCIPLES, Principle
from gin.engine.cards import VALUES, Card, Cards, each, mask_of
from gin.engine.melds import least_deadwood, points_of
from gin.engine.moves import Move
from gin.engine.view import HandView, View

EARLY, LATE = 21, 15  # the hand is early with this much stock or more, and late with this or less


class Count(NamedTuple):
    """What one principle adds to a discard's score, and the cards that it counted."""

    points: int
    cards: Cards


def _unmelded(cards: Cards) -> int:
    return loose_cards(cards, False).bit_count()


def _making_melds(cards: Cards) -> Cards:
    return counts.making_melds(cards, completers(cards))


def going_out(kept: Cards, unseen: Cards, most: int) -> Cards:
    """The unseen cards after which some discard leaves at most this much deadwood."""
    melding, spare = completers(kept), most - points_of(loose_cards(kept, True))
    return mask_of(
        card
        for card in each(unseen if spare > 0 else unseen & melding)
        if (
            points_of(loose_cards(kept | 1 << card, True)) <= most
            if melding >> card & 1
            else VALUES[card] <= spare
        )
    )


@lru_cache(2)
def _unwanted(view: View) -> Cards:
    """The cards that the opponent threw or passed over."""
    history = read(view)
    return history[position.THEIR_DISCARDS] | history[position.PASSED]


def count(view: View, card: Card) -> dict[Principle, Count]:
    """What each principle adds to the score of discarding this card."""
    hand, table = view.hand, view.hand.table
    cards, unseen, kept = hand.cards, hand.unseen, hand.cards ^ 1 << card
    left, broken = least_deadwood(kept), max(0, _unmelded(kept) - _unmelded(cards) + 1)
    # The draws that would make a new meld, and no longer would without this card.
    draws = _making_melds(cards) & ~_making_melds(kept) if counts.draws_left(hand) else Cards(0)
    one_way = max(draws & mates(card), draws & ~mates(card), key=lambda way: way.bit_count())
    each_draw = 4 if VALUES[card] >= 7 else 3
    possible, each_meld = unseen | hand.theirs, 1 if table.stock >= EARLY else 3
    sets, melds = ways(card, possible & mates(card)), ways(card, possible)
    shunned = _unwanted(view) & mates(card) & ~hand.theirs
    future = unseen if counts.draws_left(hand) else Cards(0)
    knocks = going_out(kept, future, table.limit) if left > table.limit > 0 else Cards(0)
    knock_count = 8 if left <= table.limit else min(8, knocks.bit_count())
    gins = going_out(kept, future, 0)
    saved = least_deadwood(cards) - left
    return {
        "keep-melds": Count(min(0, saved) - 4 * broken, cards & ~loose_cards(cards, False)),
        "high-cards": Count(max(0, saved), Cards(0)),
        "partners": Count(-each_draw * one_way.bit_count(), one_way),
        "two-ways": Count(-each_draw * (draws ^ one_way).bit_count(), draws),
        "dead-draws": Count(each_draw * (draws & ~unseen).bit_count(), draws & ~unseen),
        "safe-rank": Count(-each_meld * sets, mates(card) & ~possible),
        "safe-suit": Count(-each_meld * (melds - sets), near(card) & ~mates(card) & ~possible),
        "their-pickups": Count(-4 * (melds - ways(card, unseen)), near(card) & hand.theirs),
        "their-discards": Count(3 * bool(shunned and sets), shunned),
        "knock-cards": Count(knock_count * bool(table.limit), knocks),
        "gin-cards": Count(5 * gins.bit_count(), gins),
    }


def _after_taking(hand: HandView) -> Cards:
    """The ten cards that taking would leave, after the plainest discard."""
    eleven = hand.cards | 1 << hand.table.pile[-1]
    return eleven ^ 1 << counts.plain_discard(eleven, hand.cards, hand.unseen)


def _take_to_meld(hand: HandView) -> bool:
    top = hand.table.pile[-1]
    melds_more = _unmelded(hand.cards | 1 << top) <= _unmelded(hand.cards)
    return melds_more and counts.improves_melds(hand.cards, top)


def _first_upcard(hand: HandView) -> bool:
    if hand.table.phase != "offer" or hand.table.last_offer or _take_to_meld(hand):
        return False
    top = hand.table.pile[-1]
    gained = _making_melds(hand.cards | 1 << top) & ~_making_melds(hand.cards)
    return VALUES[top] <= 4 or gained.bit_count() >= 2


def _take_to_knock(hand: HandView) -> bool:
    table = hand.table
    if table.stock < EARLY or least_deadwood(hand.cards) <= table.limit or _take_to_meld(hand):
        return False
    return least_deadwood(_after_taking(hand)) <= table.limit


def take_rule(hand: HandView, known: Collection[Principle] = PRINCIPLES) -> tuple[Principle, bool]:
    """The rule that decides about the top discard, and whether it says to take it."""
    exceptions: dict[Principle, Callable[[HandView], bool]] = {
        "take-to-knock": _take_to_knock,
        "first-upcard": _first_upcard,
    }
    for principle, applies in exceptions.items():
        if principle in known and applies(hand):
            return principle, True
    return "take-to-meld", _take_to_meld(hand)


def knock_rule(
    view: View, knock: Move, discard: Move, known: Collection[Principle] = PRINCIPLES
) -> tuple[Principle, bool]:
    """The rule that decides between a knock and a discard, and whether it says to knock."""
    hand, rules = view.hand, view.rules
    shown, high_bonus = counts.shown_deadwood(hand, knock), rules.gin_bonus >= 25
    if not shown:
        return "lowest-knock", True
    gins = going_out(counts.kept_by(hand, discard), hand.unseen, 0).bit_count()
    late = hand.table.stock <= LATE
    if "score" in known and rules.target - view.scores[view.seat] <= 10 and not late:
        return "score", True
    if "undercut" in known and late and shown > 5:
        return "undercut", False
    if "play-for-gin" in known and counts.draws_left(hand) and gins >= (2 if high_bonus else 4):
        return "play-for-gin", False
    return "knock-early", True


def margins(view: View, card: Card, other: Card) -> dict[Principle, int]:
    """By how much each principle would rather discard the card than the other one."""
    mine, others = count(view, card), count(view, other)
    found = {principle: mine[principle].points - others[principle].points for principle in mine}
    # The three parts of one count: none of them is a reason if the live draws say otherwise.
    parts: tuple[Principle, ...] = ("partners", "two-ways", "dead-draws")
    live = sum(found[part] for part in parts)
    found["partners"] = min(found["partners"], live)
    found["two-ways"] = live if found["two-ways"] > 0 else 0
    found["dead-draws"] = found["dead-draws"] if live >= 0 else 0
    return found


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
    if counts.is_last_turn(hand) and not view.rules.fiftieth_card:
        return None  # any discard cancels the hand
    found = margins(view, move.card, other.card)
    principle = max(found, key=found.__getitem__)
    return principle if found[principle] > 0 else None
