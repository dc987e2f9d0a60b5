import json
import os
import re
import shlex
import sys
from pathlib import Path

import pytest

from gin.arena.sides import split_command
from gin.arena.tally import ArenaTally, Outcome
from gin.cli import main
from gin.engine.record import read_record

PYTHON = shlex.quote(sys.executable)


@pytest.fixture
def arena(capsys):
    def run(*words, jobs=1):
        try:
            status = main(["arena", "--jobs", str(jobs), *words])
        except SystemExit as refusal:
            status = refusal.code
        out, err = capsys.readouterr()
        return status, re.sub(r"[\d.]+ ms a move", "… ms a move", out), err

    return run


@pytest.fixture
def program(tmp_path):
    def write(source):
        path = tmp_path / "my bot.py"
        path.write_text(source)
        return f"{PYTHON} {shlex.quote(str(path))}"

    return write


def test_a_bot_draws_level_with_itself_on_mirrored_deals(arena):
    status, out, err = arena("simple", "Simple", "--matches", "9")
    assert status == 0
    assert out.startswith("10 matches")
    assert out.count("won 5 (50.0%, 95% interval 23.7% to 76.3%), +0.00 points a hand, … ms") == 2
    assert "[##############################] 10/10" in err


def test_results_depend_on_the_seed_and_not_on_the_cores(arena):
    words = "intermediate", "beginner", "--matches", "6", "--rules", '{"knock_limit": 5}'
    out = arena(*words)[1]
    assert "classic with house rules" in out
    assert arena(*words, jobs=2)[1] == out
    assert arena(*words, "--seed", "other")[1].splitlines()[1:] != out.splitlines()[1:]


def test_an_outside_program_plays_like_the_level_that_it_runs(arena):
    command = f"{PYTHON} -m gin bot --level intermediate"
    words = "simple", "--matches", "2", "--timeout", "60"
    outside = arena(command, *words)[1]
    assert outside.replace(command, "intermediate") == arena("intermediate", *words)[1]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("input(); raise SystemExit(3)", "exited with status 3 without answering"),
        ("input(); print('fold')", "gave a bad answer: 'fold' is not a move"),
        ("input(); print('big-gin')", 'made the illegal move "big-gin": the upcard is on offer'),
        ("while True: print('x' * 9999, end='')", "gave a bad answer"),
        ("import os; input(); os.write(1, b'\\xff\\n')", "gave a bad answer"),
    ],
)
def test_a_faulty_program_forfeits_and_is_told_why(arena, program, source, cause):
    status, out, err = arena("patient", program(source), "--matches", "2", "--timeout", "60")
    assert status == 0
    assert "A patient: won 2" in out and "forfeited 2" in out
    assert re.search(r"B \(.*\) forfeits match 1 at hand 1, move \d+: it ", err)
    assert cause in err


@pytest.mark.skipif(os.name == "nt", reason="looks for the process with a signal")
def test_a_stalled_program_forfeits_and_is_stopped(arena, program, tmp_path):
    note = tmp_path / "pid"
    source = f"import os, time; open({str(note)!r}, 'w').write(str(os.getpid())); time.sleep(600)"
    _, out, err = arena(program(source), "simple", "--matches", "2", "--timeout", "0.2")
    assert "gave no answer in 0.6 s" in err and "forfeited 2" in out
    if note.exists() and note.read_text():  # on a busy machine it may be stopped before it writes
        with pytest.raises(ProcessLookupError):
            os.kill(int(note.read_text()), 0)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["mastre", "simple"], "'mastre' is neither a built-in bot"),
        (["", "simple"], "neither a built-in bot"),
        (["python 'bot.py", "simple"], "no closing quotation"),
        (["simple", "simple", "--rules", "rummy"], "unknown preset"),
        (["simple", "simple", "--rules", '{"target": 0}'], "target must be"),
        (["simple", "simple", "--rules", "{"], "the rules"),
        (["simple", "simple", "--matches", "0"], "whole number"),
        (["simple", "simple", "--timeout", "nan"], "must be seconds"),
    ],
)
def test_bad_arguments_are_named(arena, words, cause):
    status, out, err = arena(*words)
    assert (status, out) == (2, "")
    assert cause in err


def test_the_records_replay_to_the_report(arena, tmp_path, capsys):
    path = tmp_path / "games.jsonl"
    out = arena("simple", "beginner", "--matches", "4", "--records", str(path), jobs=2)[1]
    metas = [read_record(line).meta for line in path.read_text().splitlines()]
    assert [(meta["deal"], meta["bots"][meta["seat"]]) for meta in metas] == [
        (f"arena/{number // 2}", "A (simple)") for number in range(4)
    ]
    assert main(["replay", str(path), "--json"]) == 0
    replays = map(json.loads, capsys.readouterr().out.splitlines())
    hands = [
        (h["outcome"], h["winner"] == n % 2) for n, r in enumerate(replays) for h in r["hands"]
    ]
    for side in "AB":
        line = re.search(f"^{side} by (.*)", out, re.MULTILINE)[1]
        assert re.findall(r"(gin|knock|undercut) (\d+)", line) == [
            (way, str(hands.count((way, side == "A")))) for way in ("gin", "knock", "undercut")
        ]


def test_a_forfeit_is_recorded_and_a_file_that_cannot_be_written_is_named(arena, program, tmp_path):
    path, words = tmp_path / "games.jsonl", ("simple", program("input()"), "--matches", "2")
    arena(*words, "--records", str(path), "--timeout", "60")
    assert [read_record(line).match.winner for line in path.read_text().splitlines()] == [0, 1]
    status, out, err = arena(*words, "--records", str(tmp_path))
    assert (status, out) == (2, "") and f"cannot write {tmp_path}" in err


def test_the_sample_bot_plays_from_outside_the_checkout(arena, tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    (tmp_path / "my_bot.py").write_text(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[1])
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    short = "--matches", "2", "--rules", '{"target": 1}', "--timeout", "60"
    status, out, _ = arena("my_bot.py", f"{PYTHON} -S my_bot.py", *short)
    assert status == 0 and "forfeited" not in out


def tally(winners):
    return ArenaTally([Outcome(winner, 1, 0) for winner in winners])


def test_the_interval_is_wilsons_and_allows_for_pairs_that_go_together():
    assert tally([0] * 10).interval == pytest.approx((0.722, 1), abs=0.001)
    independent = tally([0, 0, 0, 1, 1, 0, 1, 1] * 125).interval
    assert independent == pytest.approx((0.469, 0.531), abs=0.001)
    together = tally([0, 0, 1, 1] * 250).interval
    assert together == pytest.approx((0.456, 0.544), abs=0.001)


def test_a_command_is_split_as_its_own_system_would():
    typed = r'"C:\Program Files\python.exe" C:\Users\O' + "'" + r'Neil\#1.py --name="a b"'
    words = [r"C:\Program Files\python.exe", r"C:\Users\O'Neil\#1.py", "--name=a b"]
    assert split_command(typed, windows=True) == words
    assert split_command(r"python my\ bot.py 'a b'", windows=False)[1:] == ["my bot.py", "a b"]
