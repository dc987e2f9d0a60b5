"""IndexedDB, as two tables of text with the same keys: small entries, and whole records."""

from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any, TypeVar

import js
from pyodide.ffi import JsException, create_proxy, to_js

from gin.engine.errors import GinError
from gin.profile.history import Row
from gin.web.storage import local

NAME = f"{local.PREFIX}history"
_TABLES = ["entries", "records"]
_PAGE = 100  # rows read at a time: few enough to handle between two frames

T = TypeVar("T")


class Unavailable(GinError):
    """The browser's storage is denied or full."""


def _create_tables(event: Any) -> None:
    for table in _TABLES:
        event.target.result.createObjectStore(table)


def _keep_the_first(event: Any) -> None:
    if event.target.error.name == "ConstraintError":
        event.preventDefault()  # the key is taken; the rest of the transaction goes on


_ON_UPGRADE, _ON_ERROR = create_proxy(_create_tables), create_proxy(_keep_the_first)


async def _outcome(target: Any, success: str, failure: str) -> None:
    def settle(resolve: Any, _: Any) -> None:
        target.addEventListener(success, resolve)
        target.addEventListener(failure, resolve)

    if (await js.Promise.new(settle)).type == failure:
        raise _unavailable(target.error.name if target.error else "")


def _unavailable(cause: str) -> Unavailable:
    state = "is full" if "Quota" in cause else "is turned off or not working"
    return Unavailable(f"this browser's storage {state}")


async def _transact(mode: str, work: Callable[[Any, Any], T]) -> T:
    """Calls work(entries, records), and waits until its requests are committed.

    Each call connects afresh, since Safari drops the connections of a tab that sleeps.
    """
    try:
        opening = js.indexedDB.open(NAME)  # no version, so that a later release's opens too
        opening.onupgradeneeded = _ON_UPGRADE
        await _outcome(opening, "success", "error")
        try:
            transaction = opening.result.transaction(to_js(_TABLES), mode)
            transaction.onerror = _ON_ERROR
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
        raise _unavailable(str(error)) from None


def _text(value: Any) -> str:
    """Anything but text is damage, and is passed on as JSON."""
    return value if isinstance(value, str) else js.JSON.stringify(value) or ""


async def add(rows: Sequence[Row]) -> int:
    """Stores the rows whose ids are new, and counts them."""

    def work(entries: Any, records: Any) -> list[Any]:
        for row in rows:
            records.add(row.record, row.id)
        return [entries.add(row.entry, row.id) for row in rows]

    return sum(not request.error for request in await _transact("readwrite", work))


async def put(row: Row) -> None:
    def work(entries: Any, records: Any) -> None:
        entries.put(row.entry, row.id)
        records.put(row.record, row.id)

    await _transact("readwrite", work)


async def put_entry(name: str, entry: str) -> None:
    await _transact("readwrite", lambda entries, _: entries.put(entry, name))


async def delete(name: str) -> None:
    await _transact("readwrite", lambda *tables: [table.delete(name) for table in tables])


async def clear() -> None:
    await _transact("readwrite", lambda *tables: [table.clear() for table in tables])


async def get(name: str) -> Row | None:
    found = await _transact("readonly", lambda *tables: [table.get(name) for table in tables])
    entry, record = (_text(request.result) for request in found)
    return Row(name, entry, record) if entry or record else None


async def pages(with_records: bool) -> AsyncIterator[list[Row]]:
    """Every row, a page at a time."""
    span = js.IDBKeyRange.lowerBound("") if hasattr(js, "IDBKeyRange") else None

    def work(entries: Any, records: Any) -> list[Any]:
        requests = [entries.getAllKeys(span, _PAGE), entries.getAll(span, _PAGE)]
        if with_records:
            requests += [records.getAllKeys(span, _PAGE), records.getAll(span, _PAGE)]
        return requests

    while True:
        names, entries, *more = (list(r.result) for r in await _transact("readonly", work))
        if not names:
            return
        records = dict(zip(*more, strict=True))
        yield [
            Row(name, _text(entry), _text(records.get(name, "")))
            for name, entry in zip(names, entries, strict=True)
        ]
        span = js.IDBKeyRange.lowerBound(names[-1], True)
