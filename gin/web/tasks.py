"""Work that goes on after an event has been handled."""

import asyncio
import traceback
from collections.abc import Coroutine
from time import perf_counter
from typing import Any, TypeVar

from js import console

from gin.bots.thinking import Thinking
from gin.engine.errors import GinError
from gin.web.bundles import LoadError
from gin.web.notices import notice

T = TypeVar("T")
_SLICE_SECONDS = 0.005
_TAP_SECONDS = 0.6  # from the finger's landing until its card has moved
_hushed_until = 0.0
_running: set["asyncio.Task[Any]"] = set()  # the event loop alone would not keep them alive


def spawn(work: Coroutine[Any, Any, T]) -> "asyncio.Task[T]":
    """Starts the work. If it fails, the player is told."""
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_done)
    return task


def _done(task: "asyncio.Task[Any]") -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        report(error)


def report(error: BaseException) -> None:
    if isinstance(error, GinError | LoadError):
        text = str(error).rstrip(".")
        notice(f"{text[:1].upper()}{text[1:]}.")
    else:
        console.error("".join(traceback.format_exception(error)))
        notice(f"Something went wrong ({error!r}). Reload the page to carry on.")


async def breathe() -> None:
    """For after a long step. A pause of zero would resume ahead of the page's own timers."""
    await asyncio.sleep(0.004)


def expect_input() -> None:
    """A finger is down, so a move is likely to follow."""
    global _hushed_until
    _hushed_until = perf_counter() + _TAP_SECONDS


async def after_tap() -> None:
    """For work that nobody is waiting for."""
    if (wait := _hushed_until - perf_counter()) > 0:
        await asyncio.sleep(wait)


async def in_slices(thinking: Thinking[T], unasked: bool = False) -> T:
    """Runs long work while letting the page draw. Unasked work also waits for a tap to end."""
    pause_at = perf_counter() + _SLICE_SECONDS
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result
        if (overrun := perf_counter() - pause_at) > 0:
            await (breathe() if overrun > _SLICE_SECONDS else asyncio.sleep(0))
            if unasked:
                await after_tap()
            pause_at = perf_counter() + _SLICE_SECONDS
