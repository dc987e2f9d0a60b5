"""What decided a hand. Master's weights may change, so no test names its numbers."""

from pathlib import Path

from gin.bots.thinking import finish
from gin.cli import review as review_command
from gin.coach.analyst import Analyst
from gin.coach.grades import Verdict, grade_for
from gin.coach.review import DEAL, hand_review
from gin.coach.story import Shares, costliest, luckiest_and_unluckiest, shares
from gin.engine.cards import NAMES
from gin.engine.record import read_record
from tests.cli.commands import run

FAULTLESS = Path(__file__).parent.parent / "cases/faultless-hand.json"
MATCH = read_record(FAULTLESS.read_text("utf-8")).match  # seat 0 loses it by 27


def graded(losses):
    """The hand, with these losses by the index of the move, and no others."""
    hand = hand_review(MATCH, 0)
    for index, move in enumerate(MATCH.hand.moves):
        loss = losses.get(index, 0.0)
        hand.verdicts[index] = Verdict(move, loss, grade_for(loss))
    return hand


def test_a_faultless_hand_is_put_down_to_the_cards():
    assert shares([graded({})], 0) == Shares(result=-27, mine=0, theirs=0, cards=-27)


def test_as_master_grades_it_the_choices_cost_their_losses_and_no_more(monkeypatch):
    hand, analyst = hand_review(MATCH, 0), Analyst()
    monkeypatch.setattr(review_command, "Analyst", lambda: analyst)  # it has the same work to do
    finish(hand.complete(analyst))
    mine, theirs = (round(sum(v.loss for v in hand.verdicts_of(seat))) for seat in (0, 1))
    assert shares([hand], 0) == (-27, -mine, theirs, -27 + mine - theirs)
    assert mine < 13.5  # most of the defeat is not the player's doing
    told = run("review", str(FAULTLESS)).stdout
    assert f"For seat 0: -27 = its choices {-mine}, seat 1's choices " in told
    assert "Luckiest card for seat 0" in told and "Unluckiest card" in told and "skill" not in told


def test_each_players_losses_count_against_them_and_the_hands_add_up():
    hand = graded({2: 4.4, 6: 1.0, 4: 2.4})
    assert shares([hand], 0) == (-27, -5, 2, -24)
    assert shares([hand], 1) == (27, -2, 5, 24)
    assert shares([hand, hand], 0) == (-54, -10, 4, -48)
    del hand.verdicts[4]
    assert shares([hand], 0) is None


def test_the_costliest_decisions_come_from_the_whole_match():
    hands = {1: graded({2: 4.4, 6: 1.0, 4: 30.0}), 2: graded({2: 9.0, 10: 2.0})}
    assert costliest(hands, 0, 3) == [(2, 2, 9.0), (1, 2, 4.4), (2, 10, 2.0)]
    assert costliest(hands, 1, 3) == [(1, 4, 30.0)]
    assert costliest({1: graded({2: 1.4, 6: 1.5})}, 0, 3) == [(1, 6, 1.5)]  # 1.4 is graded Good


def test_the_luckiest_and_unluckiest_cards_are_the_players_own():
    hand = graded({})
    hand.luck[0].update({DEAL: 20.0, 5: 0.2})
    assert luckiest_and_unluckiest({1: hand}, 0) == (None, None)
    hand.luck[0].update({9: 5.0, 13: -3.0})
    hand.luck[1].update({7: -9.0, 31: 4.5})
    named = [
        (NAMES[hand.card_of(draw.at)], draw.points)
        for draw in luckiest_and_unluckiest({1: hand}, 0)
    ]
    assert named == [("2C", 5.0), (NAMES[hand.card_of(13)], -3.0)]
