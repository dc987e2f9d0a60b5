"""Files of any size, and consoles of any kind."""

import json
import os
import signal
import subprocess
import tracemalloc

import pytest

import gin
from gin import cli
from gin.cli import files
from gin.engine.record import Record, write_record
from tests.cli.commands import COMMAND, ROOT
from tests.cli.test_replay_and_bot import KNOCKED
from tests.engine.deals import match

VIEW = json.dumps(gin.view_of(write_record(Record(match("take", upcard="7H"), {})), 0))


def test_a_long_file_is_read_a_record_at_a_time(tmp_path):
    padded = json.dumps(json.loads(KNOCKED) | {"meta": {"note": "x" * 400_000}})
    (tmp_path / "long").write_text(f"{padded}\n" * 150)  # 60 MB
    tracemalloc.start()
    try:
        winners = [record.match.winner for record in files.records_in(str(tmp_path / "long"))]
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert winners == [0] * 150
    assert peak < 30_000_000


def test_one_indented_record_that_is_too_large_gets_one_message(tmp_path):
    huge = json.dumps(json.loads(KNOCKED) | {"meta": {"notes": ["x" * 999] * 6000}}, indent=1)
    (tmp_path / "huge").write_text(huge)
    (error,) = files.records_in(str(tmp_path / "huge"))
    assert "the limit is 5 MB" in str(error)


def test_views_may_come_in_utf_16():
    views = f"{VIEW}\r\n\r\n{VIEW}".encode("utf-16")
    words = [*COMMAND, "bot", "--level", "intermediate"]
    answers = subprocess.check_output(words, input=views, cwd=ROOT).splitlines()
    assert [answer.split()[0] for answer in answers] == [b"knock", b"knock"]


def test_a_console_that_lacks_a_character_shows_its_escape():
    words = [*COMMAND, "arena", "simple", "simple", "--matches", "2", "--jobs", "1", "--seed", "é♠"]
    out = subprocess.check_output(words, cwd=ROOT, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "from seed é\\u2660" in out.decode("cp1252")


def test_ctrl_c_while_a_command_is_loading(monkeypatch):
    monkeypatch.setattr(cli, "import_module", lambda _: signal.default_int_handler(2, None))
    assert cli.main(["build", "site"]) == 130


@pytest.mark.skipif(os.name == "nt", reason="sends a signal")
def test_ctrl_c_prints_no_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*COMMAND, "bot", "--level", "beginner"],
        cwd=ROOT,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as bot:
        print(VIEW, file=bot.stdin, flush=True)
        bot.stdout.readline()
        bot.send_signal(signal.SIGINT)
        assert (bot.wait(), bot.stderr.read()) == (130, "")
