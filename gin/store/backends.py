"""The two kinds of storage that a store is given. gin.web.browser has the real ones."""

from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from typing import Protocol

from gin.engine.errors import GinError, Phrase
from gin.store.declarations import Row


class Unavailable(GinError):
    """The browser's storage is denied or full."""

    def __init__(self, full: bool) -> None:
        if full:
            words = Phrase("this browser's storage is full")
        else:
            words = Phrase("this browser's storage is turned off or not working")
        super().__init__(words.template)
        self.full = full


class Texts(Protocol):
    """Small texts by key, each written before the call returns. In the page, localStorage."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str | None) -> bool:
        """Stores the text, or removes the key for None. False if storage is denied or full."""

    def keys(self, start: str) -> list[str]:
        """The stored keys that start with this text."""

    def watch(self, key: str, changed: Callable[[], object]) -> None:
        """Calls back when another tab changes the key."""

    def tell_watchers(self, key: str) -> None: ...


class Rows(Protocol):
    """A database of rows by id. In the page, IndexedDB. Every call may raise Unavailable."""

    async def get_all(self, ids: Sequence[str], /) -> dict[str, Row]: ...

    async def keys(self, first: str, last: str) -> list[str]:
        """The ids from `first` to `last`."""

    def pages(self, with_bodies: bool) -> AsyncIterator[list[Row]]:
        """Every row, a few at a time."""

    async def update(
        self, ids: Sequence[str], change: Callable[[dict[str, Row]], Iterable[Row]], /
    ) -> None:
        """Stores what `change` makes of the rows with these ids, with no other tab in between."""

    async def delete(self, id: str, /) -> None: ...

    async def clear(self) -> None: ...
