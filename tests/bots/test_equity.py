"""Master plays for the result that the score sheet will show."""

import random
from statistics import fmean

import pytest

from gin import bots
from gin.bots.master.evaluation import evaluate
from gin.bots.master.stakes import mean_win, outlook, worth_of
from gin.bots.thinking import finish
from gin.engine.scoring import Game, Standing
from tests.bots.positions import to_move
from tests.engine.deals import match, rules

BOXES = rules(box_bonus=100, game_bonus=0)
HOLLYWOOD = rules(hollywood=True)
MAY_KNOCK = {
    "first": "4H 5H 6H 7C 8C 9C 9S TS JS KD",
    "second": "2C 4C 6S 8D TC QC 3D 5D 7D KH",
    "upcard": "2D",
}


def standing(scores, won):
    return Standing((Game(scores, won),), won)


def after(under, *results):
    """The standing after seat 0 has won these points, or lost them."""
    now = Standing.start(under)
    for points in results:
        now = now.add(under, int(points < 0), abs(points))
    return now


@pytest.mark.parametrize(
    ("under", "results"),
    [
        (rules(), (40, 30)),
        (rules("tournament"), (-60, 25, -30)),
        (rules("oklahoma"), (-90, 20)),
        (BOXES, (80, -3, -2, -4)),
        (HOLLYWOOD, (-20, 45, -8)),
        (HOLLYWOOD, (60, 45, -30, -40, -25)),
    ],
)
def test_the_outlook_is_that_of_matches_scored_by_the_engine(under, results):
    chance, mean, ends = random.Random(1), mean_win(under), []
    for _ in range(400):
        now = after(under, *results)
        while now.winner is None:
            points = max(1, round(chance.gammavariate(2.3, mean / 2.3)))
            now = now.add(under, chance.randrange(2), points)
        ends.append(now)
    wins, margin = outlook(under, after(under, *results), 0, 0.5)
    assert wins == pytest.approx(fmean(end.winner == 0 for end in ends), abs=0.07)
    real = fmean(end.totals[0] - end.totals[1] for end in ends)
    assert margin == pytest.approx(real, abs=30 * len(ends[0].games), rel=0.15)


@pytest.mark.parametrize("under", [rules(), rules("tournament"), rules(target=10000)])
def test_more_points_are_always_worth_more(under):
    for theirs in (0, 30, 99):
        scores = [standing((mine, theirs), (1, 1)) for mine in range(1, 100)]
        worths = [worth_of(under, each, 0) for each in scores]
        assert worths == sorted(worths)


def test_both_sides_chances_add_up():
    now = after(HOLLYWOOD, 30, -12, 40)
    total = outlook(HOLLYWOOD, now, 0, 0.58)[0] + outlook(HOLLYWOOD, now, 1, 0.42)[0]
    assert total == pytest.approx(1, abs=0.01)


def test_one_point_is_worth_more_when_it_saves_a_shutout():
    def gain(under):
        blank, one = (standing((mine, 95), (mine, 4)) for mine in (0, 1))
        return worth_of(under, one, 0) - worth_of(under, blank, 0)

    assert gain(rules(shutout_bonus=1000)) > 5 * gain(rules(shutout_bonus=100))


def test_master_does_not_go_out_when_the_boxes_would_beat_it():
    def move(won):
        view = to_move(match("take", under=BOXES, **MAY_KNOCK))
        return bots.choose("master", view._replace(standing=standing((90, 30), won)))

    assert move((3, 3)).kind == "knock"
    assert move((1, 4)).kind == "discard"


def test_bonuses_above_sixty_are_not_cut_down():
    def gin(bonus):
        under = rules(gin_bonus=bonus, target=5000)
        view = to_move(
            match("take", under=under, first="4H 5H 6H 9C 9D 9S JS QS KS 3S", upcard="7H")
        )
        return finish(evaluate(view)).options[0].points

    assert gin(200) > gin(60) + 140 and gin(1000) > 1000
