"""Modal dialogs. A button with `data-action="close"` closes the one that it is in."""

import asyncio
from itertools import count

from js import document

from gin.web import dom, notices
from gin.web.actions import action

_layers = count(1)
_waiting: dict[str, "asyncio.Future[str]"] = {}


def open_dialog(name: str) -> None:
    dialog = dom.by_id(name)
    if not dialog.open:
        close_dialog("drawer")
        dialog.returnValue = ""
        dialog.setAttribute("data-layer", next(_layers))
        dialog.showModal()
        # Not `autofocus`, which a browser blocks, with an error, in a frame on another site.
        for element in reversed(list(dialog.querySelectorAll("[data-autofocus]"))):
            element.focus()
        notices.keep_on_top()


def close_dialog(name: str, value: str = "") -> None:
    if (dialog := dom.by_id(name)) and dialog.open:
        dialog.close(value)
        _closed(dialog)


def close_all() -> None:
    for dialog in list(document.querySelectorAll("dialog[open]")):
        close_dialog(dialog.id)


def any_open() -> bool:
    return bool(document.querySelector("dialog[open]"))


async def answer(name: str) -> str:
    """Opens a dialog and waits. The result is the closing button's `value`, or empty."""
    close_dialog(name)
    _waiting[name] = asyncio.get_event_loop().create_future()
    open_dialog(name)
    return await _waiting[name]


async def ask(title: str, text: str, yes: str, no: str = "Cancel") -> bool:
    dom.fill(dom.by_id("question"), title=title, text=text, yes=yes, no=no)
    return await answer("question") == "yes"


def _closed(dialog: dom.Element) -> None:
    if dialog.open:  # the event is late, and the dialog has been opened again
        return
    if dialog.id == "drawer":
        dom.by_id("rail").append(dom.by_id("side"))
    notices.keep_on_top()
    if (waiting := _waiting.pop(dialog.id, None)) and not waiting.done():
        waiting.set_result(dialog.returnValue)


@action("close")
def _close(button: dom.Element) -> None:
    close_dialog(button.closest("dialog").id, button.value)


@action("drawer")
def _open_drawer(_: dom.Element) -> None:
    """A narrow table has no room for the side rail, so its contents are lent to a dialog."""
    dom.by_id("drawer").append(dom.by_id("side"))
    open_dialog("drawer")


def _on_click(event: dom.Event) -> None:
    # Only the backdrop is the drawer itself: its contents fill it.
    if event.target.id == "drawer" and event.detail == 1:
        close_dialog("drawer")


def start() -> None:
    action("notice")(notices.close)
    # `close` does not bubble, but it can be caught on its way down.
    dom.listen(document, "close", lambda event: _closed(event.target), capture=True)
    dom.listen(dom.by_id("drawer"), "click", _on_click)
