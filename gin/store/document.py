"""Reads and writes one document."""

from collections.abc import Callable
from typing import Any, Generic

from gin.engine.errors import GinError, NewerVersion
from gin.store.collection import StoredItems
from gin.store.declarations import Collection, Document, T
from gin.store.storage import Storage


class StoredValue(Generic[T]):
    """An open document.

    A value that storage refuses stays in memory. Text that cannot be read is never written over.
    """

    def __init__(
        self,
        store: Storage,
        document: Document[T],
        retry_others: Callable[[], object],
        open_archive: Callable[[Collection[Any]], StoredItems[Any]],
    ) -> None:
        self._retry_others, self._open_archive = retry_others, open_archive
        self._store, self._texts, self.document = store, store.texts, document
        self._value = document.empty
        self._seen: str | None = None  # the stored text, as this tab last read or wrote it
        self._unreadable = False  # that text must be set aside before anything replaces it
        self._in_memory = False

    @property
    def value(self) -> T:
        """The latest value, whichever tab saved it. It is the same object until it changes."""
        text = self._texts.read(self.document.key)
        if text != self._seen:
            self._seen, self._unreadable = text, False
            stored = self._load(text)
            self._value = self._joined(self._value, stored) if self.unsaved else stored
        return self._value

    @property
    def unsaved(self) -> bool:
        """Whether a reload would lose something."""
        return self._in_memory and not self.document.disposable

    @property
    def text(self) -> str | None:
        """The text as it is stored, or as it would be if there were room."""
        value = self.value  # sets aside what cannot be read
        return self._dump(value) if self._in_memory else self._texts.read(self.document.key)

    def save(self, value: T) -> bool:
        """False if storage refused it. Saving the empty value removes the document."""
        _ = self.value  # finds out whether the stored text is unreadable
        warned, self._value = self._in_memory, value
        if not self._write():
            if self.unsaved and not warned:
                self._store.listener.unsaved(self.document)
            return False
        if not self.document.disposable:
            self._retry_others()
        if value != self.document.empty and self.document.worth_keeping(value):
            self._store.listener.changed(self.document, "")
        return True

    def retry(self) -> None:
        _ = self.value
        self._write()

    def watch(self, changed: Callable[[], object]) -> None:
        """Calls back when another tab, a restore or an erase has changed it."""
        self._texts.watch(self.document.key, changed)

    def merge(self, other: T) -> bool:
        """Joins a copy from elsewhere to this one, and returns whether the value changed."""
        mine = self.value
        joined = self._joined(mine, other)
        if changed := joined != mine:
            self.save(joined)
            self._texts.tell_watchers(self.document.key)
        return changed

    def erase(self) -> None:
        self.save(self.document.empty)
        self._texts.tell_watchers(self.document.key)

    def reject(self, why: GinError) -> None:
        """Sets the document aside, for damage that shows only when the value is used."""
        text, self._value, self._in_memory = self.text, self.document.empty, False
        if text is not None:
            self._set_aside(text, why)

    def _load(self, text: str | None) -> T:
        if text is not None:
            try:
                return self.document.format.load(text)
            except GinError as error:
                if not self.document.disposable:
                    self._set_aside(text, error)
        return self.document.empty

    def _dump(self, value: T) -> str | None:
        return None if value == self.document.empty else self.document.format.dump(value)

    def _write(self) -> bool:
        key, text = self.document.key, self._dump(self._value)
        free = not self._unreadable or self._store.set_aside(key, self._seen or "")
        if written := free and self._texts.write(key, text):
            self._seen, self._unreadable = text, False
        self._in_memory = not written and text is not None
        return written

    def _set_aside(self, text: str, why: GinError) -> None:
        """Sets the text aside. A newer release's also stays in place, until the next save."""
        store, key = self._store, self.document.key
        known, copied = store.is_set_aside(key, text), store.set_aside(key, text)
        self._unreadable = self._seen is not None
        if copied and not isinstance(why, NewerVersion) and self._texts.write(key, None):
            self._seen, self._unreadable = None, False
        if not known:
            store.listener.unreadable(self.document, text, why, copied)

    def _joined(self, mine: T, other: T) -> T:
        document = self.document
        if other in (document.empty, mine):
            return mine
        joined = other if mine == document.empty else document.merge(mine, other)
        if joined is not None:
            return joined
        if not document.archive:
            text = document.format.dump(other)
            if not self._store.set_aside(document.key, text):
                self._store.listener.unsaved(document)
        elif archived := document.archive(other):
            self._open_archive(archived[0]).add(archived[1])
        return mine
