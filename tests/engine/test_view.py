import pytest

from gin.engine.cards import names
from gin.engine.errors import GinError
from gin.engine.view_json import view_from_json, view_to_json
from tests.engine.deals import DEFENDER, cards, deck, match, rules

MOVES = ("pass", "pass", "draw", "discard TS", "draw", "discard KD")


def test_a_view_names_only_the_seats_own_draws():
    played = match(*MOVES, stock="7C 8D")
    assert view_to_json(played, 0) == {
        "rules": {"preset": "classic"},
        "seat": 0,
        "scores": [0, 0],
        "hands_won": [0, 0],
        "earlier": [],
        "dealer": 1,
        "dealt": "9C 9D 4H 5H 6H 9S TS JS QS KS",
        "upcard": "AC",
        "moves": ["pass", "pass", "draw 7C", "discard TS", "draw", "discard KD"],
    }
    assert view_to_json(played, 1)["moves"][2::2] == ["draw", "draw 8D"]


def test_earlier_hands_show_the_opponents_cards():
    view = view_to_json(match("take", "knock TS").deal(0, deck()), 0)
    assert (view["scores"], view["hands_won"]) == ([64, 0], [1, 0])
    assert [hand["shown"] for hand in view["earlier"]] == [names(cards(DEFENDER))]
    assert "shown" not in view


def test_a_hollywood_view_lists_the_games():
    view = view_to_json(match("take", "knock TS", under=rules(hollywood=True)).deal(0, deck()), 1)
    assert [game["scores"] for game in view["games"]] == [[64, 0], [0, 0], [0, 0]]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"seat": 2}, '"seat" must be 0 or 1'),
        ({"dealt": "AS 2S"}, '"dealt" must be ten cards'),
        ({"scores": [1]}, '"scores" must be two whole numbers'),
        ({"moves": ["pass", "pass", "draw"]}, "move 3 .* must name its card"),
        ({"moves": ["pass", "pass", "draw 4H"]}, "4H cannot be in the stock"),
        ({"moves": ["pass", "take", "discard 4H"]}, "4H is not in the player's hand"),
        ({"moves": ["pass", ["pass"]]}, "move 2 .* a move is text"),
        ({"earlier": [{}]}, 'earlier hand 1: "dealt" is missing'),
    ],
)
def test_a_wrong_view_is_named(change, message):
    with pytest.raises(GinError, match=message):
        view_from_json(view_to_json(match(), 0) | change)
