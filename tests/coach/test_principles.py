"""The principles, the student who plays by them, and the hints that cite them."""

from functools import cache
from typing import get_args

import pytest

import gin
from gin import bots
from gin.bots.master.evaluation import evaluate
from gin.bots.thinking import finish
from gin.coach import counts, student
from gin.coach.explanation import Reason, ReasonName
from gin.coach.hint import hint_from
from gin.coach.principle_codes import PRINCIPLES
from gin.coach.principles import count, favouring
from gin.engine.cards import each, parse_card
from gin.engine.match import Match
from gin.engine.melds import is_meld, meldable
from gin.engine.moves import parse_move
from gin.engine.notation import parse_cards
from gin.engine.position_json import position_from_json
from gin.engine.rules import PRESETS
from gin.engine.view import View
from gin.engine.view_json import view_to_json
from gin.text.hint import reason_text, why
from gin.text.principles import principle_rule
from tests.engine.deals import match, rules

TWO = "AC 2C 3C AD 2D 3D"  # two melds, far from the cards that the cases are about
THREE = "4H 5H 6H 9C 9D 9S JS QS KS"


def at(hand, **more):
    return position_from_json({"format": "gin-position", "hand": hand, **more}).view()


CASES = {
    "take-to-meld": (at(f"{TWO} 9H 9S KC 6H", pile="9D"), "take", "draw"),
    "keep-melds": (at(f"{TWO} 9H 9S 9D 6C KH"), "discard KH", "discard 9H"),
    "high-cards": (at(f"{TWO} 5H 9S 7C QD KH"), "discard QD", "discard 5H"),
    "knock-early": (at("4H 5H 6H JS QS KS AC 2D 3S 4C KD"), "knock KD", "discard KD"),
    "lowest-knock": (at(f"{THREE} 8D 2C"), "knock 8D", "knock 2C"),
    "partners": (at(f"{TWO} TH JH 7C QD KS"), "discard QD", "discard JH"),
    "two-ways": (at(f"{TWO} TH JH JS 7C KD"), "discard KD", "discard JH"),
    "dead-draws": (at(f"{TWO} KH KS QC QD 7H", pile="KC KD"), "discard KH", "discard QC"),
    "safe-rank": (at(f"{TWO} 8H 8S 6C TD QS", pile="TC TH"), "discard TD", "discard QS"),
    "safe-suit": (at(f"{TWO} 8H 8S 6C TD QS", pile="9D JD"), "discard TD", "discard QS"),
    "their-pickups": (at(f"{TWO} 8H 8S 6C TD QS", theirs="JS"), "discard TD", "discard QS"),
    "their-discards": (
        View.of(
            match("pass", "take", "discard KD", "draw", first="9C 9D 9S 2H 5H 6H KS QD JH AS"), 0
        ),
        "discard KS",
        "discard QD",
    ),
    "first-upcard": (View.of(match(upcard="2S"), 0), "take", "pass"),
    "knock-cards": (at("4H 5H 6H JS QS KS AC 2D 3S 6C 8D"), "discard 6C", "discard AC"),
    "gin-cards": (at("4H 5H 6H 7H JS QS KS 2C 3C 5D AD"), "discard AD", "discard 3C"),
    "play-for-gin": (at("4H 5H 6H 8C 9C TC 9D TD JD 2S KS"), "discard KS", "knock KS"),
    "undercut": (at(f"{THREE} 8D KD", stock=12), "discard KD", "knock KD"),
    "score": (at("4H 5H 6H 8C 9C TC 9D TD JD 2S KS", scores=[95, 0]), "knock KS", "discard KS"),
}


@pytest.mark.parametrize("principle", PRINCIPLES)
def test_each_principle_favours_its_move(principle):
    view, move, other = CASES[principle]
    assert favouring(view, parse_move(move), parse_move(other)) == principle
    assert favouring(view, parse_move(other), parse_move(move)) != principle
    assert len(principle_rule(principle).split()) <= 20


def test_a_card_is_not_called_safe_by_a_rank_that_they_took():
    view = at("TC 2D 3D 4D TD TS 4C 5C JD KH 7S", pile="6S QS 9C JC", theirs="JH")
    assert favouring(view, parse_move("discard JD"), parse_move("discard KH")) != "safe-rank"


