"""Small helpers over the DOM. Text always goes in as text."""

from collections.abc import Callable
from functools import cache
from typing import Any

from js import URL, Blob, Object, document, requestAnimationFrame, setTimeout
from pyodide.ffi import create_once_callable, create_proxy, to_js

Element = Any
Event = Any
_import_node = document.importNode


# An element with an id is never replaced, and each one that crosses into Python costs a proxy.
_found: dict[str, Element] = {}


def by_id(name: str) -> Element:
    if name not in _found:
        if not (element := document.getElementById(name)):
            return element
        _found[name] = element
    return _found[name]


def clone(template: str) -> Element:
    """A copy of the first element of the <template> with this id."""
    return _import_node(_original(template), True)


@cache
def _original(template: str) -> Element:
    return by_id(template).content.firstElementChild


def fill(parent: Element, **texts: object) -> Element:
    """Sets the text of the descendants marked `data-text="NAME"`."""
    find = parent.querySelector
    for name, text in texts.items():
        write(find(f'[data-text="{name}"]'), str(text))
    return parent


def set_text(name: str, text: object) -> bool:
    return write(by_id(name), str(text))


def write(element: Element, text: str) -> bool:
    """Sets the text if it is new, and returns whether it was.

    Setting the same text would cost a layout, and make a screen reader repeat a live region.
    """
    new = bool(element.textContent != text)
    if new:
        element.textContent = text
    return new


def show(name: str, shown: object = True) -> None:
    by_id(name).hidden = not shown


def visible(element: Element) -> bool:
    return bool(element.getClientRects().length)


def set_enabled(element: Element, enabled: object) -> None:
    """Unlike `disabled`, this keeps the focus and lets a press be answered with the reason."""
    element.setAttribute("aria-disabled", "false" if enabled else "true")


def js_value(value: object) -> Any:
    """Dicts and lists as plain JavaScript objects and arrays."""
    return to_js(value, dict_converter=Object.fromEntries)


def listen(
    target: Element, kind: str, handler: Callable[[Event], object], capture: bool = False
) -> None:
    """For listeners that last as long as the page: their proxies are never freed."""
    target.addEventListener(kind, create_proxy(handler), capture)


def later(seconds: float, callback: Callable[[], object]) -> None:
    setTimeout(create_once_callable(callback), seconds * 1000)


def after_frame(callback: Callable[[], object]) -> None:
    """Calls back once what has been changed so far is drawn."""
    requestAnimationFrame(create_once_callable(lambda _: later(0, callback)))


def download(name: str, text: str) -> None:
    link = document.createElement("a")
    url = URL.createObjectURL(Blob.new(js_value([text]), type="application/json"))
    link.href, link.download = url, name
    link.click()
    later(60, lambda: URL.revokeObjectURL(url))
