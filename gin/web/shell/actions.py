"""Routes every click and change in the page to Python, through a few long-lived listeners.

`data-action="NAME"` names the handler of a click, and `data-change="NAME"` that of a change.
A name such as `stats.open` first mounts the screen `stats`. A button that cannot be undone is
marked `data-costly`, and one that is meant to be pressed quickly `data-repeats`.
"""

from collections.abc import Awaitable, Callable, Coroutine, Mapping

from gin.web.browser import Browser
from gin.web.browser.protocols import Element, Event
from gin.web.shell.stray_taps import StrayTapGuard
from gin.web.shell.tasks import Tasks

Handler = Callable[[Element], object]  # plain or async


class Actions:
    def __init__(
        self, browser: Browser, tasks: Tasks, mount: Callable[[str], Awaitable[object]]
    ) -> None:
        self._body, self._tasks, self._mount = browser.document.body, tasks, mount
        self._handlers: dict[str, Handler] = {}
        self._loading: set[str] = set()
        self._stray_taps = StrayTapGuard()
        browser.listen(browser.document, "pointerdown", self._on_press)
        browser.listen(browser.document, "click", self._on_click)
        browser.listen(browser.document, "change", self._on_change)

    @property
    def names(self) -> set[str]:
        return set(self._handlers)

    def add(self, handlers: Mapping[str, Handler]) -> None:
        self._handlers.update(handlers)

    def run(self, name: str, element: Element | None = None) -> None:
        """Runs the handler of this name, first loading its feature if need be."""
        element = element or self._body
        if name not in self._handlers:
            if name not in self._loading:
                self._loading.add(name)
                self._tasks.spawn(
                    self._mount_and_run(name, element), lambda: self.run(name, element)
                )
            return
        try:
            result = self._handlers[name](element)
        except Exception as error:
            self._tasks.report(error)
        else:
            if isinstance(result, Coroutine):
                self._tasks.spawn(result, lambda: self.run(name, element))

    async def finish(self, name: str) -> None:
        """Runs an action without a button, and waits until it has finished."""
        if name not in self._handlers:
            await self._mount(name.partition(".")[0])
        result = self._handlers[name](self._body)
        if isinstance(result, Coroutine):
            await result

    async def _mount_and_run(self, name: str, element: Element) -> None:
        try:
            await self._mount(name.partition(".")[0])
        finally:
            self._loading.discard(name)
        if name not in self._handlers:
            raise KeyError(name)
        self.run(name, element)

    def _on_press(self, event: Event) -> None:
        self._stray_taps.down(event.timeStamp / 1000, finger=event.pointerType != "mouse")
        self._tasks.expect_input()

    def _on_click(self, event: Event) -> None:
        if not (element := event.target.closest("[data-action]")):
            return
        name = element.dataset.action
        if not (event.detail and event.isTrusted and self._is_stray(name, element, event)):
            self.run(name, element)

    def _is_stray(self, name: str, button: Element, event: Event) -> bool:
        value, has = button.value, button.hasAttribute
        return self._stray_taps.is_stray(
            (name, value, self._body.dataset.phase),
            costly=has("data-costly") or (name == "close" and bool(value)),  # a dialog's answer
            double=event.detail > 1 and not has("data-repeats"),
            time=event.timeStamp / 1000,
            x=event.clientX,
            y=event.clientY,
        )

    def _on_change(self, event: Event) -> None:
        if element := event.target.closest("[data-change]"):
            self.run(element.dataset.change, event.target)
