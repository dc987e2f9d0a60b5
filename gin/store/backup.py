"""Copies everything that is declared out of a store, and merges such a copy back in."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any

from gin.engine.errors import GinError, NewerVersion
from gin.store.backends import Unavailable
from gin.store.backup_file import SET_ASIDE, BackupLine
from gin.store.declarations import Collection, Declaration, Document, Row
from gin.store.merging import decode
from gin.store.storage import UnreadableText
from gin.store.store import Store


class Backup:
    """Lists the lines of one backup, including what storage had no room to save."""

    def __init__(self, store: Store, declared: Sequence[Declaration], private: bool) -> None:
        """With `private`, it has the documents that would let a stranger pose as the player."""
        wanted = ("always", "private") if private else ("always",)
        self._store, self._private = store, private
        self._declared = [it for it in declared if getattr(it, "backup", "always") in wanted]
        self.counts = Counter[str]()  # of lines, by kind
        self.problem: Unavailable | None = None  # why some items could not be read

    async def pages(self) -> AsyncIterator[list[BackupLine]]:
        async for page in self._pages():
            self.counts.update(line.kind for line in page)
            yield page

    async def _pages(self) -> AsyncIterator[list[BackupLine]]:
        store = self._store
        texts = {it.key: store.open(it).text for it in self._declared if isinstance(it, Document)}
        yield [BackupLine(key, text) for key, text in texts.items() if text]
        for collection in (it for it in self._declared if isinstance(it, Collection)):
            try:
                async for rows in store.collection(collection).pages(with_bodies=True):
                    yield [BackupLine(collection.key, row.body, row.id, row.head) for row in rows]
            except Unavailable as error:
                self.problem = error
        shown = filter(self._may_hold, store.all_set_aside())
        yield [BackupLine(SET_ASIDE, each.text, each.key) for each in shown]

    def _may_hold(self, unreadable: UnreadableText) -> bool:
        """Whether a text that was set aside may go into this backup. It may have a secret in it."""
        # The first releases did not note a text's key, but each secret of theirs has that name.
        if self._private or ('secret"' not in unreadable.text and not unreadable.key):
            return True
        return any(unreadable.key == it.key for it in self._declared)


class Restore:
    """One restore. Items are merged as their lines come, and documents at `finish`."""

    def __init__(self, store: Store, declared: Sequence[Declaration]) -> None:
        self._store = store
        self._documents = {it.key: it for it in declared if isinstance(it, Document)}
        self._collections = {
            key: it
            for it in declared
            if isinstance(it, Collection)
            for key in (it.key, *it.formerly)
        }
        self._loaded: set[str] = set()  # the keys of the collections that have been checked
        self.values: list[tuple[Document[Any], Any]] = []  # the documents that wait for `finish`
        self.outcomes = defaultdict[str, Counter[str]](Counter)  # by key; see merging.Outcome
        self.set_aside = 0  # lines that could not be used
        self.unsaved = 0  # lines that storage refused

    async def add(self, lines: Iterable[BackupLine]) -> None:
        rows = defaultdict[str, list[Row]](list)
        for line in lines:
            try:
                if collection := self._collections.get(line.kind):
                    rows[collection.key] += _rows(collection, line)
                elif document := self._documents.get(line.kind):
                    self.values.append((document, document.format.load(line.text)))
                else:
                    self._set_aside(line.id if line.kind == SET_ASIDE else line.kind, line)
            except GinError:
                self._set_aside(collection.key if collection else line.kind, line)
        for key, new in rows.items():
            await self._merge(self._collections[key], new)

    def finish(self) -> None:
        for document, value in self.values:
            stored = self._store.open(document)
            if stored.merge(value):
                self.outcomes[document.key]["updated"] += 1
                self.unsaved += stored.unsaved

    async def _merge(self, collection: Collection[Any], rows: list[Row]) -> None:
        items = self._store.collection(collection)
        if collection.key not in self._loaded:
            self._loaded.add(collection.key)
            await items.load()  # sets damaged items aside, so that good copies can replace them
        try:
            self.outcomes[collection.key].update(await items.merge(rows))
        except Unavailable:
            self.unsaved += len(rows)

    def _set_aside(self, key: str, line: BackupLine) -> None:
        if self._store.set_aside(key, line.text or line.entry):
            self.set_aside += 1
        else:
            self.unsaved += 1


def _rows(collection: Collection[Any], line: BackupLine) -> list[Row]:
    """The items in a line: one, or many if an earlier release kept them in one document."""
    if former := collection.formerly.get(line.kind):
        return [collection.row(item) for item in former.load(line.text)]
    row = Row(line.id, line.entry, line.text)
    try:
        return [collection.row(decode(collection, row))]
    except NewerVersion:
        if not row.id:
            raise
        return [row]  # kept for the release that can read it


async def erase(store: Store, declared: Iterable[Declaration]) -> None:
    """Erases these, and all that was set aside. Raises Unavailable."""
    for each in declared:
        if isinstance(each, Document):
            store.open(each).erase()
        else:
            await store.collection(each).erase()
    for unreadable in store.all_set_aside():
        store.delete_set_aside(unreadable.id)
