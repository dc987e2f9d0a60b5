"""Modal dialogs. A button with `data-action="close"` closes the one that it is in.

A dialog of the class `menu` closes when another one opens.
"""

import asyncio
from collections.abc import Callable

from gin.text import tr
from gin.web.browser import Browser
from gin.web.browser.protocols import Element
from gin.web.shell.dom import Dom, fill
from gin.web.shell.notices import Notices
from gin.web.shell.observers import Observers

OnClose = Callable[[str], object]  # is given the closing button's `value`, or nothing


class Dialogs:
    def __init__(self, browser: Browser, dom: Dom, notices: Notices) -> None:
        self._dom, self._notices = dom, notices
        self.observers = Observers()
        self._open: dict[str, OnClose | None] = {}  # by id, the topmost last
        # `close` does not bubble, but it can be caught on its way down.
        browser.listen(dom.document, "close", lambda event: self._closed(event.target), True)

    @property
    def stack(self) -> list[str]:
        """The ids of the open dialogs, the topmost last."""
        return list(self._open)

    @property
    def any_open(self) -> bool:
        return any(map(self.is_open, self._open))

    def is_open(self, name: str) -> bool:
        """Asks the element too, since Escape closes a dialog a moment before its event comes."""
        return name in self._open and self._dom.by_id(name).open

    def open(self, name: str, on_close: OnClose | None = None) -> None:
        dialog = self._dom.by_id(name)
        if dialog.open:
            self.observers.notify()  # it may have turned to another tab
            return
        for other in self.stack:
            if self._dom.by_id(other).closest(".menu"):
                self.close(other)
        self.close(name)
        self._open[name], dialog.returnValue = on_close, ""
        dialog.showModal()
        # Not `autofocus`, which a browser blocks, with an error, in a frame on another site.
        for element in reversed(list(dialog.querySelectorAll("[data-autofocus]"))):
            element.focus()
        self._changed()

    def close(self, name: str, value: str = "") -> None:
        if name in self._open:
            self._dom.by_id(name).close(value)
            self._closed(self._dom.by_id(name))

    def close_around(self, button: Element) -> None:
        if dialog := button.closest("dialog"):
            self.close(dialog.id, button.value)

    def close_all(self) -> None:
        for name in list(self._open):
            self.close(name)

    async def answer(self, name: str) -> str:
        """Opens a dialog and waits. The result is the closing button's `value`, or empty."""
        self.close(name)
        closed: asyncio.Future[str] = asyncio.get_event_loop().create_future()
        self.open(name, lambda value: None if closed.done() else closed.set_result(value))
        return await closed

    async def ask(self, title: str, text: str, yes: str, no: str = "") -> bool:
        """Asks a question with two buttons, and returns whether the player chose `yes`."""
        fill(self._dom.by_id("question"), title=title, text=text, yes=yes, no=no or tr("Cancel"))
        return await self.answer("question") == "yes"

    def _closed(self, dialog: Element) -> None:
        if dialog.open or dialog.id not in self._open:  # the event is late
            return
        on_close = self._open.pop(dialog.id)
        self._changed()
        if on_close:
            on_close(dialog.returnValue)

    def _changed(self) -> None:
        top = next(reversed(self._open), None)
        self._notices.move_into(self._dom.by_id(top) if top else self._dom.document.body)
        self.observers.notify()
