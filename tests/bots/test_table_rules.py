"""Every level, and the coach, under eleven cards, extra boxes and the fiftieth card."""

import pytest

from gin import bots
from gin.bots import position as at
from gin.bots.master.evaluation import evaluate
from gin.bots.master.stakes import outlook, with_boxes
from gin.bots.reading import read
from gin.bots.thinking import finish
from gin.coach.analyst import Analyst
from gin.coach.review import hand_review
from gin.engine.moves import PASS, TAKE
from gin.engine.scoring import Standing
from tests.bots.positions import to_move
from tests.engine.deals import KNOCKER, last_turn, match, play, rules

ELEVEN = rules(eleven_cards=True)
LOOSE = "4H 5H 6H 9C 9D 9S JS QS 2D 7C"
SCATTERED = "2C 4C 6C 8C TC QC 3D 5D 7D AS"


def answer(level, state):
    return state.play(bots.choose(level, to_move(state)))


@pytest.mark.parametrize("level", bots.LEVELS)
def test_each_level_opens_with_eleven_cards_and_answers_such_an_opening(level):
    assert answer(level, match(under=ELEVEN, upcard="7H")).hand.result.winner == 0
    state = answer(level, match(under=ELEVEN, first=LOOSE, second=SCATTERED, upcard="KH"))
    assert state.hand.moves[0].kind == "discard"
    assert answer(level, answer(level, state)).hand.table.turn == 0


@pytest.mark.parametrize("level", bots.LEVELS)
def test_each_level_takes_the_fiftieth_card_for_gin(level):
    offer = play(last_turn("4H 5H 6H 9C 9D 9S JS QS KS 2D", "7H"), "discard 7H")
    assert answer(level, answer(level, offer)).hand.result[:2] == ("gin", 1)


def test_master_passes_a_fiftieth_card_that_would_be_undercut():
    # All but two of the twelve cards that it has not seen are in long runs.
    tidy, loose = "5S 6S 7S 8S 9S TS JS QS AS 2S", "4H 5H 6H 9C 9D 9H AC 3C 5C KH"
    offer = play(last_turn(loose, "AD", first=tidy), "discard AD")
    assert bots.choose("master", to_move(offer)) == PASS
    (passing, taking) = finish(evaluate(to_move(offer))).options
    assert (passing.move, passing.points, taking.move) == (PASS, 0, TAKE)
    assert taking.points < -10


@pytest.mark.parametrize("level", ["expert", "master"])
def test_the_last_discard_is_one_that_cannot_be_knocked_with(level):
    state = last_turn("4H 5H 6H 9C 9D 9S JS QS KH AS", "KS")
    assert answer(level, state).hand.result.outcome == "cancelled"
    rated = {str(option.move): option.points for option in finish(evaluate(to_move(state))).options}
    assert rated["discard KS"] < -20


def test_extra_boxes_in_hand_count_towards_the_match():
    under = rules(gin_boxes=5, game_bonus=0)
    plain, boxed = (Standing.start(under).add(under, 0, 30, boxes) for boxes in (0, 5))
    assert outlook(under, boxed, 0, 0.5)[0] > outlook(under, plain, 0, 0.5)[0] + 0.05


def test_a_box_is_worth_more_to_master_where_boxes_decide_the_match():
    def told(**house):
        view = to_move(match(under=rules(**house)))
        p = finish(with_boxes(read(view), view.rules, view.standing, view.seat))
        return p[at.GIN_BONUS], p[at.UNDERCUT_BONUS]

    assert told() == told(gin_boxes=3, box_bonus=0) == (20, 10)
    assert (
        told(gin_boxes=3, game_bonus=0)[0]
        > told(gin_boxes=3, game_bonus=1000, shutout_bonus=1000)[0]
    )
    gin, undercut = told(undercut_boxes=3, game_bonus=0)
    assert gin == 20 and 10 < undercut <= 70


def test_master_and_the_coach_wait_for_a_gin_that_brings_many_boxes():
    dealt = {"first": "4H 5H 6H 9C 9D 9S AS 2S 3S KH", "upcard": "JD"}
    for house, kind in ({"gin_bonus": 0}, "knock"), ({"gin_bonus": 0, "gin_boxes": 50}, "discard"):
        view = to_move(match("take", under=rules(**house), **dealt))
        assert bots.choose("master", view).kind == finish(evaluate(view)).best.kind == kind


def test_an_opening_with_eleven_cards_is_graded_and_has_its_luck():
    review = hand_review(match("discard 9C", under=ELEVEN, first=KNOCKER, upcard="7H"), 0)
    finish(review.complete(Analyst()))
    assert review.verdicts[0].grade == "blunder"
    assert review.luck_of(0) > 10 > review.luck_of(1)
    assert list(review.expected) == [0]
