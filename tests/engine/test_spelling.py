import subprocess
import sys

import pytest

import gin
from gin.engine.cards import NAMES, label, names
from gin.engine.errors import Malformed
from gin.engine.moves import parse_move
from gin.engine.notation import one_card, parse_cards
from gin.engine.record import Record, record_from_json, record_to_json
from gin.text.cards import spoken
from tests.engine.deals import match

SPELLINGS = {
    "2C 5D 9H": [
        *("2C, 5D, 9H", "[2C, 5D, 9H]", "[2c, 5d, 9h]", "['2C', '5D', '9H']", "2C;5D/9H."),
        *("2♣5♦9♥", "2c5d9h", "C2 D5 H9", "♣2 ♦5 ♥9", "c2d5h9", "2C D5 9 ♥", "2C-5D-9H", "🃒🃅🂹"),
        *("2\u00a0♣\ufe0f\t5♢\n9♡", "the deuce of clubs, Five of Diamonds and 9 hearts"),
    ],
    "2C 5D TH": ["2♣, 5♦, 10♥", "2c5d10h", "c2d5h10"],
    "2C 3C 4C": [
        *("|2c3c4c    |", "2C - 3C – 4C", "234c", "2-3-4♣", "♣2-3-4", "C:234", "2c..4c"),
        *("2, 3 and 4 of clubs", "2C to 4C", "Clubs: 2 3 4"),
    ],
    "2C": ["2 of Clubs", "two_of_clubs", "club 2", "２Ｃ"],
    "2H TH QS KS": ["♠KQ ♥10 2", "♠ K Q and ♥ T 2", "🂭 🂮 2♥ 10♥"],
    "9C TC": ["9c-tc"],
    "9C JD": ["9c-jd"],
    "9C JC KC": ["9c-jc-kc"],
}


@pytest.mark.parametrize("meaning", SPELLINGS)
def test_each_spelling_with_one_meaning_is_read(meaning):
    for text in SPELLINGS[meaning]:
        assert names(parse_cards(text)) == meaning, text


def test_whatever_the_game_shows_or_says_is_read_back():
    for card in range(52):
        assert one_card(label(card)) == one_card(spoken(card)) == card


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("9c-jc", "9C-JC could be a run or two cards: write 9C-TC-JC or 9C JC"),
        ("2D, J♣ – 9♣ 4H-5H-6H", "9C-JC could be a run"),
        ("4-6♥", "4H-6H could be a run"),
        ("2c-4", "'2c-4' could be a run or two cards"),
        ("4-6h", "'4-6h' could be a run or two cards"),
        ("234.567.9TJ.K", "'234.567.9TJ.K' names no suits"),
        ("2C 5 9H", "'5' is not a card"),
        ("2♣ 5 9♥", "'5' is not a card"),
        ("25D", "'25D' is not a card"),
        ("aces", "'aces' is not a card"),
        ("a king of hearts", "'a' is not a card"),
        ("2C ??", r"'\?\?' is not a card"),
        ("2C 3C …", "is not a card"),
        ("JC to 2D", "goes upward in one suit"),
        ("2c, C2", "2C is listed twice"),
        pytest.param("2" * 1_000_000, "too long to be cards", id="endless"),
    ],
)
def test_the_rest_are_refused_by_name(text, message):
    with pytest.raises(Malformed, match=message):
        gin.deadwood(text)


MOVES = {
    "discard 2C": ["Discard the 2 of Clubs", "discard: [♣2]", " discard\t2c\r"],
    "draw": ["Draw.", "ｄｒａｗ"],
    "big-gin": ["Big Gin", "big_gin", "big - gin"],
    "knock 7H 2S-3S-4S 5S-6S-7S": [
        "knock 7H 2S-3S-4S 5S-6S-7S",
        "knock 7h 2s3s4s 5s6s7s",
        "knock 7♥ [2♠, 3♠, 4♠] [5♠, 6♠, 7♠]",
        "knock H7, S2 S3 S4, S5 S6 S7",
        "knock 7 of hearts 2S - 3S - 4S 5S to 7S",
    ],
    "knock 7H 2S-3S-4S": ["knock 7H 2S 3S 4S"],
    "knock 7H 2S-3S-4S-5S 9C-9D-9H": ["knock 7H 2S 3S 4S 5S 9C 9D 9H", "knock 7h2s3s4s5s9c9d9h"],
}


@pytest.mark.parametrize("meaning", MOVES)
def test_moves(meaning):
    for text in MOVES[meaning]:
        assert str(parse_move(text)) == meaning, text


@pytest.mark.parametrize("text", ["discard", "discard 2c3c", "take 2C", "knock 7H 9C-JC", "big"])
def test_not_moves(text):
    with pytest.raises(Malformed, match="is not a move|could be a run"):
        parse_move(text)


def test_melds_that_could_end_in_two_places_are_refused():
    with pytest.raises(Malformed, match="more than one way"):
        parse_move("knock KH 7C 7D 7H 7S 8S 9S TS")


def test_decks_views_and_the_api_take_the_same_spellings():
    record = Record(match("take"), {})
    data = record_to_json(record)
    view, deck = gin.view_of(data, 0), record.match.hand.deck
    for written in (", ".join(map(spoken, deck)), [NAMES[card] for card in deck]):
        data["hands"][0]["deck"] = written
        assert record_from_json(data) == record
    messy = view | {"dealt": view["dealt"].replace(" ", "").lower(), "upcard": "ace of clubs"}
    assert gin.held_cards(messy) == gin.held_cards(view)
    assert gin.deadwood(gin.held_cards(view)) == 1
    with pytest.raises(Malformed, match="cards are text"):
        gin.deadwood(7)


def test_canonical_input_never_loads_the_spellings():
    record = record_to_json(Record(match("take", "knock TS"), {}))
    script = f"import gin, sys; gin.replay({record}); print('gin.engine.spelling' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
