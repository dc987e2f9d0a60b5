"""Finished matches, one for each id.

IndexedDB writes later, and a reload would not wait for it. So a match goes at once into an outbox
in localStorage, and leaves that only when IndexedDB has committed it.
"""

from collections.abc import AsyncIterator
from contextlib import suppress
from time import time
from typing import NamedTuple

import js
from pyodide.ffi import JsException

from gin.engine.errors import GinError, Malformed
from gin.engine.record import NewerVersion, Record, read_record
from gin.profile.history import Entry, Row, checked, corrects, read_entry, row_of, write_entry
from gin.profile.reminder import read_reminder, write_reminder
from gin.web import actions, tasks
from gin.web.notices import notice
from gin.web.storage import aside, database, local

REMINDER_KEY = "reminder"
_OUTBOX = "finished:"
_waiting: dict[str, Row] = {}  # the outbox, by id; held here too in case storage is denied


class History(NamedTuple):
    entries: list[Entry]  # oldest first
    unreadable: list[str]  # ids of rows that are left as they are: newer, or with no room aside
    problem: str  # why the stored matches could not be reached, if so


def add(record: Record) -> None:
    """Keeps a finished match. A second call for its id can only correct an online result."""
    row = row_of(record)
    _read_outbox()
    if row.id not in _waiting or corrects(row, _waiting[row.id]):
        _waiting[row.id] = row
        local.write(_OUTBOX + row.id, row.record)
    tasks.spawn(_store_new())


async def set_accuracy(match_id: str, percent: float) -> None:
    """Notes a reviewed match's accuracy, from 0 to 100, if the match is in the history."""
    with suppress(GinError):  # it can be worked out again, so it is not worth a message
        await _flush()
        if row := await database.get(match_id):
            entry = read_entry(row.entry)._replace(accuracy=round(percent, 1))
            await database.put_entry(match_id, write_entry(entry))


async def has(match_id: str) -> bool:
    with suppress(GinError):
        return bool(await record_text(match_id))
    return False


async def record_text(match_id: str) -> str:
    row = _waiting.get(match_id) or await database.get(match_id)
    if row is None:
        raise Malformed("that match is no longer in the history")
    return row.record


async def record(match_id: str) -> Record:
    text = await record_text(match_id)
    try:
        return read_record(text)
    except NewerVersion:
        raise
    except GinError as error:
        await _set_aside(match_id, text)
        raise Malformed(f"that match is damaged, and has been set aside: {error}") from None


async def rows(with_records: bool) -> AsyncIterator[list[Row]]:
    """Every finished match, a page at a time. Raises Unavailable after those in the outbox."""
    with suppress(database.Unavailable):
        await _flush()
    waiting = dict(_waiting)
    yield list(waiting.values())
    async for page in database.pages(with_records):
        yield [row for row in page if row.id not in waiting]


async def read() -> History:
    entries, unreadable, problem = [], [], ""
    try:
        async for page in rows(with_records=False):
            for row in page:
                try:
                    entries.append(read_entry(row.entry))
                except NewerVersion:
                    unreadable.append(row.id)
                except GinError:
                    if entry := await _repair(row.id):
                        entries.append(entry)
                    elif await database.get(row.id):
                        unreadable.append(row.id)
    except database.Unavailable as error:
        problem = str(error)
    return History(sorted(entries, key=lambda entry: entry.finished), unreadable, problem)


async def erase() -> None:
    for key in local.keys(_OUTBOX):
        local.write(key, None)
    _waiting.clear()
    await database.clear()


async def _repair(match_id: str) -> Entry | None:
    row = await database.get(match_id)
    if row is None:
        return None
    try:
        row = checked(row)
    except NewerVersion:
        return None
    except GinError:
        await _set_aside(match_id, row.record)
        return None
    with suppress(database.Unavailable):
        await database.put_entry(match_id, row.entry)
    return read_entry(row.entry)


async def _set_aside(match_id: str, text: str) -> None:
    """Frees the id, so that a backup can bring a good copy back."""
    if aside.put(text):
        await database.delete(match_id)


def _read_outbox() -> None:
    """Picks up what an earlier visit or another tab left there."""
    for key in local.keys(_OUTBOX):
        text = local.read(key)
        if text is not None and key.removeprefix(_OUTBOX) not in _waiting:
            try:
                row = row_of(read_record(text))
                _waiting[row.id] = row
            except GinError:
                if aside.put(text):
                    local.write(key, None)


async def _flush() -> None:
    """Moves the outbox into IndexedDB."""
    _read_outbox()
    for row in list(_waiting.values()):
        if await database.add([row]):
            _remind()
            ask_to_persist()
        elif (earlier := await database.get(row.id)) and corrects(row, earlier):
            await database.put(row)
        if _waiting.get(row.id) is row:  # it may have been corrected meanwhile
            del _waiting[row.id]
            local.write(_OUTBOX + row.id, None)


async def _store_new() -> None:
    try:
        await _flush()
    except database.Unavailable as error:
        if not all(local.read(_OUTBOX + name) for name in _waiting):
            notice(f"This match cannot be saved in the history: {error}. Export it to keep it.")
        elif "full" in str(error):
            notice("This browser's storage is nearly full. Back up your matches.", *_BACK_UP)


def ask_to_persist() -> None:
    """Asked only once there is a history, since Firefox puts the question to the player."""

    async def ask() -> None:
        with suppress(JsException, AttributeError):  # it is missing outside https
            await js.navigator.storage.persist()

    tasks.spawn(ask())


_BACK_UP = "Back up", lambda: actions.run("stats.backup")


def _remind() -> None:
    reminder = read_reminder(local.read(REMINDER_KEY))
    reminder = reminder._replace(matches=reminder.matches + 1)
    if reminder.due(time()):
        reminder = reminder._replace(reminded=int(time()))
        notice("Browsers sometimes clear a site’s data. A backup keeps your matches.", *_BACK_UP)
    local.write(REMINDER_KEY, write_reminder(reminder))


def retry() -> None:
    """For when storage works again: saves the matches that only this tab holds."""
    for row in _waiting.values():
        local.write(_OUTBOX + row.id, row.record)
    start()


def start() -> None:
    """Start-up touches IndexedDB only if the last visit left something in the outbox."""
    if local.keys(_OUTBOX):
        tasks.spawn(_store_new())
