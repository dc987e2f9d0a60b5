"""`hint`, as a command and as a function."""

import json
import subprocess
import sys

import pytest

import gin
from gin.cli import main
from gin.engine.record import Record, record_to_json, write_record
from tests.cli import commands
from tests.engine.deals import match

HAND = {"first": "4H 5H 9C 9D JS QS 2D 8S KH AS", "stock": "7C"}
RECORD = record_to_json(Record(match("pass", "pass", "draw", **HAND), {}))
VIEW = gin.view_of(RECORD, 0)


def run(*words, lines):
    text = "".join(f"{json.dumps(line)}\n" for line in lines)
    command = [sys.executable, "-X", "utf8", "-m", "gin", *words]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8")


def test_the_command_answers_each_line_as_the_function_does():
    lines = [VIEW, VIEW | {"against": "Discard 9♣"}, VIEW | {"against": "discard 3S"}]
    done = run("hint", "--json", lines=[*lines, {"hand": "4H 5H 6H"}])
    plain, asked, illegal, position = map(json.loads, done.stdout.splitlines())
    assert (plain, asked) == (gin.hint(VIEW), gin.hint(VIEW, "discard 9C"))
    assert asked["against"] == "discard 9C"
    assert illegal == {"error": "3S is not in the player's hand"}
    assert position == {"error": "a hand has 10 cards, or 11 after drawing, not 3"}
    assert done.returncode == 1
    assert run("hint", lines=[VIEW]).stdout == plain["text"] + "\n"


def test_every_legal_move_is_listed_with_the_loss_that_the_review_gives_it():
    moves = gin.hint(VIEW)["moves"]
    assert sorted(entry["move"] for entry in moves) == sorted(gin.legal_moves(VIEW))
    played = match("pass", "pass", "draw", moves[-1]["move"], **HAND)
    done = commands.run("review", "-", "--json", stdin=write_record(Record(played, {})))
    reviewed = json.loads(done.stdout)["hands"][0]["moves"][-1]
    assert (reviewed["best"], reviewed["loss"]) == (moves[0]["move"], moves[-1]["loss"])


def test_what_cannot_be_hinted_is_refused_by_name():
    with pytest.raises(gin.IllegalMove, match="not seat 1's turn"):
        gin.hint(gin.view_of(RECORD, 1))
    with pytest.raises(gin.Malformed, match="a move is text"):
        gin.hint(VIEW | {"against": 7})
    for bare in ({"moves": None}, {"moves": [], "stock": 24, "pile": "TS 8C"}):
        with pytest.raises(gin.Malformed, match='"moves" is missing'):
            gin.hint(VIEW | bare)


def test_a_position_needs_no_json(capsys):
    hand = "4H 5H 6H 9C 9D 9S JS QS 2C 3D KD"
    found = gin.hint({"hand": hand, "pile": "TS 8C KC", "stock": 24, "scores": [0, 12]})
    words = ["hint", "--hand", *hand.lower().split(), "--pile", "10♠, 8♣, K♣", "--stock", "24"]
    assert (
        main([*words, "--scores", "0-12"]) == main([*words, "--scores", "0", "12", "--json"]) == 0
    )
    said, answer = capsys.readouterr().out.splitlines()
    assert (said, json.loads(answer)) == (found["text"], found)
    assert main([*words, "--rules", "Oklahoma"]) == 0
    assert "With no first upcard given" in capsys.readouterr().out
    assert main([*words, "--theirs", "KD"]) == 1
    assert capsys.readouterr() == ("", "KD is in both the hand and the opponent's cards\n")


def test_importing_gin_loads_neither_the_coach_nor_master():
    code = "import gin, sys; print([m for m in sys.modules if 'coach' in m or 'master' in m])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
