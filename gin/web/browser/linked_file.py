"""A file on the player's disk that the page may write again and again, where the browser allows."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from gin.web.browser.database import Database

_HANDLE = "handle"


class LinkedFile:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.possible = hasattr(window, "showSaveFilePicker") and window.top == window

    async def choose(self, name: str) -> str:
        """Asks where to keep it, and returns the file's name. Empty if the player chose none."""
        try:
            handle = await window.showSaveFilePicker(suggestedName=name)
        except JsException:
            return ""
        await self._database.put_object(_HANDLE, handle)
        return str(handle.name)

    async def forget(self) -> None:
        await self._database.clear()

    async def may_write(self, ask: bool) -> bool:
        """Returns whether the browser permits writing. Asking works only just after a tap."""
        handle: Any = await self._database.get_object(_HANDLE)
        with suppress(JsException, AttributeError):
            query = handle.requestPermission if ask else handle.queryPermission
            return bool(await query(mode="readwrite") == "granted")
        return False

    async def write(self, parts: Sequence[object]) -> bool:
        """Replaces the file's content. The browser swaps it in only once it is whole."""
        try:
            stream = await (await self._database.get_object(_HANDLE)).createWritable()
            await stream.write(window.Blob.new(to_js(parts)))
            await stream.close()
        except (JsException, AttributeError):
            return False
        return True
