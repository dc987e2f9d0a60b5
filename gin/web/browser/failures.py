"""The error for a failed download. Unlike its neighbours, this module imports under CPython."""

from typing import Literal

Why = Literal["network", "stalled", "missing", "pictures"]


class LoadError(Exception):
    """Part of the game could not be downloaded. Loading it may be tried again."""

    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why
