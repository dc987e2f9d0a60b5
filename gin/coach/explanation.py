"""Decides what a hint will say. `gin.text.hint` then has only to find the sentences for it."""

from typing import Literal, NamedTuple

from gin.bots.master.evaluation import Evaluation
from gin.bots.shapes import completers, mates, near, ways
from gin.coach import counts
from gin.coach.principle_codes import Principle
from gin.coach.principles import EARLY, HIGH, LOW, count, draws_for, favouring, take_rule
from gin.engine.cards import NO_CARDS, UNKNOWN, VALUES, Card, Cards, each, mask_of
from gin.engine.melds import best_melds, is_set, least_deadwood
from gin.engine.moves import Move
from gin.engine.view import HandView, View

HintVerdict = Literal["forced", "close", "explained", "judgement"]
# Each is one sentence of gin.text.hint.
ReasonName = Literal[
    "must-knock", "both-passed", "same-move", "any-discard-cancels", "same-gin", "big-gin",
    "last-take", "last-pass", "last-discard",
    "makes-set", "makes-run", "extends", "gives-gin", "low-upcard", "upcard-partner",
    "no-meld", "only-partner", "only-low", "only-knock", "only-swap",
    "melded", "high-alone", "high", "partners", "two-ways", "dead", "half-dead",
    "no-set", "fewer-sets", "no-run", "fewer-runs", "edge", "picked-up", "unwanted",
    "knock-cards", "gin-cards", "both-high", "both-alone", "same-draws",
    "gin", "lower", "same-knock", "early", "few-gins", "last-turn", "near-target",
    "for-gin", "undercut", "cancel", "behind",
    "close", "judgement", "judged-take", "judged-take-knock", "judged-swap", "judged-decline",
    "judged-discard", "judged-gin", "judged-wait", "judged-knock", "judged-knocks",
]  # fmt: skip
# What to call the other move. "wait" is a discard in place of a knock, and "melds" is the best
# knock with other melds shown.
Alternative = Literal["take", "draw", "pass", "discard", "wait", "knock", "melds", "gin", "big-gin"]

# A second sentence: it is close; the discard breaks a meld; the rules pay extra boxes; or the
# move that follows a take.
Sequel = Literal["close", "breaks-meld", "boxes", "then"]


class Reason(NamedTuple):
    """One sentence, with what it names."""

    name: ReasonName
    card: Card = UNKNOWN  # the top discard, or the card that the other move would throw
    mine: Cards = NO_CARDS  # the cards in the hand that go with it
    others: Cards = NO_CARDS  # cards that were seen, or are waited for
    number: int = 0


class Explanation(NamedTuple):
    reason: Reason
    then: Move | None  # after a take: what the next hint will advise
    sequel: Sequel | None
    alternative: Alternative

    @property
    def named(self) -> Cards:
        """The cards that the reason names, to be lit wherever they show."""
        return mask_of([self.reason.card]) | self.reason.mine | self.reason.others


def explain(
    view: View, evaluation: Evaluation, against: Move | None, verdict: HintVerdict
) -> tuple[Principle | None, Explanation]:
    """The principle behind the best move, and what to say. `against` is None if it is forced."""
    hand, best, then = view.hand, evaluation.best, evaluation.after_take
    other, reason = against or best, _special(hand, best, against)
    principle: Principle | None = None
    sequel = None
    if then and then.kind != "discard" and not least_deadwood(_kept_after_taking(hand, then)):
        principle, reason = "take-to-meld", Reason("gives-gin", hand.table.pile[-1])
    if not reason and verdict == "close" and best.kind == other.kind:
        principle, reason = _equal(hand, best, other)
    if not reason:
        principle = None if verdict == "judgement" else favouring(view, best, other)
        if principle:
            reason = _by_principle(view, principle, best, other, then)
        if not reason:
            principle, reason = None, _without_principle(hand, best, other, then, verdict)
        sequel = _sequel(hand, best, other, verdict)
    # The lists are cut short so that a headline keeps to 25 words.
    reason = reason._replace(mine=_first(3, reason.mine), others=_first(5, reason.others))
    return principle, Explanation(reason, then, sequel, _alternative(hand, best, other))


def _sequel(hand: HandView, best: Move, other: Move, verdict: HintVerdict) -> Sequel | None:
    if verdict == "close":
        return "close"
    if hand.table.phase != "discard":
        return "then" if best.kind == "take" else None
    rules, waits = hand.table.rules, best.kind == "discard"
    if (
        waits != (other.kind == "discard")
        and rules.box_bonus
        and (rules.gin_boxes or rules.undercut_boxes)
    ):
        return "boxes"
    breaks = waits and least_deadwood(counts.kept_by(hand, best)) > least_deadwood(hand.cards)
    return "breaks-meld" if breaks and not counts.is_last_turn(hand) else None


def _first(most: int, cards: Cards) -> Cards:
    return mask_of(each(cards)[:most])


