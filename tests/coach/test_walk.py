"""Going through a review, and what it says on the way."""

import pytest

from gin.bots.thinking import finish
from gin.coach.analyst import Analyst
from gin.coach.take_back import taken_back
from gin.coach.walk import Walk
from gin.engine.errors import Malformed
from gin.engine.match import Ended
from gin.engine.moves import parse_move
from gin.text.review import comment
from tests.engine.deals import match, play, rules

ANALYST = Analyst()
# The player breaks up a run instead of knocking, and puts it right a turn later.
SLIP = match("take", "discard 5H", "draw", "discard 2D", "draw", stock="2D 7H")


def worked_out(state):
    walk = Walk(state, 0, len(state.hands))
    for job in walk.work(ANALYST):
        finish(job)
    assert walk.progress(list(walk.hands.values())) == 1
    return walk


def everything_said(walk):
    said = []
    for step in range(walk.last_step + 1):
        walk.go(walk.number, step)
        if walk.answer_hidden:
            walk.show_answer()
        if walk.explainable:
            finish(walk.explain(ANALYST))
        said += comment(walk, "Ann")[:2]
    return " ".join(said)


def test_a_mistake_keeps_its_answer_until_a_good_move_is_found():
    walk = worked_out(SLIP)
    walk.go(1, 1)
    walk.go(*walk.next_fault)
    assert comment(walk, "Ann").title == "You discarded the 5♥"
    assert comment(walk, "Ann").text.endswith("Can you find the better move?")
    walk.trying = True
    for move, solved in ((parse_move("discard 9D"), False), (walk.hand.verdicts[1].best, True)):
        walk.note_attempt(move, finish(walk.hand.judge(ANALYST, 1, move)))
        assert (walk.trying, walk.answer_hidden) == (not solved, not solved)
    assert comment(walk, "Ann").text.startswith("You found it.")


def test_a_hand_that_was_not_played_out_gives_away_nothing_of_the_opponent():
    state = SLIP._replace(ended=Ended("resigned", 1))
    walk = worked_out(state)
    walk.wants_open_cards = True
    assert not walk.open_cards
    assert (walk.hand.verdicts_of(1), walk.hand.luck[1]) == ([], {})
    swapped = "3C 4C 6C 8C TC QC 3D 5D 7D KH"
    other = play(match(second=swapped, stock="2D 7H"), *map(str, state.hand.moves))
    assert everything_said(walk) == everything_said(worked_out(other))


def test_the_graph_ends_on_the_result_and_their_draws_are_named_only_with_open_cards():
    state = match("pass", "pass", "draw", "discard 2D", "draw", "discard KD", stock="2D 7H 9H")
    walk = worked_out(play(state, "draw", "knock KS"))
    assert list(walk.curve()) == [0, 1, 3, 4, 7, 8, 9]
    assert walk.curve()[9] == walk.hand.hand.result.points
    walk.go(1, 5)
    assert comment(walk, "Ann").title == "Ann drew from the stock"
    walk.wants_open_cards = True
    assert comment(walk, "Ann").title == "Ann drew the 7♥"


def test_steps_run_on_from_hand_to_hand():
    state = match("take", "knock TS").deal_from("next")
    walk = Walk(state, 0, 2)
    assert walk.beside(-1) is None
    walk.go(1, 99)
    assert (walk.step, walk.position.standing.scores, walk.beside(1)) == (3, (64, 0), (2, 0))
    walk.go(2, 0)
    assert walk.beside(-1) == (1, 3)
    with pytest.raises(Malformed, match="no hand to review"):
        Walk(state, 0, 0)


def test_take_back_undoes_one_move_and_the_reply_but_not_a_won_match():
    assert taken_back(SLIP, 0) == SLIP.rewound(0, 4)
    assert taken_back(SLIP.rewound(0, 4), 0) == SLIP.rewound(0, 1)
    assert taken_back(match("take", "knock TS"), 0) == match("take")
    for stays in (match(), match("take", "knock TS", under=rules(target=50))):
        assert taken_back(stays, 0) == stays
