"""A list of callbacks that want to know when something has changed."""

from collections.abc import Callable


class Observers(list[Callable[[], object]]):
    def notify(self) -> None:
        for observer in self:
            observer()
