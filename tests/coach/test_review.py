"""Grades and luck. Master's weights may change, so no test names its move or its value."""

import json
import random
from statistics import fmean

import pytest

from gin import bots
from gin.bots.master import evaluation as master
from gin.bots.thinking import finish
from gin.coach import luck
from gin.coach.analyst import Analyst
from gin.coach.grades import Verdict, accuracy, grade_for
from gin.coach.hint import hint_from
from gin.coach.review import hand_review, review_to_json
from gin.coach.whereabouts import whereabouts
from gin.engine.cards import UNKNOWN, each
from gin.engine.hand import Hand
from gin.engine.match import Match
from gin.engine.melds import points_of
from gin.engine.moves import parse_move
from gin.engine.view import View
from tests.engine.deals import casual_match, match, play, rules

GIN_ON_OFFER = {"first": "4H 5H 6H 9C 9D 9S JS QS KS TD", "upcard": "7H"}


def verdicts(state, seat=0):
    review = hand_review(state, len(state.hands) - 1)
    finish(review.grade(Analyst(), seat))
    return review.verdicts_of(seat)


def with_deck(state, deck):
    return Match.start(state.rules).deal(state.hand.table.dealer, tuple(deck))


@pytest.mark.parametrize("target", [100, 10])
def test_the_hinted_move_is_never_faulted_even_near_the_target(target):
    state = Match.start(rules(target=target)).deal_from("hints")
    while not state.hand.finished:
        if state.hand.table.turn:
            move = bots.choose("beginner", View.of(state, 1))
        else:
            view = View.of(state, 0)
            hint = hint_from(view, finish(master.evaluate(view)))
            assert {move[:2] for move in hint.losses} == {m[:2] for m in view.hand.legal_moves()}
            assert list(hint.losses.values()) == sorted(hint.losses.values())
            move = hint.best
        state = state.play(move)
    assert {(v.loss, v.grade) for v in verdicts(state)} <= {(0, "best"), (0, "forced")}


def test_throwing_away_gin_is_a_blunder():
    took, threw = verdicts(match("take", "discard 5H", **GIN_ON_OFFER))
    assert (took.grade, threw.grade, threw.best.kind) == ("best", "blunder", "knock")


def test_the_draw_after_two_passes_is_forced():
    assert verdicts(match("pass", "pass", "draw"))[1] == Verdict(parse_move("draw"), 0, "forced")


def test_a_poor_knock_is_faulted_unless_it_wins_the_match():
    poor = ("take", "knock TD 4H-5H-6H 9C-9D-9S JS-QS-KS")  # with the 7♥ in the run it is gin
    assert verdicts(match(*poor, under=rules(target=500), **GIN_ON_OFFER))[1].grade == "blunder"
    assert verdicts(match(*poor, under=rules(target=50), **GIN_ON_OFFER))[1][1:3] == (0, "best")


def test_showing_needless_deadwood_costs_those_points_and_the_gin_bonus():
    careless = match("take", "knock TD 4H-5H-6H 9C-9D-9S JS-QS-KS", **GIN_ON_OFFER)
    assert verdicts(careless)[1].loss == 7 + 20


def test_grades_and_hints_ignore_the_cards_that_the_player_could_not_see():
    moves = ("pass", "pass", "draw", "discard 4H", "draw", "discard KD", "take", "discard 9C")
    state = match(stock="2D 3S")
    deck = list(state.hand.deck)
    hidden = [*range(10, 19), *range(22, 52)]  # the K♦, which they discard, stays in place 19
    cards = random.Random(1).sample([deck[place] for place in hidden], len(hidden))
    for place, card in zip(hidden, cards, strict=True):
        deck[place] = card
    one, other = play(state, *moves), play(with_deck(state, deck), *moves)
    assert one.hand.held[1] != other.hand.held[1]
    assert verdicts(one) == verdicts(other)
    views = [View.of(each.rewound(0, 7), 0) for each in (one, other)]
    first, second = (hint_from(view, finish(master.evaluate(view))) for view in views)
    assert first == second


