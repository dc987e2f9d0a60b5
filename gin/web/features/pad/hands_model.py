"""Works out the melds, the layoffs and the score from both hands."""

from collections.abc import Sequence
from typing import NamedTuple

from gin.engine.cards import Card, Cards, label, mask_of
from gin.engine.melds import Melds, arrangements, best_melds, least_deadwood, melded, points_of
from gin.engine.rules import Rules
from gin.engine.seats import SEATS
from gin.engine.showdown import settle
from gin.engine.table import Table
from gin.profile.pads import Line
from gin.text import tr
from gin.web.features.pad.model import problem
from gin.web.features.pad.sheet_model import OUTCOMES
from gin.web.table import verdicts
from gin.web.table.picker_model import Problem
from gin.web.table.result_model import Fan, fans_of


class HandsResult(NamedTuple):
    notes: tuple[str, str]  # the knocker's first
    fans: tuple[tuple[Fan, ...], ...]
    verdict: str
    sum: str  # or why there can be no knock
    line: Line
    ways: int  # in which the knocker could have melded


def miscounts(rules: Rules, hands: Sequence[Sequence[Card]]) -> list[Problem]:
    """Finds hands with too many cards. Too few are no mistake, as more may be coming."""
    whole = len(hands[0]) == 11 and not least_deadwood(mask_of(hands[0]))
    most = (11 if whole and rules.big_gin_bonus is not None else 10), 10
    text = tr("A hand has ten cards. Leave out the discard.")
    over = tuple(index for index, hand in enumerate(hands) if len(hand) > most[index])
    return [Problem(text, over)] if over else []


def _ways(hand: Cards, limit: int) -> list[Melds]:
    """The ways to meld the hand that allow a knock, the best first."""
    best = best_melds(hand)
    most = limit if hand.bit_count() == 10 else 0
    others = (way for way in arrangements(hand) if set(way) != set(best))
    return [best, *(way for way in others if points_of(hand ^ melded(way)) <= most)]


def work_out(rules: Rules, upcard: Card, knocker: Cards, defender: Cards, way: int) -> HandsResult:
    ways = _ways(knocker, rules.limit(upcard))
    times, melds = rules.multiplier(upcard), ways[way % len(ways)]
    result = settle(rules, times, SEATS[0], knocker, melds, defender)
    own, other = result.shown
    line = Line(upcard, None, own.deadwood, other.deadwood, result.outcome == "big-gin")
    note = tr("deadwood {points}", points=other.deadwood)
    if result.layoffs:
        laid = " ".join(label(card) for card, _ in result.layoffs)
        note = tr("laid off {cards}, deadwood {points}", cards=laid, points=other.deadwood)
    why_not = problem(rules, line)
    return HandsResult(
        (tr("deadwood {points}", points=own.deadwood), note),
        (fans_of(own, result.layoffs), fans_of(other)),
        tr("No knock") if why_not else tr(OUTCOMES[result.outcome]),
        why_not or verdicts.arithmetic(result, Table.start(rules, SEATS[0], upcard)),
        line,
        len(ways),
    )
