"""The store, which opens each document and collection once."""

from collections.abc import Callable
from typing import Any, cast

from gin.store.backends import Rows, Texts
from gin.store.collection import StoredItems
from gin.store.declarations import Collection, Document, H, T
from gin.store.document import StoredValue
from gin.store.storage import Spawn, Storage


class Store(Storage):
    def __init__(self, texts: Texts, database: Callable[[str], Rows], spawn: Spawn) -> None:
        super().__init__(texts, database, spawn)
        self._opened: dict[str, StoredValue[Any] | StoredItems[Any]] = {}  # by key

    def open(self, document: Document[T]) -> StoredValue[T]:
        if document.key not in self._opened:
            self._opened[document.key] = StoredValue(self, document, self.retry, self.collection)
        return cast("StoredValue[T]", self._opened[document.key])

    def collection(self, collection: Collection[H]) -> StoredItems[H]:
        if collection.key not in self._opened:
            self._opened[collection.key] = StoredItems(self, collection)
        return cast("StoredItems[H]", self._opened[collection.key])

    def peek(self, key: str) -> str:
        """A document's text, unchecked, for code that must not load its declaration."""
        opened = self._opened.get(key)
        if isinstance(opened, StoredValue) and opened.unsaved:
            return opened.text or ""
        return self.texts.read(key) or ""

    def discard(self, key: str) -> None:
        """Erases a document, for code that must not load its declaration."""
        if isinstance(opened := self._opened.get(key), StoredValue):
            opened.erase()
        else:
            self.texts.write(key, None)

    def watch(self, key: str, changed: Callable[[], object]) -> None:
        """Calls back when another tab, a restore or an erase has changed that document."""
        self.texts.watch(key, changed)

    def tell_watchers(self, key: str) -> None:
        self.texts.tell_watchers(key)

    @property
    def unsaved(self) -> bool:
        """Whether a reload would lose something."""
        return any(each.unsaved for each in self._opened.values())

    def retry(self) -> None:
        """Saves what storage refused earlier, if it will take it now."""
        for each in list(self._opened.values()):  # one may open its archive
            if each.unsaved:
                each.retry()