def test_the_map_accounts_for_every_card():
    state = match("pass", "take", "discard KD")
    view = View.of(state, 0)
    places = whereabouts(view.hand, finish(master.evaluate(view)).beliefs).places
    where = {name: [] for name in ("mine", "theirs", "pile", "unseen")}
    for card, place in enumerate(places):
        where[place.where].append(card)
    assert where["mine"] == each(state.hand.held[0])
    assert (where["theirs"], where["pile"]) == ([state.hand.deck[20]], [state.hand.deck[19]])
    assert sum(place.chance for place in places) == pytest.approx(10, abs=0.3)


def test_the_luck_of_a_draw_sums_to_zero_over_the_cards_in_the_stock():
    state = match("pass", "pass", first="4H 5H 9C 9D JS QS 2D 8S KH AS")
    hand, evaluation = state.hand, finish(master.evaluate(View.of(state, 0)))
    dealt, stock = hand.deck[:21], hand.deck[21:]
    cuts = [hand._replace(deck=dealt + stock[n:] + stock[:n]) for n in range(31)]
    lucks = [luck.draw_luck(cut, evaluation, stock_known=True) for cut in cuts]
    assert sum(lucks) == pytest.approx(0, abs=1e-9)
    assert max(lucks) > 1


def test_the_luck_of_a_deal_averages_zero_even_by_a_biased_yardstick(monkeypatch):
    def biased(view):
        yield
        return 1000 - points_of(view.hand.dealt)

    monkeypatch.setattr(luck, "dealt_value", biased)
    deals = [Match.start(rules()).deal_from(str(number)) for number in range(1000)]
    lucks = [finish(luck.deal_luck(View.of(deal, 0))) for deal in deals]
    assert abs(fmean(lucks)) < 0.6  # the standard error is 0.3
    assert max(lucks) > 20


def test_a_deal_of_three_melds_is_lucky():
    review = hand_review(match("take", "knock TS"), 0)
    finish(review.complete(Analyst()))
    assert review.luck_of(0) > 10
    assert review.luck_of(0) - review.luck_of(1) > 10


def test_the_quick_grades_are_those_of_the_full_review():
    state = casual_match(rules(), 2, most_moves=16)
    full = hand_review(state, 0)
    finish(full.complete(Analyst()))
    quick = hand_review(state, 0)
    for seat in (0, 1):
        finish(quick.grade(Analyst(), seat))
    assert quick.verdicts == full.verdicts


def test_a_seat_whose_cards_were_never_revealed_is_not_graded():
    known = match(stock="2D").hand.deck
    deck = (*known[:10], *[UNKNOWN] * 10, *known[20:22], *[UNKNOWN] * 30)
    moves = ("pass", "pass", "draw", "discard 2D", "draw", "discard KD")
    hand = play(Hand.deal(rules(), 1, deck), *moves)
    review = hand_review(Match.start(rules()).deal(1, deck).with_hand(hand), 0)
    finish(review.complete(Analyst()))
    (found,) = json.loads(json.dumps(review_to_json([review])))["hands"]
    assert [move["grade"] is None for move in found["moves"]] == [0, 1, 0, 0, 1, 1]
    assert [type(value) for value in found["luck"]] == [float, type(None)]


def test_grades_and_accuracy_follow_the_loss():
    grades = [grade_for(loss) for loss in (0, 0.1, 1.4, 1.5, 3, 7)]
    assert grades == ["best", "good", "good", "inaccuracy", "mistake", "blunder"]
    draw = parse_move("draw")
    best, forced = Verdict(draw, 0, "best"), Verdict(draw, 0, "forced")
    assert accuracy([forced]) is None
    assert accuracy([best, forced, Verdict(draw, 99, "blunder")]) == pytest.approx(50)


def test_the_analyst_remembers_one_match_at_a_time():
    analyst, state = Analyst(), match(**GIN_ON_OFFER)
    view = View.of(state, state.hand.table.turn)
    analyst.turn_to("one")
    first = finish(analyst.evaluate(view))
    analyst.turn_to("one")
    assert finish(analyst.evaluate(view)) is first
    analyst.turn_to("two")
    assert finish(analyst.evaluate(view)) is not first
