"""The sums for three and four players, against examples worked by hand."""

import pytest

from gin.engine import groups
from gin.engine.showdown import CANCELLED, Result
from tests.engine.deals import rules


def won(seat, points, outcome="knock"):
    return Result(outcome, seat, points)


def cutthroat(*hands, **house):
    pairings, results = zip(*hands, strict=True)
    return groups.cutthroat_standings(rules(**house), pairings, results)[-1]


@pytest.mark.parametrize(
    ("way", "pairing", "result", "following"),
    [
        ("cutthroat", (0, 1), won(0, 5), (0, 2)),
        ("cutthroat", (0, 2), won(1, 5, "undercut"), (1, 2)),
        ("cutthroat", (1, 2), CANCELLED, (1, 2)),
        ("chouette", (0, 1), won(0, 5), (0, 2)),
        ("chouette", (0, 2), won(0, 5), (0, 1)),
        ("chouette", (0, 2), won(1, 5), (0, 2)),
        ("chouette", (0, 1), Result("tie"), (0, 1)),
    ],
)
def test_who_of_three_plays_next(way, pairing, result, following):
    assert groups.next_of_three(way, pairing, result) == following


def test_cutthroat_is_settled_between_every_two():
    hands = ((0, 1), won(0, 30)), ((0, 2), won(1, 12)), ((1, 2), won(0, 8)), ((0, 1), won(0, 75))
    assert cutthroat(*hands[:3]).totals == (30, 8, 12) and cutthroat(*hands[:3]).winner is None
    end = cutthroat(*hands)
    assert end.totals == (105 + 40 + 100, 8 + 20, 12 + 20) and end.winner == 0
    assert end.settlement == [217 + 213, -217 - 4, -213 + 4]


@pytest.mark.parametrize(
    ("house", "extra"),
    [({}, 100), ({"shutout_doubles": True}, 100 + 110), ({"shutout_bonus": 100}, 0)],
)
def test_only_the_player_who_is_shut_out_pays_for_it(house, extra):
    end = cutthroat(((0, 1), won(1, 10)), ((1, 2), won(1, 110)), **house)
    assert end.totals == (0, 30, 230)
    assert end.settlement == [-30 - 230 - extra, 30 - 200, 230 + 200 + extra]


def test_boxes_can_take_cutthroat_from_the_player_who_reached_the_target():
    hands = [((0, 1), won(0, 30, "gin"))] * 3 + [((0, 2), won(1, 100))]
    end = cutthroat(*hands, gin_boxes=2)
    assert (end.totals, end.closer, end.winner) == ((90 + 60 + 120, 0, 220), 2, 0)


def test_partners_score_the_net_of_a_deal_and_one_box():
    deals = [
        (won(0, 12), won(1, 10)),
        (won(0, 7), won(1, 33, "gin")),
        (won(0, 25, "gin"), won(1, 25)),
        (won(0, 21, "gin"), won(1, 30)),
        (CANCELLED, won(0, 16)),
        (won(0, 50, "gin"), won(0, 57, "gin")),
    ]
    found = groups.partner_standings(rules(target=125, gin_boxes=1), sum(deals, ()))
    assert [each.scores for each in found[2::2]] == [
        (2, 0),
        (2, 26),
        (2, 26),
        (2, 35),
        (18, 35),
        (125, 35),
    ]
    assert found[1::2] == found[:-1:2]  # half a deal counts for nothing
    assert found[-1].totals == (125 + 60 + 40 + 100, 35 + 40 + 20)
