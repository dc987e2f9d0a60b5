"""Keeps the screen awake."""

import asyncio
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from gin.web.browser.events import listen


class WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._held: Any = None
        self._asking: asyncio.Task[None] | None = None
        # The browser lets go of the lock whenever the page is hidden.
        listen(document, "visibilitychange", lambda _: self.want(self._wanted))

    def want(self, wanted: bool) -> None:
        """Takes or releases the lock. Call it again after a tap: some browsers need one."""
        self._wanted = wanted
        holding = self._held and not self._held.released
        if holding and not wanted:
            self._held.release()
            self._held = None
        elif wanted and not holding and not self._asking and not document.hidden:
            self._asking = asyncio.ensure_future(self._ask())

    async def _ask(self) -> None:
        with suppress(JsException, AttributeError):  # refused, or missing outside https
            self._held = await window.navigator.wakeLock.request("screen")
        self._asking = None
        if not self._wanted:
            self.want(False)