def _special(hand: HandView, best: Move, against: Move | None) -> Reason | None:
    """The reason for a case that has a sentence of its own whatever the loss is, or None."""
    table = hand.table
    if against is None:
        return Reason("must-knock") if table.must_knock else Reason("both-passed", table.pile[-1])
    if against == best:
        return Reason("same-move")
    if best.kind != against.kind:
        return None
    if best.kind == "discard" and counts.is_last_turn(hand) and not table.rules.fiftieth_card:
        return Reason("any-discard-cancels")
    both_gin = counts.is_gin(hand, best) and counts.is_gin(hand, against)
    return Reason("same-gin") if both_gin else None


def _equal(hand: HandView, best: Move, against: Move) -> tuple[Principle | None, Reason | None]:
    """What makes two knocks or two discards about equally good, if they are much alike."""
    card, other = best.card, against.card
    if best.kind == "knock":
        shown = counts.shown_deadwood(hand, best)
        same = card != other and shown == counts.shown_deadwood(hand, against)
        return ("lowest-knock", Reason("same-knock", other, number=shown)) if same else (None, None)
    melded = (1 << card | 1 << other) & ~counts.loose(hand.cards)
    if melded or abs(VALUES[card] - VALUES[other]) > 1:
        return None, None
    draws = {_waiting(hand.cards, c, hand.unseen)[1].bit_count() for c in (card, other)}
    if len(draws) > 1 or not counts.draws_left(hand):
        return None, None
    if draws != {0}:
        return "partners", Reason("same-draws", other)
    if min(VALUES[card], VALUES[other]) >= HIGH:
        return "high-cards", Reason("both-high", other)
    return "partners", Reason("both-alone", other)


def _by_principle(
    view: View, principle: Principle, best: Move, other: Move, then: Move | None
) -> Reason | None:
    if then:
        return _for_taking(view.hand, principle, then)
    if view.hand.table.phase != "discard":
        return _for_declining(view.hand)
    if best.kind == other.kind == "discard":
        return _for_discard(view, principle, best.card, other.card)
    return _for_knocking_or_not(view, principle, best, other)


def _meld_with(cards: Cards, card: Card) -> Cards:
    """The other cards of the meld that holds this card, nearest first if there are many."""
    meld = next((meld for meld in best_melds(cards) if meld >> card & 1), 1 << card) ^ 1 << card
    return mask_of(sorted(each(meld), key=lambda other: abs(other - card))[:3])


def _waiting(cards: Cards, card: Card, unseen: Cards) -> tuple[Cards, Cards]:
    """The cards of a hand that are one draw from a meld with this card, and those draws."""
    partners = draws = NO_CARDS
    loose, gains = counts.loose(cards), draws_for(cards, card) & unseen
    for partner in each(near(card) & cards):
        # A partner that is melded already counts only where something would be gained.
        live = unseen if loose >> partner & 1 else gains & ~completers(loose | 1 << card)
        if found := completers(1 << card | 1 << partner) & live:
            partners, draws = partners | 1 << partner, draws | found
    return partners, draws


def _kept_after_taking(hand: HandView, then: Move) -> Cards:
    return counts.kept_by(hand._replace(cards=hand.cards | 1 << hand.table.pile[-1]), then)


def _for_taking(hand: HandView, principle: Principle, then: Move) -> Reason | None:
    """The reason to take, in terms of the cards kept after `then`. None if they do not show it."""
    top = hand.table.pile[-1]
    kept = _kept_after_taking(hand, then)
    if principle == "first-upcard":
        if partners := _waiting(kept, top, hand.unseen)[0]:
            return Reason("upcard-partner", top, partners)
        return Reason("low-upcard", top) if VALUES[top] <= LOW else None
    if not (meld := _meld_with(kept, top)):
        return None
    if meld.bit_count() > 2 and not meld & counts.loose(hand.cards):
        return Reason("extends", top, meld)
    return Reason("makes-set" if is_set(meld | 1 << top) else "makes-run", top, meld)


def _for_declining(hand: HandView) -> Reason:
    """The reason not to take the top discard, which names what is tempting about it."""
    cards, top, limit = hand.cards, hand.table.pile[-1], hand.table.limit
    eleven = cards | 1 << top
    if completers(cards) >> top & 1:
        return Reason("only-swap", top)
    if least_deadwood(cards) > limit and counts.going_out(cards, 1 << top, limit):
        return Reason("only-knock", top)
    if partners := _waiting(eleven, top, hand.unseen)[0] & counts.loose(cards):
        return Reason("only-partner", top, partners)
    return Reason("only-low" if VALUES[top] < LOW else "no-meld", top)


