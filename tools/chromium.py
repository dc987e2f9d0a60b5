"""Finds and starts Chromium, for the tools and the browser tests."""

import os
import shutil
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # tools/run_tests.py looks for a browser from a Python with no Playwright
    from playwright.sync_api import Browser, Playwright

_TOOLS = Path(__file__).resolve().parent.parent / ".tools"


def find() -> str | None:
    """The browser that CHROMIUM names, or else one on PATH or in .tools."""
    # The headless shell comes first, as it does the same work for little over half the CPU time.
    usual = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    names = [os.environ.get("CHROMIUM"), *usual, "chrome-headless-shell", "headless_shell"]
    folders = [os.environ.get("PATH", ""), _TOOLS / "bin", *_TOOLS.glob("browsers/*/*")]
    path = os.pathsep.join(map(str, folders))
    return next(filter(None, (shutil.which(name, path=path) for name in names if name)), None)


def launch(playwright: "Playwright", *flags: str) -> "Browser":
    return playwright.chromium.launch(executable_path=find(), args=list(flags))
