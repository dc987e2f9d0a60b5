"""IndexedDB, as two tables of text with the same keys: the heads of items, and their bodies."""

from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from typing import Any, TypeVar

from pyodide.ffi import JsException, create_once_callable
from pyscript import window
from pyscript.ffi import create_proxy, to_js

from gin.store.backends import Unavailable
from gin.store.declarations import Row

_TABLES = ["entries", "records"]
_PAGE = 100  # rows read at a time: few enough to handle between two frames

T = TypeVar("T")


class Database:
    """One IndexedDB database, as gin.store.backends.Rows. Every call may raise Unavailable."""

    def __init__(self, name: str) -> None:
        self._name, self._on_upgrade = name, create_proxy(_create_tables)

    async def update(
        self, names: Sequence[str], change: Callable[[dict[str, Row]], Iterable[Row]]
    ) -> None:
        """Stores what `change` makes of the rows under these keys, with no other tab in between."""
        failures: list[Exception] = []

        def work(entries: Any, records: Any) -> None:
            def write(_: Any) -> None:
                try:
                    for row in change(_answers(asked)):
                        entries.put(row.head, row.id)
                        records.put(row.body, row.id)
                except Exception as error:  # raised here, it would never reach the caller
                    failures.append(
                        _unavailable(error) if isinstance(error, JsException) else error
                    )
                    entries.transaction.abort()

            asked = _ask(names, entries, records)
            # Requests are answered in order.
            entries.count("").onsuccess = create_once_callable(write)

        try:
            await self._transact("readwrite", work)
        except Unavailable as error:
            raise (failures[0] if failures else error) from None

    async def put_object(self, name: str, value: object) -> None:
        """Stores a value that is not text, such as a file's handle."""
        await self._transact("readwrite", lambda entries, _: entries.put(value, name))

    async def get_object(self, name: str) -> Any:
        return (await self._transact("readonly", lambda entries, _: entries.get(name))).result

    async def delete(self, name: str) -> None:
        await self._transact("readwrite", lambda *tables: [table.delete(name) for table in tables])

    async def clear(self) -> None:
        await self._transact("readwrite", lambda *tables: [table.clear() for table in tables])

    async def get_all(self, names: Sequence[str]) -> dict[str, Row]:
        return _answers(await self._transact("readonly", lambda *tables: _ask(names, *tables)))

    async def keys(self, first: str, last: str) -> list[str]:
        def work(entries: Any, _: Any) -> Any:
            return entries.getAllKeys(window.IDBKeyRange.bound(first, last))

        return list((await self._transact("readonly", work)).result)

    async def pages(self, with_bodies: bool) -> AsyncIterator[list[Row]]:
        """Every row, a page at a time."""
        span = window.IDBKeyRange.lowerBound("") if hasattr(window, "IDBKeyRange") else None

        def work(entries: Any, records: Any) -> list[Any]:
            requests = [entries.getAllKeys(span, _PAGE), entries.getAll(span, _PAGE)]
            if with_bodies:
                requests += [records.getAllKeys(span, _PAGE), records.getAll(span, _PAGE)]
            return requests

        while True:
            names, entries, *more = (list(r.result) for r in await self._transact("readonly", work))
            if not names:
                return
            records = dict(zip(*more, strict=True))
            yield [
                Row(name, _text(entry), _text(records.get(name, "")))
                for name, entry in zip(names, entries, strict=True)
            ]
            span = window.IDBKeyRange.lowerBound(names[-1], True)

    async def _transact(self, mode: str, work: Callable[[Any, Any], T]) -> T:
        """Calls work(entries, records), and waits until its requests are committed.

        Each call connects afresh, since Safari drops the connections of a tab that sleeps.
        """
        try:
            # No version, so that a later release's database opens too.
            opening = window.indexedDB.open(self._name)
            opening.onupgradeneeded = self._on_upgrade
            await _outcome(opening, "success", "error")
            try:
                transaction = opening.result.transaction(to_js(_TABLES), mode)
                try:
                    result = work(*map(transaction.objectStore, _TABLES))
                except JsException:
                    transaction.abort()  # never an entry without its record
                    raise
                await _outcome(transaction, "complete", "abort")
                return result
            finally:
                opening.result.close()
        except (JsException, AttributeError) as error:
            raise _unavailable(error) from None


def _unavailable(error: object) -> Unavailable:
    return Unavailable(full=getattr(error, "name", "") == "QuotaExceededError")


def _create_tables(event: Any) -> None:
    for table in _TABLES:
        event.target.result.createObjectStore(table)


async def _outcome(target: Any, success: str, failure: str) -> None:
    def settle(resolve: Any, _: Any) -> None:
        target.addEventListener(success, resolve)
        target.addEventListener(failure, resolve)

    if (await window.Promise.new(settle)).type == failure:
        raise _unavailable(target.error)


def _text(value: Any) -> str:
    """Returns a stored value as text. Anything else is damage, and is passed on as JSON."""
    if value is None:
        return ""
    return value if isinstance(value, str) else window.JSON.stringify(value) or ""


def _ask(names: Iterable[str], entries: Any, records: Any) -> dict[str, tuple[Any, Any]]:
    return {name: (entries.get(name), records.get(name)) for name in dict.fromkeys(names)}


def _answers(asked: dict[str, tuple[Any, Any]]) -> dict[str, Row]:
    rows = (Row(name, _text(one.result), _text(two.result)) for name, (one, two) in asked.items())
    return {row.id: row for row in rows if row.head or row.body}
