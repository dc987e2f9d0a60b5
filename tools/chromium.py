"""Finds and starts Chromium, for the tools and the browser tests."""

import os
import shutil

from playwright.sync_api import Browser, Playwright


def find() -> str | None:
    """The browser that CHROMIUM names, or else one on PATH. None: use Playwright's download."""
    # The headless shell comes first, as it does the same work for little over half the CPU time.
    usual = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    names = [os.environ.get("CHROMIUM"), *usual]
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find(), args=list(flags))
