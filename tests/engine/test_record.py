import json
from pathlib import Path

import pytest

from gin.engine.decoding import decode
from gin.engine.errors import GinError, IllegalMove, Malformed, NewerVersion
from gin.engine.record import (
    Record,
    read_record,
    record_from_json,
    record_to_json,
    split_records,
    write_record,
)
from gin.engine.summary import summary
from tests.engine.deals import match

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORD = Record(match("take", "knock TS"), {"seat": 0})
DATA = record_to_json(RECORD)
LINE, INDENTED = json.dumps(DATA), json.dumps(DATA, indent=2)


def with_hand(**change):
    return DATA | {"hands": [DATA["hands"][0] | change]}


def test_a_version_1_record_opens_whole():
    text = (FIXTURES / "record-v1.json").read_text()
    record = read_record(text)
    assert record_to_json(record) == json.loads(text)
    assert (summary(record.match)["totals"], record.match.winner) == ([224, 26], 0)


def test_an_online_hand_that_was_never_revealed_opens_whole():
    text = (FIXTURES / "record-v1-resigned.json").read_text()
    record = read_record(text)
    assert record_to_json(record) == json.loads(text)
    assert (record.match.over, record.match.winner) == (True, 0)


def test_a_messy_record_reads_like_a_clean_one():
    deck = DATA["hands"][0]["deck"].replace("T", "10").replace("H", "♥").lower().replace(" ", "  ")
    messy = with_hand(
        deck=f" {deck} ", moves=[" TAKE", "Knock  10s 9c-9d-9s  4♥ - 5♥ - 6♥ js-qs-ks "]
    )
    text = "\ufeff" + json.dumps(messy, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        assert write_record(read_record(decode(text.encode(encoding)))) == LINE


def test_a_whole_number_may_have_a_point():
    pointed = with_hand(dealer=1.0) | {"version": 1.0, "rules": {"target": 100.0}}
    assert write_record(record_from_json(pointed)) == LINE
    with pytest.raises(Malformed, match="must be a whole number, not 0.5"):
        record_from_json(with_hand(dealer=0.5))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({}, "not a gin record"),
        ([DATA], "put one record on each line"),
        (with_hand(deck="AS 1S"), "hand 1: in the deck, '1S' is not a card"),
        (DATA | {"version": "1"}, '"version" must be a whole number'),
        (DATA | {"hands": None}, '"hands" is missing'),
        (DATA | {"hands": [7]}, "hand 1: expected an object"),
        (DATA | {"ended": {"winner": 0}}, 'in "ended", "reason" is missing'),
        (DATA | {"hands": DATA["hands"] * 2}, "hand 2: the dealer must be seat 0"),
        (with_hand(dealer=True), 'hand 1: "dealer" must be a whole number'),
        (with_hand(deck="AS 2S"), "hand 1: the deck has 2 cards"),
        (with_hand(deck="AS " * 52), "hand 1: the deck has AS twice"),
        (with_hand(deck="?? " * 52), "hand 1: the upcard cannot be unknown"),
        (with_hand(moves=["take", "fold"]), r"hand 1, move 2 \('fold'\): 'fold' is not a move"),
        (with_hand(moves=["take", "discard 2C"]), "hand 1, move 2 .* 2C is not in the player's"),
    ],
)
def test_a_wrong_record_names_the_place_and_the_cause(data, message):
    with pytest.raises(GinError, match=message):
        record_from_json(data)


def test_malformed_illegal_and_newer_are_told_apart():
    for data, kind in [
        (with_hand(moves=["fold"]), Malformed),
        (with_hand(moves=["draw"]), IllegalMove),
        (DATA | {"version": 2}, NewerVersion),
    ]:
        with pytest.raises(GinError) as raised:
            record_from_json(data)
        assert raised.type is kind


BAD_TEXT = {
    "the limit is 5 MB": json.dumps(DATA | {"meta": {"note": "é" * 2_600_000}}, ensure_ascii=False),
    "nested too deeply": "[" * 1_000_000,
    "not valid JSON.*line 3": INDENTED.replace("1,", "1;", 1),
    "'version' appears twice": LINE.replace("{", '{"version": 1, ', 1),
    "'NaN' is not a number": LINE.replace('"seat": 0', '"seat": NaN'),
    "'1e999' is not a number": LINE.replace('"seat": 0', '"seat": 1e999'),
    "number that is too long": "9" * 5000,
}


@pytest.mark.parametrize("message", BAD_TEXT)
def test_text_that_cannot_be_a_record(message):
    with pytest.raises(Malformed, match=message):
        read_record(BAD_TEXT[message])


def test_brackets_inside_text_are_not_nesting():
    meta = {"note": '\\"' + "[" * 100}
    assert read_record(json.dumps(DATA | {"meta": meta})).meta == meta


FILES = {
    "one line": (LINE + "\n", 1),
    "indented": (INDENTED, 1),
    "indented and cut short": (INDENTED[:-30], 1),
    "a hand a line, and damaged": (LINE.replace('{"dealer', '\n{"dealer').replace("}]", "}\n"), 1),
    "a record inside meta": (LINE.replace('{"seat": 0}', f"\n{LINE}"), 1),
    "lines with blanks and BOMs": (f"\ufeff{LINE}\r\n\r\n\ufeff{LINE}\r{LINE}\n \n", 3),
    "the first line cut short": (f"{LINE[:50]}\n{LINE}", 2),
    "the last line cut short": (f"{LINE}\n{LINE[:5]}", 2),
    "every line cut short": (f"{LINE[:50]}\n{LINE[:60]}", 2),
    "lines that are no records": ("{}\n[]\nnonsense", 3),
    "one line far too deep": ("[" * 100_000 + f"\n{LINE}", 2),
    "more than 5 MB of lines": (f"{LINE}\n" * 20_000, 20_000),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_holds_one_record_or_one_a_line(name):
    text, count = FILES[name]
    assert len(split_records(text)) == count
