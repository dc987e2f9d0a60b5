"""Storage in memory, which a test can fill up, deny or share between tabs."""

import asyncio

from gin.store.backends import Unavailable
from gin.store.storage import StoreListener
from gin.store.store import Store


class FakeTexts:
    def __init__(self, stored=None):
        self.stored = {} if stored is None else stored
        self.full, self.denied, self._watchers = False, False, {}

    def read(self, key):
        return None if self.denied else self.stored.get(key)

    def write(self, key, text):
        if self.denied or (self.full and text is not None):
            return False
        if text is None:
            self.stored.pop(key, None)
        else:
            self.stored[key] = text
        return True

    def keys(self, start):
        return [] if self.denied else sorted(key for key in self.stored if key.startswith(start))

    def watch(self, key, changed):
        self._watchers.setdefault(key, []).append(changed)

    def tell_watchers(self, key):
        for changed in self._watchers.get(key, ()):
            changed()


class FakeRows:
    def __init__(self, rows=None):
        self._rows = {} if rows is None else rows
        self.full = self.denied = False

    @property
    def rows(self):
        if self.denied:
            raise Unavailable(full=False)
        return self._rows

    async def update(self, ids, change):
        await asyncio.sleep(0)
        changed = {row.id: row for row in change(await self.get_all(ids))}
        if self.full and changed:
            raise Unavailable(full=True)
        self.rows.update(changed)

    async def delete(self, id):
        self.rows.pop(id, None)

    async def clear(self):
        self.rows.clear()

    async def get_all(self, ids):
        return {id: self.rows[id] for id in ids if id in self.rows}

    async def keys(self, first, last):
        return sorted(id for id in self.rows if first <= id <= last)

    async def pages(self, with_bodies):
        rows = [self.rows[id] for id in sorted(self.rows)]
        yield rows if with_bodies else [row._replace(body="") for row in rows]


class Heard(StoreListener):
    """Notes each call as (its name, the key)."""

    def __init__(self):
        self.calls = []

    def unreadable(self, what, text, why, set_aside):
        self.calls.append(("unreadable", what.key))

    def unsaved(self, what):
        self.calls.append(("unsaved", what.key))

    def changed(self, what, id):
        self.calls.append(("changed", what.key))


def fake_store(stored=None, databases=None):
    """Two stores that are given the same dicts are two tabs, or two visits."""
    databases = {} if databases is None else databases
    store = Store(
        FakeTexts(stored),
        lambda name: databases.setdefault(name, FakeRows()),
        asyncio.ensure_future,
    )
    store.listener = Heard()
    return store
