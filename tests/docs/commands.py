"""Checks a line of a shell example.

The commands of `python -m gin` are run. Those that serve, measure or train take minutes or hours,
so only their options are checked. Of those that change the machine, only the syntax is.
"""

import argparse
import hashlib
import shlex
import subprocess
from pathlib import Path

from gin.cli import main, serve
from gin.coach.fingerprint import fingerprint
from gin.engine.match import Match
from gin.engine.moves import parse_move
from gin.engine.record import Record, write_record
from gin.engine.rules import Rules
from tests.docs.examples import TOP, texts

DEAL = "shop window"
FOR_THE_MACHINE = ("apt-get", "sysctl", "systemctl", "certbot", "chmod", "cd")


def sample_record():
    """The first moves of a hand from a deal code."""
    match = Match.start(Rules()).deal_from(DEAL).play(parse_move("pass")).play(parse_move("take"))
    return write_record(Record(match, {"deal": DEAL}))


def check_command(line):
    words = shlex.split(line, comments=True)
    match words:
        case []:
            pass
        case ["xvfb-run", *command]:
            check_command(shlex.join(command))
        case ["python", "-m", "gin", *arguments]:
            _run_gin(arguments)
        case ["python", "serve.py", *options]:
            parser = argparse.ArgumentParser()
            serve.configure(parser)
            parser.parse_args(options)
        case ["python", "-m", "pip", "install", "--group", group]:
            assert f"\n{group} = [" in (TOP / "pyproject.toml").read_text("utf-8")
        case ["python", "-m", module, *options] if module.startswith(("tools.", "tests.")):
            path = TOP / module.replace(".", "/")
            _check_tool(path / "__main__.py" if path.is_dir() else path.with_suffix(".py"), options)
        case ["python", "tools/run_tests.py", *options]:
            _check_tool(TOP / words[1], options)
        case [".ci/run"] | ["cp", _, _]:
            assert (TOP / words[-1]).exists()
        case ["printf", text, "|", "sha256sum"]:
            shown = fingerprint(text.rpartition("/")[2]).replace(" ", "")
            assert hashlib.sha256(text.encode()).hexdigest().startswith(shown)
        case [program, *_] if program in FOR_THE_MACHINE or "/etc/" in line:
            subprocess.run(["sh", "-n", "-c", line], check=True)
        case _:
            raise AssertionError(f"tests/docs/commands.py has no check for: {line}")


def _run_gin(arguments):
    """In the current folder, which gets the files that the examples name."""
    Path("my_bot.py").write_text(texts("python", "def choose")[0], "utf-8")
    for name in ("match.json", "games.jsonl"):
        Path(name).write_text(sample_record(), "utf-8")
    if arguments[0] == "arena":
        arguments += ["--matches", "2", "--jobs", "1"]
    assert main(arguments) == 0


def _check_tool(path, options):
    source = path.read_text("utf-8")
    assert "__main__" in source or path.name == "__main__.py"
    for option in options:
        assert not option.startswith("--") or f'"{option}"' in source, f"{path} has no {option}"
