from gin.engine.scoring import Standing
from tests.engine.deals import rules

ME, YOU = 0, 1


def after(*wins, **house):
    under = rules(**house)
    standing = Standing.start(under)
    for seat, points in wins:
        standing = standing.add(under, seat, points)
    return standing


def columns(standing):
    return [game.scores for game in standing.games]


def test_both_add_boxes_and_the_first_to_the_target_adds_the_game_bonus():
    standing = after((ME, 60), (YOU, 5), (ME, 40), box_bonus=3, game_bonus=50)
    assert (standing.totals, standing.winner) == ((100 + 6 + 50, 5 + 3), ME)


def test_the_shutout_bonus_takes_the_place_of_the_game_bonus():
    assert after((ME, 100), shutout_bonus=70).totals == (100 + 20 + 70, 0)


def test_a_shutout_may_double_the_score_but_not_the_bonuses():
    assert after((ME, 110), shutout_doubles=True).totals == (220 + 20 + 200, 0)
    assert after((YOU, 1), (ME, 110), shutout_doubles=True).totals == (110 + 20 + 100, 21)


def test_the_higher_total_wins_whoever_reached_the_target():
    standing = after((YOU, 45), (YOU, 45), (ME, 100), game_bonus=0)
    assert (standing.totals, standing.winner) == ((120, 130), YOU)


def test_equal_totals_go_to_whoever_reached_the_target():
    standing = after((ME, 40), (ME, 40), (YOU, 100), game_bonus=0)
    assert (standing.totals, standing.winner) == ((120, 120), YOU)


def test_hollywood_wins_count_in_one_game_then_two_then_three():
    standing = after((ME, 10), (YOU, 7), (ME, 20), (ME, 5), hollywood=True)
    assert columns(standing) == [(35, 7), (25, 0), (5, 0)]
    assert standing.hands_won == (3, 1)


def test_a_closed_hollywood_game_takes_no_more_points():
    standing = after((YOU, 7), (ME, 60), (ME, 40), (YOU, 9), (ME, 1), hollywood=True)
    assert columns(standing) == [(100, 7), (41, 9), (1, 0)]
    assert standing.games[0].totals == (100 + 40 + 100, 7 + 20)
    assert standing.winner is None


def test_a_first_hollywood_win_after_game_one_closed_counts_in_game_two():
    assert columns(after((ME, 100), (YOU, 9), hollywood=True)) == [(100, 0), (0, 9), (0, 0)]


def test_the_sum_of_three_hollywood_games_decides():
    standing = after((ME, 100), (ME, 100), (YOU, 100), hollywood=True)
    assert [game.winner for game in standing.games] == [ME, ME, YOU]
    assert (standing.totals, standing.winner) == ((640, 320), ME)
