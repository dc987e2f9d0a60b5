"""Measures two moves, and weighs how much each difference matters. See docs/api.md."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from gin.bots.master.evaluation import Beliefs
from gin.coach import counts, estimates
from gin.coach.estimates import amount, chance
from gin.coach.fitted import WEIGHTS
from gin.engine.cards import Card, Cards, each
from gin.engine.melds import least_deadwood
from gin.engine.moves import Move
from gin.engine.view import HandView, View

FactName = Literal[
    "deadwood", "melded", "outs", "gin-outs", "knock-outs", "new-meld", "feeds", "wanted",
    "meld-share", "knock-share", "gin-share", "deadwood-after", "outs-after", "revealed", "offered",
    "win", "undercut", "gin", "beaten", "undercut-them", "their-deadwood",
    "reach-target", "they-reach-target", "deadwood-shown", "layoffs", "bonus",
]  # fmt: skip
# Which two moves are compared, and when. Each has its own facts, and its own weights for them.
Situation = Literal[
    "early-discard", "late-discard", "last-discard", "discard-for-gin",
    "draw", "first-offer", "second-offer", "knock-or-wait", "last-turn", "knocks", "gin",
    "last-card",
]  # fmt: skip
Measures = dict[FactName, float]

LOWER_IS_BETTER: tuple[FactName, ...] = (
    "deadwood", "feeds", "wanted", "deadwood-after", "revealed", "offered", "undercut", "beaten",
    "they-reach-target", "deadwood-shown", "layoffs",
)  # fmt: skip
CHANCES: tuple[FactName, ...] = (
    "wanted", "meld-share", "knock-share", "gin-share", "win", "undercut", "gin", "beaten",
    "new-meld", "offered", "undercut-them", "reach-target", "they-reach-target",
)  # fmt: skip
_EARLY_STOCK = 22
# Facts that a player hears as one claim. A hint must not call a card both safer and riskier.
_THEMES: tuple[tuple[FactName, ...], ...] = (
    ("feeds", "wanted"),
    ("outs", "new-meld"),
    ("deadwood", "melded"),
    ("win", "beaten"),
)
_WIN_OR_LOSE: tuple[FactName, ...] = ("win", "undercut")  # a last knock does one or the other
# Too rare to fit: about what a hand that ends so late is won or lost by.
_LAST_CARD: dict[FactName, float] = {"win": 15, "undercut": 15, "beaten": 15, "deadwood": 0.1}
_LEAST_POINTS = 0.05  # a fact that is worth less is not worth reading
_ALWAYS = ("deadwood", "outs", "gin-outs", "feeds")  # but a player can check these


class Fact(NamedTuple):
    """One measure in which two moves differ."""

    name: FactName
    best: float  # its value after the best move, rounded as it is shown; a chance is 0 to 1
    against: float  # and after the other move; never the same
    points: float  # how much of the gap it accounts for, whichever move it favours

    @property
    def better(self) -> Literal["higher", "lower"]:
        return "lower" if self.name in LOWER_IS_BETTER else "higher"

    @property
    def favours_best(self) -> bool:
        return lead(self.name, self.best, self.against) > 0


def lead(name: FactName, one: float, other: float) -> float:
    """By how many units the first value is the better one."""
    return other - one if name in LOWER_IS_BETTER else one - other


def weigh(view: View, beliefs: Beliefs, best: Move, against: Move) -> list[Fact]:
    """The facts for and against `best`, the weightiest first."""
    situation = situation_of(view.hand, best, against)
    weights = _LAST_CARD if situation == "last-card" else WEIGHTS.get(situation, {})
    weights = weights | {"deadwood-shown": weights.get("deadwood", 0)}  # too rare to fit
    values = compare(view, beliefs, best, against)
    worth = {
        name: weights.get(name, 0) * lead(name, *pair) * view.hand.table.multiplier
        for name, pair in values.items()
    }
    for theme in (_WIN_OR_LOSE,) if situation == "last-turn" else _THEMES:
        net = sum(worth.get(name, 0) for name in theme)
        for name in theme:
            if name in values and lead(name, *values[name]) * net < 0:
                del values[name]
    facts = [Fact(name, *pair, abs(worth[name])) for name, pair in values.items()]
    listed = [fact for fact in facts if fact.points >= _LEAST_POINTS or fact.name in _ALWAYS]
    return sorted(listed, key=lambda fact: -fact.points)


def situation_of(hand: HandView, one: Move, other: Move) -> Situation:
    """Which kind of decision a choice between these two moves is."""
    table, kinds = hand.table, {one.kind, other.kind}
    if table.at_fiftieth_card and kinds & {"discard", "pass"}:
        return "last-card"
    if table.phase == "offer":
        return "second-offer" if hand.seat == table.dealer else "first-offer"
    if table.phase == "draw":
        return "draw"
    if counts.is_gin(hand, one) or counts.is_gin(hand, other):
        return "gin"
    if "knock" in kinds:
        waiting: Situation = "last-turn" if counts.is_last_turn(hand) else "knock-or-wait"
        return waiting if "discard" in kinds else "knocks"
    if counts.draws_left(hand) < 1:
        return "last-discard"
    least = min(least_deadwood(counts.kept_by(hand, move)) for move in (one, other))
    if least <= table.limit or not table.limit:
        return "discard-for-gin"
    return "early-discard" if table.stock >= _EARLY_STOCK else "late-discard"


def compare(
    view: View, beliefs: Beliefs, one: Move, other: Move
) -> dict[FactName, tuple[float, float]]:
    """The facts in which the moves differ, rounded as they are shown."""
    situation = situation_of(view.hand, one, other)
    first, second = (_measures(view, beliefs, situation, move) for move in (one, other))
    differing = {n: (first[n], second[n]) for n in first if second.get(n, first[n]) != first[n]}
    if differing.get("deadwood-shown") == differing.get("deadwood"):
        differing.pop("deadwood-shown", None)
    elif situation == "knocks":
        differing.pop("deadwood", None)  # what is shown is what is scored
    return differing


def _measures(view: View, beliefs: Beliefs, situation: Situation, move: Move) -> Measures:
    hand = view.hand
    match situation:
        case "draw" | "first-offer" | "second-offer":
            return _taking_or_not(hand, beliefs, situation, move)
        case "last-card":
            return _last_card(hand, beliefs, move)
        case "gin":
            return _against_gin(view, beliefs, move)
        case "knocks":
            return _knocking(hand, beliefs, move)
        case "knock-or-wait" | "last-turn":
            return _knock_or_wait(view, beliefs, move)
    return _discarding(hand, beliefs, move)


def wanted(hand: HandView, beliefs: Beliefs, card: Card) -> float:
    """The chance that the card would be melded if the opponent got it."""
    if not counts.feeds(hand, card):
        return 0
    return round(chance("wanted", estimates.wanted_inputs(beliefs, card)), 2)


def _discarding(hand: HandView, beliefs: Beliefs, move: Move) -> Measures:
    if counts.is_last_turn(hand):
        return {}
    kept, limit = counts.kept_by(hand, move), hand.table.limit
    found: Measures = {
        "deadwood": least_deadwood(kept),
        "melded": 10 - counts.loose(kept).bit_count(),
        "feeds": counts.feeds(hand, move.card),
        "wanted": wanted(hand, beliefs, move.card),
    }
    if counts.draws_left(hand):
        found["outs"] = counts.outs(kept, hand.unseen).bit_count()
        found["gin-outs"] = counts.going_out(kept, hand.unseen, 0).bit_count()
        making = counts.making_melds(kept, hand.unseen)
        found["new-meld"] = round(sum(beliefs.drawn[card] for card in each(making)), 2)
        if found["deadwood"] > limit > 0:
            found["knock-outs"] = counts.going_out(kept, hand.unseen, limit).bit_count()
    return found


def _taking_or_not(hand: HandView, beliefs: Beliefs, situation: Situation, move: Move) -> Measures:
    cards, top, unseen = hand.cards, hand.table.pile[-1], hand.unseen
    if move.kind == "take":
        thrown = counts.plain_discard(cards | 1 << top, cards, unseen)
        found = _shares(hand, {top: cards ^ 1 << thrown | 1 << top})
        return found | {"revealed": 1, "offered": 0, "wanted": wanted(hand, beliefs, thrown)}
    if situation == "second-offer":  # the opponent draws next, so the hand stays as it is
        same: Measures = {"meld-share": 0, "knock-share": 0, "gin-share": 0, "wanted": 0}
        same["outs-after"] = counts.outs(cards, unseen).bit_count()
        return same | {"deadwood-after": least_deadwood(cards), "revealed": 0}
    elevens = {card: cards | 1 << card for card in each(unseen)}
    tens = {c: held ^ 1 << counts.plain_discard(held, held, unseen) for c, held in elevens.items()}
    offered = wanted(hand, beliefs, top) if situation == "first-offer" else 0
    return _shares(hand, tens) | {"revealed": 0, "offered": offered}


def _mean(values: Iterable[float]) -> float:
    """As `statistics.mean`, whose module is too large for the page to load."""
    listed = list(values)
    return sum(listed) / len(listed)


def _shares(hand: HandView, tens: dict[Card, Cards]) -> Measures:
    """The facts of a draw, as means over `tens`: the ten cards kept after each possible card."""
    left, limit = [least_deadwood(ten) for ten in tens.values()], hand.table.limit
    outs = [counts.outs(ten, hand.unseen & ~(1 << c)).bit_count() for c, ten in tens.items()]
    return {
        "meld-share": round(_mean(counts.improves_melds(hand.cards, card) for card in tens), 2),
        "knock-share": round(_mean(deadwood <= limit for deadwood in left), 2) if limit else 0,
        "gin-share": round(_mean(not deadwood for deadwood in left), 2),
        "deadwood-after": round(_mean(left), 1),
        "outs-after": round(_mean(outs), 1),
    }


def _knocking(hand: HandView, beliefs: Beliefs, knock: Move) -> Measures:
    return {
        "deadwood": least_deadwood(counts.kept_by(hand, knock)),
        "deadwood-shown": counts.shown_deadwood(hand, knock),
        "layoffs": round(amount("layoffs", estimates.layoff_inputs(hand, beliefs, knock)), 1),
        "undercut": round(chance("undercut", estimates.knock_inputs(hand, beliefs, knock)), 2),
    }


def _last_card(hand: HandView, beliefs: Beliefs, move: Move) -> Measures:
    win, lose = estimates.last_card_chances(hand, beliefs, move)
    found: Measures = {"win": win, "undercut": 0, "beaten": 0}
    found["beaten" if move.kind == "discard" else "undercut"] = lose
    if hand.table.phase == "discard":
        found["deadwood"] = least_deadwood(counts.kept_by(hand, move))
    return found


def _against_gin(view: View, beliefs: Beliefs, move: Move) -> Measures:
    hand, rules = view.hand, view.rules
    if move.kind == "big-gin":
        return {"bonus": rules.big_gin_bonus or 0, "win": 1}
    found: Measures = {"deadwood": least_deadwood(counts.kept_by(hand, move))}
    if counts.is_gin(hand, move):
        return found | {"bonus": rules.gin_bonus, "win": 1}
    return found | {"bonus": 0, "win": outlook(view, beliefs, move)["win"]}


def _knock_or_wait(view: View, beliefs: Beliefs, move: Move) -> Measures:
    found = outlook(view, beliefs, move)
    if not counts.is_last_turn(view.hand):
        found["deadwood"] = least_deadwood(counts.kept_by(view.hand, move))
    return found


def outlook(view: View, beliefs: Beliefs, move: Move) -> Measures:
    """How the hand is likely to end after a knock that is not gin, or a discard in its place."""
    hand = view.hand
    found: Measures = {"win": 0, "undercut": 0, "gin": 0, "beaten": 0, "undercut-them": 0}
    opponent = estimates.their_inputs(hand, beliefs)
    theirs, lose = max(1.0, amount("their-deadwood", opponent)), 0.0
    if move.kind == "knock":
        found["undercut"] = lose = chance("undercut", estimates.knock_inputs(hand, beliefs, move))
        found["win"] = 1 - lose
        found["their-deadwood"] = round(theirs)
    elif not counts.is_last_turn(hand):
        inputs = estimates.wait_inputs(hand, beliefs, move)
        # Each is a share of what the one before leaves, so that together they never pass 100%.
        found["win"] = win = chance("win", inputs)
        found["beaten"] = (1 - win) * chance("beaten", inputs)
        lose = found["beaten"] + (1 - win - found["beaten"]) * chance("undercut-later", inputs)
        found["gin"] = win * chance("gin", inputs)
        found["undercut-them"] = (win - found["gin"]) * chance("undercut-them", inputs)
        found["their-deadwood"] = round(theirs - max(0.0, amount("their-drop", opponent)))
    if points := estimates.need(view, view.seat):
        size = estimates.size_inputs(view, beliefs, move, points)
        found["reach-target"] = found["win"] * chance(f"enough-after-{move.kind}", size)
    if points := estimates.need(view, 1 - view.seat):
        size = estimates.size_inputs(view, beliefs, move, points)
        found["they-reach-target"] = lose * chance(f"too-many-after-{move.kind}", size)
    return {name: round(value, 2) for name, value in found.items()}
