"""DOM events and timers, wired to Python callbacks."""

from collections.abc import Callable

from pyodide.ffi import create_once_callable
from pyscript import window
from pyscript.ffi import create_proxy

from gin.web.browser.protocols import Event


def listen(
    target: object, kind: str, handler: Callable[[Event], object], capture: bool = False
) -> None:
    """Adds a listener that lasts as long as the page, since its proxy is never freed."""
    target.addEventListener(kind, create_proxy(handler), capture)  # type: ignore[attr-defined]


def later(seconds: float, callback: Callable[[], object]) -> None:
    window.setTimeout(create_once_callable(callback), seconds * 1000)


def soon(callback: Callable[[], object]) -> None:
    """Calls back as soon as the code that is running now has returned."""
    window.queueMicrotask(create_once_callable(callback))


def after_frame(callback: Callable[[], object]) -> None:
    """Calls back once what has been changed so far is drawn."""
    window.requestAnimationFrame(create_once_callable(lambda _: later(0, callback)))
