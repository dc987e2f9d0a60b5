"""Reads and writes the items of one collection."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from secrets import token_hex
from typing import Generic

from gin.engine.errors import GinError, NewerVersion
from gin.store.backends import Unavailable
from gin.store.declarations import Collection, H, Item, Row
from gin.store.merging import Merge, Outcome, decode, original_id, place, renamed
from gin.store.outbox import Outbox
from gin.store.storage import Storage


class StoredItems(Generic[H]):
    """An open collection.

    An item that storage refuses stays in memory. One that cannot be read is never written over.
    """

    def __init__(self, store: Storage, collection: Collection[H]) -> None:
        self._store, self._texts, self.collection = store, store.texts, collection
        self._rows = store.database(collection.database or collection.key)
        self._outbox, self._signal = Outbox(store, collection), f"changed:{collection.key}"
        self._parsed: dict[str, H] = {}  # by a head's text, so that loading again is quick
        self._warned = False
        self._signal_seen = self._texts.read(self._signal)  # it changes with every write
        self._lock = asyncio.Lock()
        self.heads: dict[str, H] = {}  # by id: as last loaded, and as changed here since
        self.unreadable: list[str] = []  # ids left in place: newer, or with no room to set aside
        self.problem: Unavailable | None = None  # why the last load was incomplete
        self.on_stored: Callable[[str, Outcome], object] = lambda id, outcome: None
        self.on_damage: Callable[[], object] = lambda: None  # an item has been set aside
        if self._outbox.collect():
            store.spawn(self.flush())

    @property
    def unsaved(self) -> bool:
        """Whether a reload would lose something."""
        return bool(self._outbox.refused)

    @property
    def behind(self) -> bool:
        """Whether another tab has changed an item since this one last read any."""
        return self._texts.read(self._signal) != self._signal_seen

    def watch(self, changed: Callable[[], object]) -> None:
        """Calls back when another tab, a restore or an erase has changed an item."""
        self._texts.watch(self._signal, changed)

    # Writing

    def add(self, item: Item[H], merge: Merge[H] | None = None) -> None:
        """Joins the item to any stored copy: by `merge`, or else as the collection declares."""
        row = self.collection.row(item)
        self._outbox.put(row, merge or self.collection.merge)
        self.heads[row.id] = item.head
        self._store.spawn(self.flush())
        if self.collection.worth_keeping(item.head):
            self._store.listener.changed(self.collection, row.id)

    def replace(self, old: Item[H], new: Item[H]) -> None:
        """Stores an edit of `old`. If another tab has edited it too, the two are merged."""
        edited = renamed(old, original_id(old.head.id))
        self.add(new, lambda mine, new: new if mine == edited else self.collection.merge(mine, new))

    async def merge(self, rows: Sequence[Row]) -> Counter[Outcome]:
        """Joins rows from elsewhere to the stored ones. Raises Unavailable."""
        await self.flush()
        outcomes = await self._commit([(row, self.collection.merge) for row in rows])
        self._tell_other_tabs(this_too=True)
        return Counter(outcomes)

    async def delete(self, id: str) -> None:
        await self.flush()
        self._outbox.forget(id)
        self.heads.pop(id, None)
        with suppress(Unavailable):
            await self._rows.delete(id)
        self._tell_other_tabs()

    async def erase(self) -> None:
        """Raises Unavailable."""
        self._outbox.collect()
        await self.flush()
        for row, _ in self._outbox.waiting:
            self._outbox.forget(row.id)
        for key in self.collection.formerly:
            self._texts.write(key, None)
        self.heads = {}
        await self._rows.clear()
        self._tell_other_tabs(this_too=True)

    def retry(self) -> None:
        self._outbox.retry()
        self._store.spawn(self.flush())

    async def flush(self) -> None:
        """Moves what is waiting into the database, as far as that will take it."""
        async with self._lock:
            try:
                while self._outbox.waiting:
                    first = self._outbox.waiting[0]
                    (outcome,) = await self._commit([first])
                    self._outbox.committed(first)
                    self._tell_other_tabs()
                    self.on_stored(first[0].id, outcome)
                await self._migrate_former_documents()
            except Unavailable:
                if self.unsaved and not self._warned:
                    self._store.listener.unsaved(self.collection)
            self._warned = self.unsaved

    # Reading

    async def load(self) -> dict[str, H]:
        """Reads every head into `heads`. Those that are damaged are rebuilt or set aside."""
        heads, parsed, unreadable, problem = {}, {}, [], None
        before = dict(self.heads)  # to tell what is added while this waits
        try:
            async for page in self.pages(with_bodies=False):
                for row in page:
                    if head := self._parse(row) or await self._repair(row.id):
                        heads[row.id] = parsed[row.head] = head
                    elif await self.row(row.id):
                        unreadable.append(row.id)
        except Unavailable as error:
            problem = error
        heads |= {id: head for id, head in self.heads.items() if head is not before.get(id)}
        self.heads, self._parsed, self.unreadable, self.problem = heads, parsed, unreadable, problem
        return heads

    async def pages(self, with_bodies: bool) -> AsyncIterator[list[Row]]:
        """Every row, those that are waiting first. Raises Unavailable after those."""
        if with_bodies:  # a backup must have what another tab has not yet committed
            self._outbox.collect()
        self._signal_seen = self._texts.read(self._signal)
        await self.flush()
        waiting = await self._waiting_rows()
        yield list(waiting.values())
        async for page in self._rows.pages(with_bodies):
            yield [row for row in page if row.id not in waiting]

    async def row(self, id: str) -> Row | None:
        """Raises Unavailable."""
        self._signal_seen = self._texts.read(self._signal)
        await self.flush()
        return (await self._waiting_rows()).get(id) or (await self._rows.get_all([id])).get(id)

    async def get(self, id: str) -> Item[H] | None:
        """Raises a GinError if the item cannot be reached or read."""
        row = await self.row(id)
        return renamed(decode(self.collection, row), id) if row else None

    async def copies(self, id: str) -> list[Item[H]]:
        """Every readable copy of an item."""
        await self.flush()
        id, found = original_id(id), []
        ids = {each for each in await self._waiting_rows() if original_id(each) == id}
        with suppress(Unavailable):
            ids.update(await self._copy_ids([id]))
        for each in sorted(ids):
            with suppress(GinError):
                found.append(await self.get(each))
        return [item for item in found if item]

    async def reject(self, id: str) -> None:
        """Sets a damaged item aside. That frees its id, so a backup can bring a good copy back."""
        row = await self.row(id)
        if row and self._store.set_aside(self.collection.key, row.body or row.head):
            await self.delete(id)
            self.on_damage()

    def _parse(self, row: Row) -> H | None:
        try:
            head = self._parsed.get(row.head) or self.collection.format.load(row.head)
        except GinError:
            return None
        return head if head.id == row.id else None

    async def _repair(self, id: str) -> H | None:
        """Stores a damaged head afresh and returns it, or else sets the item aside."""
        try:
            item = await self.get(id)
        except (NewerVersion, Unavailable):
            return None
        except GinError:
            await self.reject(id)
            return None
        if item:
            with suppress(Unavailable):
                mended = self.collection.row(item)
                await self._rows.update([id], lambda stored: [mended] if stored else [])
        return item.head if item else None

    # The database

    async def _migrate_former_documents(self) -> None:
        """Empties the documents of earlier releases, each only once the database has its items."""
        for key, rows in self._former_rows().items():
            text = self._texts.read(key)
            await self._commit([(row, self.collection.merge) for row in rows])
            if self._texts.read(key) == text:
                self._texts.write(key, None)

    def _former_rows(self) -> dict[str, list[Row]]:
        found = {}
        for key, format in self.collection.formerly.items():
            if (text := self._texts.read(key)) is not None:
                try:
                    found[key] = [self.collection.row(item) for item in format.load(text)]
                except GinError as error:
                    if copied := self._store.set_aside(self.collection.key, text):
                        self._texts.write(key, None)
                    self._store.listener.unreadable(self.collection, text, error, copied)
        return found

    async def _waiting_rows(self) -> dict[str, Row]:
        """What the database has refused, under the ids that it will have there."""
        former = [row for rows in self._former_rows().values() for row in rows]
        new = [*((row, self.collection.merge) for row in former), *self._outbox.waiting]
        stored = {}
        if new:
            with suppress(Unavailable):
                stored = await self._rows.get_all(await self._copy_ids([r.id for r, _ in new]))
        return {row.id: row for row, _ in self._placed(new, stored)}

    async def _copy_ids(self, ids: Sequence[str]) -> list[str]:
        """Where the database may have copies of these items."""
        originals = set(map(original_id, ids))
        stored = await self._rows.keys(min(originals), max(id + "~~" for id in originals))
        return [*originals, *(id for id in stored if "~" in id and original_id(id) in originals)]

    async def _commit(self, new: Sequence[tuple[Row, Merge[H]]]) -> list[Outcome]:
        """Merges the rows into the database, in one transaction."""
        placed: list[tuple[Row, Outcome]] = []

        def change(stored: dict[str, Row]) -> list[Row]:
            placed.extend(self._placed(new, stored))
            return [row for row, outcome in placed if outcome != "known"]

        if new:
            await self._rows.update(await self._copy_ids([row.id for row, _ in new]), change)
        return [outcome for _, outcome in placed]

    def _placed(
        self, new: Sequence[tuple[Row, Merge[H]]], stored: dict[str, Row]
    ) -> list[tuple[Row, Outcome]]:
        copies: dict[str, dict[str, Row]] = {}
        for row in stored.values():
            copies.setdefault(original_id(row.id), {})[row.id] = row
        placed = []
        for row, merge in new:
            others = copies.setdefault(original_id(row.id), {})
            row, outcome = place(self.collection, row, others.values(), merge)
            others[row.id] = row
            placed.append((row, outcome))
        return placed

    def _tell_other_tabs(self, this_too: bool = False) -> None:
        """Changes the signal among the texts, since a database tells no tab of a change."""
        behind = self.behind
        if self._texts.write(self._signal, signal := token_hex(4)) and not behind:
            self._signal_seen = signal
        if this_too:
            self._texts.tell_watchers(self._signal)
