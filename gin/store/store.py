"""The store, which opens each document and collection once."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from gin.store.collection import StoredItems
from gin.store.declarations import Collection, Document, H, T
from gin.store.document import StoredValue
from gin.store.storage import Storage


class Store(Storage):
    @cached_property
    def _opened(self) -> dict[str, Any]:
        """Each StoredValue and StoredItems, by key."""
        return {}

    def open(self, document: Document[T]) -> StoredValue[T]:
        if document.key not in self._opened:
            self._opened[document.key] = StoredValue(self, document, self.retry, self.collection)
        opened: StoredValue[T] = self._opened[document.key]
        return opened

    def collection(self, collection: Collection[H]) -> StoredItems[H]:
        if collection.key not in self._opened:
            self._opened[collection.key] = StoredItems(self, collection)
        opened: StoredItems[H] = self._opened[collection.key]
        return opened

    def peek(self, key: str) -> str:
        """A document's text, unchecked, for code that must not load its declaration."""
        opened = self._opened.get(key)
        return (opened.text if opened and opened.unsaved else self.texts.read(key)) or ""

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
