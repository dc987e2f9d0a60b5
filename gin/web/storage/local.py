"""localStorage, under a prefix that keeps two installs on one host apart."""

from collections.abc import Callable

import js
from pyodide.ffi import JsException

from gin.web import dom

PREFIX = f"gin-rummy:{js.location.pathname.rpartition('/')[0]}/:"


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


def watch(key: str, changed: Callable[[], object]) -> None:
    """Calls back when another tab changes the key."""
    dom.listen(js.window, "storage", lambda event: event.key == PREFIX + key and changed())
