"""Items on their way to the database.

The database writes later, and a reload would not wait for it. So an item is written at once among
the texts, under `KEY:ID`, and is removed there only when the database has committed it.
"""

import json
from contextlib import suppress
from typing import Generic

from gin.engine.errors import GinError, NewerVersion, Phrase
from gin.engine.fields import field, load_json
from gin.store.declarations import Collection, H, Row
from gin.store.merging import Merge, decode, renamed
from gin.store.storage import Storage


class Outbox(Generic[H]):
    def __init__(self, store: Storage, collection: Collection[H]) -> None:
        self._store, self._texts, self._collection = store, store.texts, collection
        self._prefix = f"{collection.key}:"
        self._written: dict[str, str] = {}  # by id: the stored text that `waiting` accounts for
        self.waiting: list[tuple[Row, Merge[H]]] = []  # oldest first
        self.refused: set[str] = set()  # ids of those that are only in memory

    def put(self, row: Row, merge: Merge[H]) -> None:
        self._collect(row.id)  # it must not be written over
        self.waiting.append((row, merge))
        self._write(row)

    def retry(self) -> None:
        for row in {row.id: row for row, _ in self.waiting if row.id in self.refused}.values():
            self._write(row)

    def committed(self, done: tuple[Row, Merge[H]]) -> None:
        self.waiting = [each for each in self.waiting if each is not done]
        if all(row.id != done[0].id for row, _ in self.waiting):
            self.forget(done[0].id)

    def forget(self, id: str) -> None:
        self.waiting = [each for each in self.waiting if each[0].id != id]
        self.refused.discard(id)
        # Another tab may have put a later edit there meanwhile.
        if self._texts.read(self._prefix + id) == self._written.pop(id, ""):
            self._texts.write(self._prefix + id, None)

    def collect(self) -> bool:
        """Picks up what an earlier visit or another tab left, and says if anything is waiting."""
        for key in self._texts.keys(self._prefix):
            self._collect(key.removeprefix(self._prefix))
        return bool(self.waiting)

    def _collect(self, id: str) -> None:
        text = self._texts.read(self._prefix + id)
        if text is None or text == self._written.get(id):
            return
        try:
            self.waiting.append((self._read(id, text), self._collection.merge))
            self._written[id] = text
        except GinError:
            if self._store.set_aside(self._collection.key, text):
                self._texts.write(self._prefix + id, None)

    def _write(self, row: Row) -> None:
        text = json.dumps({"head": row.head, "body": row.body})
        if self._texts.write(self._prefix + row.id, text):
            self._written[row.id] = text
            self.refused.discard(row.id)
        else:
            self.refused.add(row.id)

    def _read(self, id: str, text: str) -> Row:
        data = load_json(text, Phrase("the saved data"))
        # The first releases put only the body there.
        row = Row(id, field(data, "head", str, ""), field(data, "body", str, text))
        with suppress(NewerVersion):
            return self._collection.row(renamed(decode(self._collection, row), id))
        return row
