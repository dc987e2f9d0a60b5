"""Who can play in the arena: a built-in bot, or a program that answers each view with a move."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Thread
from typing import IO, Protocol

from gin import bots
from gin.bots import patient, simple
from gin.bots.reading import RuleBot, play_by_rule
from gin.coach import student
from gin.engine.errors import Malformed, quote
from gin.engine.match import Match
from gin.engine.moves import Move, parse_move
from gin.engine.seats import Seat
from gin.engine.view import View
from gin.engine.view_json import view_to_json

YARDSTICKS: dict[str, RuleBot] = {"simple": simple, "patient": patient}
BUILT_IN = (*bots.LEVELS, "student", *YARDSTICKS)
LONGEST_ANSWER = 1000  # bytes
START_UP = 3  # a program's first answer may take this many times the limit


class Forfeit(Exception):
    """A side cannot go on. The message says what it did."""


class Contestant(Protocol):
    """One side of a tournament."""

    def move(self, match: Match, seat: Seat) -> Move: ...

    def close(self) -> None: ...


class BuiltIn:
    def __init__(self, name: str) -> None:
        self.name = name

    def move(self, match: Match, seat: Seat) -> Move:
        view = View.of(match, seat)
        if self.name in bots.LEVELS:
            return bots.choose(self.name, view)
        if self.name == "student":
            return student.choose(view)
        return play_by_rule(YARDSTICKS[self.name], view)

    def close(self) -> None:
        """There is nothing to release."""


class Program:
    """An outside bot. Its process starts when it is asked for a move and is not running."""

    def __init__(self, command: list[str], timeout: float) -> None:
        self.command, self.timeout = command, timeout
        self.process: subprocess.Popen[bytes] | None = None

    def _start(self) -> None:
        try:
            self.process = subprocess.Popen(
                self.command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=_environment(),
                start_new_session=True,
            )
        except OSError as error:
            raise Forfeit(f"could not be started: {error.strerror}") from None
        self.views: Queue[bytes] = Queue()
        self.answers: Queue[bytes] = Queue()
        ends = self.process.stdin, self.process.stdout, self.views, self.answers
        Thread(target=_exchange_lines, args=ends, daemon=True).start()

    def _exit_status(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            if self.process:
                return f"exited with status {self.process.wait(min(self.timeout, 5))}"
        return "closed its output"

    def move(self, match: Match, seat: Seat) -> Move:
        limit = self.timeout
        if self.process is None:
            limit *= START_UP
            self._start()
        self.views.put(json.dumps(view_to_json(match, seat)).encode() + b"\n")
        try:
            line = self.answers.get(timeout=limit)
        except Empty:
            raise Forfeit(f"gave no answer in {limit:g} s (is its output flushed?)") from None
        if not line:
            raise Forfeit(f"{self._exit_status()} without answering")
        try:
            return parse_move(line.decode("utf-8-sig", "replace").strip())
        except Malformed as error:
            raise Forfeit(f"gave a bad answer: {error}") from None

    def close(self) -> None:
        process, self.process = self.process, None
        if process is None:
            return
        self.views.put(b"")
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.5)  # time to notice the end of its input
        if hasattr(os, "killpg"):  # with whatever it started, as a wrapper script does
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()


def _environment() -> dict[str, str]:
    """A program's environment, in which it can `import gin` even from a checkout."""
    root = Path(__file__).parents[2]
    if not (root / "pyproject.toml").exists():
        return dict(os.environ)
    paths = filter(None, (os.environ.get("PYTHONPATH"), str(root)))
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths)}


def _exchange_lines(
    to: IO[bytes], back: IO[bytes], views: Queue[bytes], answers: Queue[bytes]
) -> None:
    """Sends each view and reads its answer. It runs in a thread, as either step can block."""
    with suppress(OSError), back, to:
        while view := views.get():
            to.write(view)
            to.flush()
            answers.put(back.readline(LONGEST_ANSWER))
    answers.put(b"")


def split_command(text: str, windows: bool) -> list[str]:
    """Splits a command into words. On Windows, backslashes and apostrophes belong to paths."""
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if windows:
        words.escape, words.quotes = "", '"'
    return list(words)


def _is_script(path: str) -> bool:
    return path.endswith(".py") and os.path.isfile(path)  # noqa: PTH113 (Path raises on a long one)


def make_side(text: str, timeout: float) -> Contestant:
    """The built-in bot or the program that the text names. Raises Malformed if it is neither."""
    if text.strip().lower() in BUILT_IN:
        return BuiltIn(text.strip().lower())
    try:
        whole = shutil.which(text) or _is_script(text)
        command = [text] if whole else split_command(text, os.name == "nt")
    except ValueError as error:
        raise Malformed(f"cannot read the command {quote(text)}: {str(error).lower()}") from None
    if command and _is_script(command[0]) and (os.name == "nt" or not shutil.which(command[0])):
        command.insert(0, sys.executable)
    if not command or not shutil.which(command[0]):
        raise Malformed(
            f"{quote(text)} is neither a built-in bot ({', '.join(BUILT_IN)}) "
            "nor a command that can be run"
        )
    return Program(command, timeout)
