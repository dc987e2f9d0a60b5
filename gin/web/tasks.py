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
_SLICE_SECONDS = 0.008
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


async def in_slices(thinking: Thinking[T]) -> T:
    """Runs long work while letting the page draw and answer taps."""
    pause_at = perf_counter() + _SLICE_SECONDS
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result
        if perf_counter() > pause_at:
            await asyncio.sleep(0)
            pause_at = perf_counter() + _SLICE_SECONDS