def _for_discard(view: View, principle: Principle, card: Card, other: Card) -> Reason | None:
    hand, mine, others = view.hand, count(view, card), count(view, other)
    cards, kept = hand.cards, hand.cards ^ 1 << card
    seen, points = mine[principle].cards, mine[principle].points
    live, waited = _waiting(cards, card, hand.unseen)[1], others[principle].cards
    match principle:
        case "keep-melds":
            return Reason("melded", other, meld) if (meld := _meld_with(kept, other)) else None
        case "high-cards":
            # Only a loose card counts its face value.
            loose = counts.loose(cards) >> other & 1
            alone = loose and not live and VALUES[card] > VALUES[other]
            return Reason("high-alone" if alone else "high", other)
        case "partners" | "two-ways":
            partners, waited = _waiting(kept, other, hand.unseen)
            free = partners & counts.loose(kept)
            if principle == "two-ways" and free & mates(other) and free & ~mates(other):
                return Reason("two-ways", other, free & mates(other), free & ~mates(other))
            return Reason("partners", other, partners, waited) if partners else None
        case "dead-draws":
            pairs = (1 << card | 1 << partner for partner in each(near(card) & cards))
            alive = any(completers(pair) & hand.unseen for pair in pairs)
            return Reason("half-dead" if alive else "dead", others=seen)
        case "safe-rank":
            return Reason("fewer-sets" if points else "no-set", other, others=seen)
        case "safe-suit":
            below, above = each(seen & (1 << card) - 1), each(seen >> card << card)
            if blockers := mask_of(below[-1:] + above[:1]):
                return Reason("fewer-runs" if points else "no-run", other, others=blockers)
            return Reason("edge", other)
        case "their-pickups":
            possible = hand.unseen | hand.theirs
            melds = ways(other, possible)
            taken = mask_of(c for c in each(waited) if ways(other, possible ^ 1 << c) < melds)
            return Reason("picked-up", other, others=taken)
        case "their-discards":
            return Reason("unwanted", others=seen)
        case "gin-cards":
            return Reason("gin-cards", other, others=seen & ~waited)
    return Reason("knock-cards", other)


def _for_knocking_or_not(view: View, principle: Principle, best: Move, other: Move) -> Reason:
    hand, last_turn = view.hand, counts.is_last_turn(view.hand)
    if best.kind == "discard":
        if principle == "undercut":
            shown = counts.shown_deadwood(hand, other)
            return Reason("cancel" if last_turn else "undercut", number=shown)
        gins = counts.going_out(counts.kept_by(hand, best), hand.unseen, 0)
        return Reason("behind" if principle == "score" else "for-gin", others=gins)
    shown = counts.shown_deadwood(hand, best)
    if principle == "lowest-knock":
        gin: ReasonName = "big-gin" if best.kind == "big-gin" else "gin"
        return Reason("lower" if shown else gin, number=shown)
    if principle == "score":
        return Reason("near-target", number=view.rules.target - view.scores[view.seat])
    if last_turn:
        return Reason("last-turn")
    return Reason("early" if hand.table.stock >= EARLY else "few-gins", number=shown)


def _without_principle(
    hand: HandView, best: Move, other: Move, then: Move | None, verdict: HintVerdict
) -> Reason:
    """The reason where no principle applies: what can be seen, or else the coach's judgement."""
    if verdict == "close":
        return Reason("close")
    if verdict == "explained":
        if hand.table.last_offer:
            return Reason("last-take" if then else "last-pass")
        if best.kind == "big-gin":
            return Reason("big-gin")
        if best.kind == other.kind == "discard" and counts.is_last_turn(hand):
            return Reason("last-discard", other.card)
    if then:
        top, kept = hand.table.pile[-1], _kept_after_taking(hand, then)
        if then.kind == "knock":
            return Reason("judged-take-knock", top, number=least_deadwood(kept))
        if meld := _meld_with(kept, top):
            return Reason("judged-swap", top, meld)
        if partners := _waiting(kept, top, hand.unseen)[0]:
            return Reason("judged-take", top, partners)
    elif best.kind in ("draw", "pass") and take_rule(hand)[1]:
        return Reason("judged-decline", hand.table.pile[-1])
    elif best.kind == other.kind == "discard":
        return Reason("judged-discard", other.card)
    elif best.kind == "discard":
        gins = counts.going_out(counts.kept_by(hand, best), hand.unseen, 0)
        for_gin = gins.bit_count() > 1 and counts.draws_left(hand)
        return Reason("judged-gin", others=gins) if for_gin else Reason("judged-wait")
    elif best.kind == "knock" and other.kind == "discard":
        return Reason("judged-knock")
    elif best.kind == other.kind and best.card != other.card:
        return Reason("judged-knocks", other.card)
    return Reason("judgement")


def _alternative(hand: HandView, best: Move, other: Move) -> Alternative:
    if other.kind == "discard" and best.kind != "discard" and not counts.is_last_turn(hand):
        return "wait"
    if other.kind == "knock" and other[:2] == best[:2]:
        return "melds"
    return "gin" if other.kind == "knock" and counts.is_gin(hand, other) else other.kind
