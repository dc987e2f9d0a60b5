"""Runs the commands, in this process or as a bare checkout does."""

import io
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryFile
from unittest.mock import patch

from gin.cli import main

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-S", "-m", "gin"]  # -S hides every installed package


def run(*words, stdin=""):
    """Runs a command in this process, and gives what `subprocess.run` would."""
    out, err = io.StringIO(), io.StringIO()
    with TemporaryFile("w+", encoding="utf-8", newline="") as file:
        file.write(stdin)
        file.seek(0)
        with patch.object(sys, "stdin", file), redirect_stdout(out), redirect_stderr(err):
            status = main([*map(str, words)])
    return subprocess.CompletedProcess(words, status, out.getvalue(), err.getvalue())


def run_bare(*words, stdin=""):
    """Runs a command in a process of its own. Each command has a test that does."""
    words = [*COMMAND, *map(str, words)]
    return subprocess.run(words, input=stdin, capture_output=True, text=True, cwd=ROOT)
