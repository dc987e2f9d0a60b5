"""The command line. Each command is a module with `configure` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module

COMMANDS = {
    "serve": "set up, build and serve the page on 127.0.0.1",
    "build": "write the whole static site to a folder",
    "replay": "check and score the records in a file",
    "bot": "read views, and answer each with a move",
    "hint": "read views or positions, and answer each with the best move and why",
    "arena": "play a tournament between two bots",
    "review": "grade the decisions and weigh the luck of the records in a file",
    "puzzles": "find the mistakes in a file's records that have one clear answer",
    "verify": "check a deal code against its fingerprint and the decks played",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    return guarded(lambda: _run(words))


def guarded(command: Callable[[], int]) -> int:
    """Runs a command so that no console, Ctrl-C or closed pipe ends it with a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # As standard error does: Windows' cp1252 lacks most characters of seeds and paths.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = command()
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader left. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _run(words: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="gin-rummy", description="Gin Rummy")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=purpose)
        if words[:1] == [name]:  # import only the command that runs
            module = import_module(f"gin.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(words)
    status: int = args.run(args)
    return status
