"""Every command reads its JSON in any layout, and names a backup."""

import json
import subprocess

import pytest

from gin.cli.documents import documents
from gin.engine.record import Record, write_record
from tests.cli import commands
from tests.cli.commands import COMMAND, ROOT
from tests.cli.test_streams import VIEW
from tests.engine.deals import match

RECORD = write_record(Record(match("take", "knock TS"), {"deal": "x", "note": '}] " [{\\'}))
POSITION = '{"hand": "4H 5H 6H 9C 9D 9S JS QS 2C 3D KD", "scores": [0, 12], "pile": "TS 8C KC"}'
HEAD = '{"format": "gin-backup", "version": 1, "items": 2}\n'
ITEMS = (json.dumps({"kind": "finished", "text": RECORD, "id": "a"}) + "\n") * 2
LAYOUTS = {
    "indented": lambda text: json.dumps(json.loads(text), indent=2),
    "at the margin": lambda text: json.dumps(json.loads(text), indent=0),
    "two lines": lambda text: text.replace(', "', ',\n "', 1),
    "commas first": lambda text: text.replace(', "', '\n, "'),
    "Notepad": lambda text: (
        "\ufeff" + json.dumps(json.loads(text), indent="\t").replace("\n", "\r\n")
    ),
}
COMMANDS = {
    "replay - --json": RECORD,
    "review - --json": RECORD,
    "puzzles -": RECORD,
    "verify -": RECORD,
    "bot --level intermediate": VIEW,
    "hint --json": POSITION,
}


def run(command, text):
    done = commands.run(*command.split(), stdin=text)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_every_layout_gives_the_same_answers(command):
    text = COMMANDS[command]
    status, answer, faults = run(command, text)
    assert answer and "error" not in answer and not faults
    assert run(command, LAYOUTS["indented"](text)) == (status, answer, "")
    mixed = "\n".join([*(layout(text) for layout in LAYOUTS.values()), text])
    assert run(command, mixed) == (status, answer * (len(LAYOUTS) + 1), "")


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("backup", [HEAD + ITEMS, ITEMS], ids=["whole", "no first line"])
def test_a_backup_is_named_once(command, backup):
    status, out, err = run(command, backup)
    (line,) = (out + err).splitlines()
    assert status == 1
    assert "this is a backup" in line


@pytest.mark.parametrize("text", [RECORD, VIEW])
def test_a_line_cut_anywhere_spoils_no_other(text):
    for end in range(1, len(text)):
        for lines in ([text[:end], text], [text, text[:end], text, text]):
            assert list(documents(lines)) == lines


@pytest.mark.parametrize(("old", "new"), [('"take",', '"take,'), ("]", ""), ("{", ""), (",", "")])
def test_a_slip_in_an_indented_record_gets_one_message(old, new):
    status, out, _ = run("replay - --json", LAYOUTS["indented"](RECORD).replace(old, new, 1))
    assert status == 1
    assert "not valid JSON" in json.loads(out)["error"]


def test_a_fault_is_placed_by_the_line_of_the_file():
    assert "line 4," in run("replay -", '\n{\n\n"format" "gin-record"\n}')[2]


def test_each_answer_comes_before_more_is_sent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    with subprocess.Popen([*COMMAND, "hint", "--json"], **pipes) as hint:

        def ask(text):
            print(text, file=hint.stdin, flush=True)
            return json.loads(hint.stdout.readline())

        assert ask(LAYOUTS["indented"](POSITION))["best"] == ask(POSITION)["best"]
        for broken in ('{"hand": "4H', "{'hand': [", "]"):
            assert "not valid JSON" in ask(broken)["error"]
