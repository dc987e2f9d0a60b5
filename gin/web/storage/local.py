"""localStorage, under a prefix that keeps two installs on one host apart."""

from collections.abc import Callable

import js
from pyodide.ffi import JsException

from gin.web import dom

PREFIX = f"gin-rummy:{js.location.pathname.rpartition('/')[0]}/:"
_watchers: list[tuple[str, Callable[[], object]]] = []


def read(key: str) -> str | None:
    try:
        text = js.localStorage.getItem(PREFIX + key)
    except (JsException, AttributeError):  # storage is denied
        return None
    return text if isinstance(text, str) else None


def write(key: str, text: str | None) -> bool:
    """None removes the key. False if storage is denied or full."""
    try:
        if text is None:
            js.localStorage.removeItem(PREFIX + key)
        else:
            js.localStorage.setItem(PREFIX + key, text)
    except (JsException, AttributeError):
        return False
    return True


def keys(start: str) -> list[str]:
    """The stored keys that start with this text."""
    try:
        stored = sorted(js.Object.keys(js.localStorage))
    except (JsException, AttributeError):
        return []
    return [key.removeprefix(PREFIX) for key in stored if key.startswith(PREFIX + start)]


def tell_watchers(key: str) -> None:
    """For a change made in this tab, behind the back of the code that owns the key."""
    for watched, changed in _watchers:
        if watched == key:
            changed()


def watch(key: str, changed: Callable[[], object]) -> None:
    """Calls back when another tab changes the key."""
    _watchers.append((key, changed))
    dom.listen(js.window, "storage", lambda event: event.key == PREFIX + key and changed())
