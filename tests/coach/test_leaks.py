"""Kinds of mistake, under any weights."""

import pytest

from gin.bots.thinking import finish
from gin.coach.analyst import Analyst
from gin.engine.moves import parse_move
from gin.engine.view import View
from gin.profile.grades import KINDS
from gin.text.leaks import leak_advice, leak_name
from tests.engine.deals import match, rules
from tools.rating.habits import hand_with, leaks_in

ANALYST = Analyst()  # the bots meet the same positions until their habits part them
ENOUGH = {"high-cards": 30, "breaking-outs": 30}  # points: these two lose them fast


def sound(view):
    return finish(ANALYST.judge(view, view.hand.legal_moves()[0])).best


@pytest.mark.parametrize("habit", KINDS)
def test_a_bot_with_one_bad_habit_has_it_named_first(habit):
    hands, leaks = [], []
    while len(hands) < 30 and len(hands) * sum(leak.points for leak in leaks) < ENOUGH.get(
        habit, 5
    ):
        hands.append(hand_with(habit, sound, rules(), f"habits/{len(hands)}"))
        leaks = leaks_in(hands, ANALYST)
    assert leaks[0].kind == habit


@pytest.mark.parametrize(
    ("cards", "before", "move", "kind"),
    [
        ("4H 5H 6H 9C 9D 9S JS QS KS TD", [], "pass", "missed-take"),
        ("4H 5H 6H 9C 9D 9S JS QS KS TD", ["take"], "discard TD", "late-knock"),
        ("4H 5H 6H 9C 9D 9S JS QS 3D KC", ["take"], "discard 9D", "breaking-outs"),
        ("4H 5H 6H 9C 9D 9S JS QS KS AD", ["take"], "knock 4H", "high-cards"),
    ],
)
def test_a_plain_mistake_has_its_plain_name(cards, before, move, kind):
    view = View.of(
        match(*before, first=cards, upcard="7H", second="2C 4C 6C 8C TC QC 2D 5D 7D KD"), 0
    )
    assert finish(ANALYST.judge(view, parse_move(move))).kind == kind
    assert finish(ANALYST.judge(view, sound(view))).kind is None


def test_every_kind_has_its_own_words():
    assert len({words(kind) for kind in KINDS for words in (leak_name, leak_advice)}) == 14
