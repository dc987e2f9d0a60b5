"""Lets the shipped bots and coach use the compiled search, to make measurements quicker."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

import numpy as np

from gin.bots.master import evaluation, expert, search
from tools.training.compiler import unchecked
from tools.training.players import Style
from tools.training.seats import new_player, shipped


def _taking_a_list(function: Any) -> Callable[..., Any]:
    return lambda position, *rest: function(np.array(position), *rest)


@contextmanager
def compiled_search() -> Iterator[None]:
    """Runs master's inner loops compiled, which is exact. Compile nothing else meanwhile."""
    memory = new_player(Style(), shipped()).m
    names = ("believe", "rate", "best_discard", "set_context")
    fast = {name: _taking_a_list(unchecked(getattr(search, name))) for name in names}
    with ExitStack() as stack:
        for module in (search, expert, evaluation):
            for name in fast.keys() & vars(module).keys():
                stack.enter_context(patch.object(module, name, fast[name]))
        stack.enter_context(patch.object(search, "Memory", lambda *_: memory))
        yield
