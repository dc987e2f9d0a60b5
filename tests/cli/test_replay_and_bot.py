import json
import subprocess

import gin
from gin.engine.record import Record, write_record
from tests.cli.commands import COMMAND, ROOT, run, run_bare
from tests.engine.deals import casual_match, match, rules

KNOCKED = write_record(Record(match("take", "knock TS", under=rules(target=50)), {}))


def test_replay_tells_the_story():
    done = run_bare("replay", "-", stdin=KNOCKED)
    assert done.returncode == 0
    for line in [
        "Rules: classic, target 50",
        "Seat 0: take AC",
        "Seat 0 shows 9C-9D-9S 4H-5H-6H JS-QS-KS, deadwood 1 (AC)",
        "Knock: seat 0 scores 64",
        "Seat 0 adds a shutout bonus of 200",
        "Totals: 284 to 0. Seat 0 wins.",
    ]:
        assert line in done.stdout


def test_a_bad_record_does_not_stop_the_rest(tmp_path):
    path = tmp_path / "matches.jsonl"
    path.write_text(
        "\n".join([KNOCKED.replace('"take"', '"draw"'), " " * 6_000_000 + "{}", KNOCKED])
    )
    done = run("replay", path, "--json")
    illegal, huge, good = map(json.loads, done.stdout.splitlines())
    assert illegal["error"].startswith("hand 1, move 1 ('draw'): the upcard is on offer")
    assert "5 MB" in huge["error"]
    assert (good["winner"], done.returncode, done.stderr) == (0, 1, "")


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    (tmp_path / "empty").write_text("\n")
    (tmp_path / "picture").write_bytes(b"\x89PNG")
    for name, cause in [("absent", "cannot read"), ("empty", "is empty"), ("picture", "not UTF-8")]:
        done = run("replay", tmp_path / name)
        assert (done.returncode, done.stdout) == (1, "")
        assert cause in done.stderr and "Traceback" not in done.stderr


def test_hollywood_adds_the_games():
    record = write_record(Record(casual_match(rules(hollywood=True), 1), {}))
    result = json.loads(run("replay", "-", "--json", stdin=record).stdout)
    assert len(result["games"]) == 3
    assert result["totals"] == [sum(game["totals"][s] for game in result["games"]) for s in (0, 1)]


def test_bot_answers_each_line_before_it_reads_the_next():
    view = json.dumps(gin.view_of(write_record(Record(match("take", upcard="7H"), {})), 0))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    with subprocess.Popen([*COMMAND, "bot", "--level", "intermediate"], **pipes) as bot:

        def ask(line):
            print(line, file=bot.stdin, flush=True)
            return bot.stdout.readline()

        assert "not valid JSON" in json.loads(ask("hello"))["error"]
        kind, _, *melds = ask(view).split()
        assert (kind, len(melds)) == ("knock", 3)
    assert bot.returncode == 1
