"""Runs asynchronous work, and tells the player when it fails."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from time import perf_counter
from typing import Any, TypeVar

from gin.bots.thinking import Thinking
from gin.engine.errors import GinError
from gin.text import phrase, tr
from gin.text.errors import sentence
from gin.web.browser import Browser
from gin.web.browser.failures import LoadError, Why
from gin.web.shell.notices import Notices

T = TypeVar("T")
Retry = Callable[[], object] | None
_SLICE_SECONDS = 0.005
_TAP_SECONDS = 0.6  # from the finger's landing until its card has moved
_NOT_LOADED: dict[Why, str] = {
    "network": phrase(
        "This part of the game could not be downloaded. Check your connection and try again."
    ),
    "stalled": phrase(
        "This part of the game could not be downloaded: nothing is arriving. "
        "Check your connection and try again."
    ),
    "missing": phrase(
        "This part of the game could not be downloaded: the site did not send the right file. "
        "Try again, or reload the page in case the site has changed."
    ),
    "pictures": phrase("Some of the cards or pictures could not be downloaded."),
}


class Tasks:
    def __init__(self, browser: Browser, notices: Notices) -> None:
        self._browser, self._notices = browser, notices
        self._paused_until = 0.0  # background work waits until this time
        self._running: set[asyncio.Task[Any]] = set()  # the event loop would not keep them alive

    def spawn(self, work: Coroutine[Any, Any, T], retry: Retry = None) -> asyncio.Task[T]:
        """Starts the work. If it fails, the player is told, and offered `retry` if a load did."""
        task = asyncio.ensure_future(work)
        self._running.add(task)
        task.add_done_callback(lambda _: self._done(task, retry))
        return task

    def _done(self, task: asyncio.Task[Any], retry: Retry) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.report(error, retry)

    def report(self, error: BaseException, retry: Retry = None) -> None:
        if isinstance(error, LoadError):
            self._notices.show(tr(_NOT_LOADED[error.why]), tr("Try again"), retry)
        elif isinstance(error, GinError):
            self._notices.show(sentence(error))
        else:
            self._browser.log_error("".join(traceback.format_exception(error)))
            if self._browser.document.body.dataset.phase == "loading":
                self._browser.site.failed_to_start(repr(error))
            else:
                text = phrase("Something went wrong ({error}). Reload the page to carry on.")
                self._notices.show(tr(text, error=repr(error)))

    def withdraw(self, error: LoadError) -> None:
        """Takes the report of a failed download off the screen."""
        self._notices.withdraw(tr(_NOT_LOADED[error.why]))

    async def yield_to_page(self) -> None:
        """Lets the page draw and run its timers. A pause of zero would resume ahead of those."""
        await asyncio.sleep(0.004)

    def expect_input(self) -> None:
        """Holds back background work for a moment, because a finger is down."""
        self._paused_until = self._browser.now() + _TAP_SECONDS

    async def after_tap(self) -> None:
        """Waits until the latest tap has been answered. Background work calls this."""
        if (wait := self._paused_until - self._browser.now()) > 0:
            await asyncio.sleep(wait)

    async def in_slices(self, thinking: Thinking[T], background: bool = False) -> T:
        """Runs long work while letting the page draw. Background work also waits out a tap."""
        pause_at = perf_counter() + _SLICE_SECONDS
        while True:
            try:
                next(thinking)
            except StopIteration as done:
                result: T = done.value
                return result
            if (overrun := perf_counter() - pause_at) > 0:
                await (self.yield_to_page() if overrun > _SLICE_SECONDS else asyncio.sleep(0))
                if background:
                    await self.after_tap()
                pause_at = perf_counter() + _SLICE_SECONDS
