import runpy

import pytest

import gin
from gin.engine.record import Record, record_to_json, write_record
from tests.docs.examples import TEXTS, texts
from tests.engine.deals import match

TAKEN = record_to_json(Record(match("take"), {}))


def test_every_public_name_is_documented():
    (page,) = (text for text in TEXTS.values() if "def choose" in text)
    assert [name for name in gin.__all__ if f"`{name}" not in page] == []


def test_the_sample_bot_wins_an_easy_hand(tmp_path):
    (bot,) = texts("python", "def choose")
    (tmp_path / "my_bot.py").write_text(bot)
    choose = runpy.run_path(str(tmp_path / "my_bot.py"))["choose"]
    record = record_to_json(Record(match(upcard="2H", stock="KH KC AD"), {}))
    while gin.replay(record)["hands"][0]["outcome"] == "unfinished":
        view = next(v for seat in (0, 1) if gin.legal_moves(v := gin.view_of(record, seat)))
        record["hands"][0]["moves"].append(choose(view))
    assert gin.replay(record)["hands"][0]["winner"] == 0


def test_a_record_may_be_text_or_json():
    record = Record(match("take", "knock TS"), {})
    assert gin.replay(write_record(record)) == gin.replay(record_to_json(record))
    assert gin.replay(write_record(record)) == {
        "hands": [{"outcome": "knock", "winner": 0, "points": 64, "deadwood": [1, 65]}],
        "scores": [64, 0],
        "totals": None,
        "winner": None,
    }


def test_a_view_gives_the_cards_and_the_moves():
    view = gin.view_of(TAKEN, 0)
    assert " ".join(gin.held_cards(view)) == "AC 9C 9D 4H 5H 6H 9S TS JS QS KS"
    assert "knock TS" in gin.legal_moves(view)
    assert "discard AC" not in gin.legal_moves(view)
    assert gin.legal_moves(gin.view_of(TAKEN, 1)) == []
    assert " ".join(gin.bot_move(view, "intermediate").split()[:2]) in gin.legal_moves(view)


def test_mistakes_raise_the_public_errors():
    with pytest.raises(gin.IllegalMove, match="not seat 1's turn"):
        gin.bot_move(gin.view_of(TAKEN, 1))
    with pytest.raises(gin.Malformed, match="unknown level"):
        gin.bot_move(gin.view_of(TAKEN, 0), "wizard")
    with pytest.raises(gin.Malformed, match="a seat is 0 or 1"):
        gin.view_of(TAKEN, 2)
    with pytest.raises(gin.GinError, match="AS is listed twice"):
        gin.deadwood("AS as")