def test_a_discard_is_counted_as_the_course_words_it():
    view = at(f"{TWO} TH JH JS 7C KD", pile="QH", theirs="JC", stock=20)
    points = {name: part.points for name, part in count(view, parse_card("JH")).items()}
    assert {name: worth for name, worth in points.items() if worth} == {
        "high-cards": 10,
        "partners": -8,  # two cards for a set, at 4 each
        "two-ways": -8,  # and two for a run
        "dead-draws": 8,  # but the Q♥ and the J♣ will not come
        "safe-rank": -3,  # one other jack is seen, and the stock is down to 20
        "their-pickups": -4,  # J♥ J♣ J♦
    }


@pytest.mark.parametrize(
    "under", [*PRESETS.values(), rules(fiftieth_card=True), rules(eleven_cards=True)]
)
def test_the_student_plays_legally_and_gives_the_same_move_by_the_api(under):
    state = Match.start(under).deal_from("student")
    while not state.hand.finished:
        view = View.of(state, state.hand.table.turn)
        move = student.choose(view)
        assert gin.bot_move(view_to_json(state, view.seat), "student") == str(move)
        state = state.play(move)


def test_the_student_uses_only_the_chapters_that_it_knows():
    view = CASES["play-for-gin"][0]
    first = PRINCIPLES[: student.FIRST_CHAPTERS]
    assert (student.choose(view, first).kind, student.choose(view).kind) == ("knock", "discard")


@cache
def hints_in_a_row():
    """Seat 0 follows the hints, against a player who throws it plenty to take."""
    found = []
    for number, preset in enumerate(["classic", "oklahoma", "modern"] * 4):
        state = Match.start(PRESETS[preset]).deal_from(f"hints/{number}")
        while not state.hand.finished:
            view = View.of(state, state.hand.table.turn)
            if view.seat:
                state = state.play(bots.choose("beginner", view))
            else:
                found.append((view, hint_from(view, finish(evaluate(view, every_draw=False)))))
                state = state.play(found[-1][1].best)
    return found


def test_the_advice_to_take_agrees_with_the_advice_that_follows():
    hints = [hint for _, hint in hints_in_a_row()]
    takes = [(hint, hints[n + 1]) for n, hint in enumerate(hints) if hint.best.kind == "take"]
    assert len(takes) > 10
    for take, after in takes:
        kept, reason = counts.kept_by(after.hand, after.best), take.explanation.reason
        assert take.explanation.then == after.best
        assert not reason.mine & ~kept
        if reason.name in ("makes-set", "makes-run", "extends"):
            assert is_meld(reason.mine | 1 << reason.card)


def test_what_a_hint_says_about_cards_is_true():
    for view, hint in hints_in_a_row():
        hand, (name, card, mine, others, _) = view.hand, hint.explanation.reason
        assert not mine & ~hand.cards
        if name == "partners":
            assert not others & ~hand.unseen
            assert all(meldable(mine | 1 << card | 1 << c) >> card & 1 for c in each(others))
        if name == "no-meld":
            assert not meldable(hand.cards | 1 << card) >> card & 1
        if name == "picked-up":
            assert others and not others & ~hand.theirs
        if name in ("dead", "half-dead", "no-set", "fewer-sets", "no-run", "fewer-runs"):
            assert others and not others & hand.unseen
        if hint.principle and hint.verdict == "explained":
            assert hint.principle == favouring(view, hint.best, hint.against)


@pytest.mark.parametrize("name", get_args(ReasonName))
def test_every_reason_leaves_room_for_the_advice_in_25_words(name):
    few = name in ("fewer-sets", "no-run", "fewer-runs", "two-ways")  # these name two at most
    mine, others = parse_cards("2C 2H 2S"), parse_cards("4H 5H" if few else "4H 5H 6H 7H 8H")
    assert len(reason_text(Reason(name, parse_card("KS"), mine, others, 10)).split()) <= 21


def test_a_hint_owns_up_to_breaking_a_meld():
    view = CASES["keep-melds"][0]
    evaluation = finish(evaluate(view))
    wreck = next(option for option in evaluation.options if str(option.move) == "discard 9H")
    options = (wreck._replace(score=99), *(o for o in evaluation.options if o != wreck))
    assert "breaking up a meld" in why(hint_from(view, evaluation._replace(options=options)))
    assert "breaking up" not in why(hint_from(view, evaluation))
