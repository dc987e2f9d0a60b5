"""localStorage, under a prefix that keeps two installs on one host apart."""

from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import window

from gin.web.browser.events import listen
from gin.web.browser.protocols import Event


class Local:
    def __init__(self) -> None:
        self.prefix = f"gin-rummy:{window.location.pathname.rpartition('/')[0]}/:"
        self._watchers: dict[str, list[Callable[[], object]]] = {}
        listen(window, "storage", self._changed_elsewhere)

    def read(self, key: str) -> str | None:
        try:
            text = window.localStorage.getItem(self.prefix + key)
        except (JsException, AttributeError):  # storage is denied
            return None
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str | None) -> bool:
        """Stores the text, or removes the key for None. False if storage is denied or full."""
        try:
            if text is None:
                window.localStorage.removeItem(self.prefix + key)
            else:
                window.localStorage.setItem(self.prefix + key, text)
        except (JsException, AttributeError):
            return False
        return True

    def keys(self, start: str) -> list[str]:
        """The stored keys that start with this text."""
        try:
            stored = sorted(window.Object.keys(window.localStorage))
        except (JsException, AttributeError):
            return []
        return [k.removeprefix(self.prefix) for k in stored if k.startswith(self.prefix + start)]

    def watch(self, key: str, changed: Callable[[], object]) -> None:
        """Calls back when another tab changes the key."""
        self._watchers.setdefault(key, []).append(changed)

    def tell_watchers(self, key: str) -> None:
        """Calls the key's watchers, after a change in this tab such as a restore."""
        for changed in self._watchers.get(key, ()):
            changed()

    def _changed_elsewhere(self, event: Event) -> None:
        if event.key and event.key.startswith(self.prefix):
            self.tell_watchers(event.key.removeprefix(self.prefix))
