"""The coach's evaluation: what it may depend on, and what a loss is."""

import random
from pathlib import Path

import pytest

from gin.bots.master.evaluation import evaluate, loss_of
from gin.bots.master.losses import Worth, weigh_losses
from gin.bots.master.memory import POINT
from gin.bots.thinking import finish
from gin.coach.analyst import Analyst
from gin.coach.luck import deal_luck
from gin.coach.review import hand_review
from gin.engine.cards import ALL_CARDS, SPADES, card_of, rank_of, suit_of
from gin.engine.match import Match
from gin.engine.moves import DRAW, TAKE, Move
from gin.engine.record import read_record
from tests.bots.positions import positions, to_move
from tests.engine.deals import cards, match, rules


def losses(view, **how):
    evaluation = finish(evaluate(view, **how))
    return {o.move[:2]: loss_of(view, evaluation, o.move) for o in evaluation.options}


def test_a_record_with_its_suits_renamed_gets_the_same_grades():
    def grades(line):
        review = hand_review(read_record(line).match, 0)
        for seat in (0, 1):
            finish(review.grade(Analyst(), seat))
        return {index: verdict[1:] for index, verdict in review.verdicts.items()}

    case = Path(__file__).parents[1] / "cases" / "suits-renamed.jsonl"
    one, other = map(grades, case.read_text().splitlines())
    assert len(one) == 6 and one == other


@pytest.mark.parametrize("preset", ["classic", "oklahoma"])
def test_no_loss_depends_on_the_names_of_the_suits(preset):
    chance = random.Random(preset)
    for now in positions(("intermediate", "beginner"), rules(preset), "suits"):
        suits = chance.sample(range(4), 4)
        if now.rules.spades_double:
            suits = [*chance.sample(range(3), 3), SPADES]
        names = {card: card_of(rank_of(card), suits[suit_of(card)]) for card in ALL_CARDS}
        other = Match.start(now.rules).deal(
            now.hand.table.dealer, tuple(names[card] for card in now.hand.deck)
        )
        for move in now.hand.moves:
            other = other.play(Move(move.kind, names.get(move.card, move.card)))
        found = losses(to_move(now), every_draw=False)
        renamed = {(kind, names.get(card, card)): loss for (kind, card), loss in found.items()}
        assert losses(to_move(other), every_draw=False) == renamed


def test_cards_that_nothing_tells_apart_share_a_loss():
    view = to_move(match("take", first="4H 5H 6H 9H TH 2C 2D KC KD 7S", upcard="8S"))
    found = {o.move.card: o.score for o in finish(evaluate(view)).options}
    for pair in ("KC KD", "2C 2D"):
        assert len({score for card, score in found.items() if cards(pair) >> card & 1}) == 1


def test_the_luck_of_a_deal_does_not_depend_on_the_names_of_the_suits():
    one = match(first="4H 5H 6H 9C 9D 2S JS QS AH 2D", upcard="AC")
    other = match(first="4S 5S 6S 9D 9C 2H JH QH AS 2C", upcard="AD")
    assert finish(deal_luck(to_move(one))) == finish(deal_luck(to_move(other)))


def test_the_coach_reads_nothing_into_earlier_hands():
    *_, now = positions(("beginner", "beginner"), rules(target=500), "earlier", hands=3)
    view = to_move(now)
    assert view.earlier and finish(evaluate(view)) == finish(evaluate(view._replace(earlier=())))


def test_a_draw_loses_the_same_whether_or_not_every_card_is_tried():
    for now in list(positions(("intermediate", "beginner"), rules(), "quick"))[:12]:
        assert losses(to_move(now)) == losses(to_move(now), every_draw=False)


@pytest.mark.parametrize(
    ("taking", "best", "loss"),
    [
        ((7, 6), DRAW, 3),  # worse by either measure: the points are stated
        ((12, 9.5), TAKE, 2),  # the match hardly minds, so the points decide
        ((12, 4), DRAW, 6),  # more points, but it hurts the match
        ((9, 2), DRAW, 8),  # the match suffers far more than the points show
    ],
)
def test_a_loss_is_in_points_unless_the_match_overrules_them(taking, best, loss):
    worths = {DRAW: (10, 10), TAKE: taking}
    found = weigh_losses({m: Worth(*(round(x * POINT) for x in w)) for m, w in worths.items()})
    assert next(iter(found)) == best and list(found.values()) == [0, loss * POINT]
