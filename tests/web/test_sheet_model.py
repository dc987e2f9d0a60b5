import pytest

from gin.web.table import sheet_model
from gin.web.table.sheet_model import out_of_sight
from tests.engine.deals import casual_match, match, rules


def test_a_first_win_under_hollywood_is_written_in_game_one_alone():
    sheet = sheet_model.sheet(match("take", "knock TS", under=rules(hollywood=True)), 1, "Expert")
    assert sheet.hands == [("1. Knock", ["", "", "", "64", "", ""])]
    assert sheet.foot == [("Score", ["0", "0", "0", "64", "0", "0"])]
    assert (sheet.rules, sheet.three_games) == ("Classic with house rules", True)


@pytest.mark.parametrize("hollywood", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_every_column_adds_up_to_its_score(seed, hollywood):
    played, seat = casual_match(rules(hollywood=hollywood), seed), seed % 2
    sheet = sheet_model.sheet(played, seat, "Expert")
    columns = zip(*(row.cells for row in sheet.hands), strict=True)
    sums = [sum(int(cell or 0) for cell in column) for column in columns]
    assert sums == [int(cell) for cell in sheet.foot[0].cells]
    assert sum(sums[: len(sums) // 2]) == played.standing.scores[seat]
    assert len(sheet.hands) == len(played.hands)


def test_the_race_shows_how_far_each_player_has_to_go():
    sheet = sheet_model.sheet(match("take", "knock TS"), 0, "Expert")
    assert sheet.race == "Race to 100"
    assert sheet.lanes == (("You", [0.64], "36 to go"), ("Expert", [0], "100 to go"))
    over = sheet_model.sheet(match("take", "knock TS", under=rules(target=50)), 0, "Expert")
    assert over.lanes == (("You", [1], ""), ("Expert", [0], ""))


def test_under_hollywood_the_race_names_the_first_game_that_is_open():
    played = match("take", "knock TS", under=rules(hollywood=True, target=50))
    assert sheet_model.sheet(played, 0, "Expert").lanes[0] == (
        "You",
        [1, 0, 0],
        "50 to go in game 2",
    )


def test_rows_out_of_sight_are_counted():
    assert out_of_sight(10, 300, above=150, below=0) == ("5 earlier hands", "")
    assert out_of_sight(10, 300, above=20, below=25) == ("1 earlier hand", "1 later hand")
    assert out_of_sight(10, 300, above=1, below=-40) == ("", "")
    assert out_of_sight(10, 0, above=0, below=0) == ("", "")  # the drawer is closed
