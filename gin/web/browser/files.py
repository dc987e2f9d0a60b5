"""Files that the player downloads."""

from collections.abc import Iterable

from pyscript import document, window
from pyscript.ffi import to_js

from gin.web.browser.events import later


def part(lines: Iterable[str]) -> object:
    """Returns lines as a Blob for `download`, since Python's memory never shrinks in the page."""
    return window.Blob.new(to_js([line + "\n" for line in lines]))


def download(name: str, *parts: object) -> None:
    """Has the browser save a file made of these parts, each a text or a result of `part`."""
    link = document.createElement("a")
    kind = "text/csv" if name.endswith(".csv") else "application/json"
    url = window.URL.createObjectURL(window.Blob.new(to_js(parts), type=kind))
    link.href, link.download = url, name
    link.click()
    later(60, lambda: window.URL.revokeObjectURL(url))
