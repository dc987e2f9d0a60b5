"""Long work as a generator that yields often, so that the page responds while a bot thinks."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Thinking = Generator[None, None, T]


def finish(thinking: Thinking[T]) -> T:
    """Runs the work to its end without pausing."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result
