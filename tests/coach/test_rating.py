"""The rating, a player's form, and which moves count."""

from hashlib import sha256
from pkgutil import get_data
from random import Random

import pytest

from gin.bots import LEVELS
from gin.bots.thinking import finish
from gin.coach.analyst import Analyst
from gin.coach.form import leaks_of
from gin.coach.grading import grades_of, is_rated
from gin.coach.rating import charge, rate, value_of
from gin.coach.review import hand_reviews
from gin.coach.scale import COACH, LEVEL_LOSSES
from gin.profile import meta as metas
from gin.profile.grades import KINDS, Effort, Grades
from tests.engine.deals import match

GIN_ON_OFFER = {"first": "4H 5H 6H 9C 9D 9S JS QS KS TD", "upcard": "7H"}


def test_the_scale_was_fitted_to_the_shipped_weights():
    weights = get_data("gin.bots.master", "weights.bin")
    assert sha256(weights).hexdigest().startswith(COACH), "python -m tools.rating.fit"


def test_the_levels_stand_in_order_and_expert_is_an_even_match():
    values = [value_of(LEVEL_LOSSES[level]) for level in LEVELS]
    assert values == sorted(set(values)) and values[2] == 1800
    assert rate([Effort(1000, 1000 * LEVEL_LOSSES["expert"])]).share == pytest.approx(0.5)


def test_a_thousand_points_are_odds_of_ten_to_one():
    loss = next(n / 1000 for n in range(5000) if value_of(n / 1000) == 800)
    assert rate([Effort(1, loss)]).share == pytest.approx(1 / 11, abs=0.002)


def test_more_hands_and_steadier_ones_make_a_rating_surer():
    uneven, steady = [Effort(12, 0), Effort(12, 16)], [Effort(12, 8)] * 2
    few, many, calm = rate(uneven * 10), rate(uneven * 40), rate(steady * 10)
    assert few.value == many.value == calm.value
    assert many.margin == pytest.approx(few.margin / 2, abs=15) and calm.margin < few.margin
    assert rate([Effort(3, 0)]).margin > 1000 and rate([]) is None


def test_a_rating_is_reliable_only_with_enough_hands_and_a_narrow_margin():
    assert rate([Effort(12, 6)] * 5).reliable and not rate([Effort(40, 0)] * 4).reliable
    erratic = [Effort(12, 2), Effort(12, 40)]
    assert not rate(erratic * 3).reliable and rate(erratic * 30).reliable


def test_doubling_and_huge_bonuses_do_not_swamp_a_rating():
    assert (charge(8, 2), charge(1000, 1), value_of(30)) == (4, 30, 0)


def matches(*feeding):
    return [Grades(True, [Effort(10, 5)] * 5, {"feeding": n, "late-knock": 5}, []) for n in feeding]


def test_leaks_are_ranked_in_points_a_hand_and_only_a_clear_change_is_a_trend():
    assert leaks_of(matches(20, 21, 19, 5, 4, 6)) == [
        ("feeding", 2.5, (4, 1)),
        ("late-knock", 1, None),
    ]
    assert leaks_of(matches(20, 2, 19, 5, 22, 1))[0].change is None
    assert leaks_of(matches(40, 0))[0].change is None and leaks_of([]) == []


@pytest.mark.parametrize("length", [4, 5, 8, 20])
def test_a_steady_player_is_seldom_told_of_any_trend_and_a_real_one_is_seen(length):
    random = Random(length)

    def played(size):
        """Each kind of mistake comes in a third of the hands, and costs `size` on average."""
        hands = [Effort(12, 0)] * random.randint(3, 11)
        slips = {kind: sum(random.random() < 1 / 3 for _ in hands) for kind in KINDS}
        leaks = {k: sum(random.expovariate(1 / size) for _ in range(n)) for k, n in slips.items()}
        return Grades(True, hands, leaks, [])

    def told(older, newer, count):
        halves = length // 2, length - length // 2
        histories = (
            random.choices(older, k=halves[0]) + random.choices(newer, k=halves[1])
            for _ in range(count)
        )
        return sum(any(leak.change for leak in leaks_of(each)) for each in histories) / count

    steady, better = ([played(size) for _ in range(400)] for size in (6, 1.5))
    assert told(steady, steady, 600) < 0.05
    assert length < 20 or told(steady, better, 50) > 0.9


def test_forced_and_hinted_moves_do_not_count():
    hands = hand_reviews(match("pass", "pass", "draw", "discard 5H", **GIN_ON_OFFER))
    finish(hands[0].judge_all(Analyst(), 0))
    unaided = grades_of(hands, 0, {})
    assert [(m.hand, m.move) for m in unaided.mistakes] == [(1, 1), (1, 4)]
    hinted = grades_of(hands, 0, metas.with_help({}, "hint", match(**GIN_ON_OFFER)))
    assert (unaided.hands[0].decisions, hinted.hands[0].decisions) == (2, 1)
    assert hinted.counts and hinted.mistakes == unaided.mistakes[1:]
    assert "missed-take" in unaided.leaks and "missed-take" not in hinted.leaks


def test_only_the_players_own_play_counts():
    assert is_rated({}) and not is_rated({"help": ["known-deal"]})
    assert not is_rated({"help": ["imported"]}) and not is_rated({"practice": True})
    begun_on_an_old_release = {"help": ["hint"]}
    assert not is_rated(metas.with_help(begun_on_an_old_release, "hint", match()))
    assert metas.helped_moves({"helped_moves": [[1, 2], [1], "x", [[], 3]]}) == {(1, 2)}
