"""Writes everything that the page has stored to one file, and merges such a file back in."""

from collections import Counter
from collections.abc import AsyncIterator, Iterable
from time import time
from typing import Any

from js import Blob

from gin.engine.errors import GinError
from gin.engine.record import NewerVersion, read_record, write_record
from gin.profile import account, backup, settings
from gin.profile import meta as metas
from gin.profile.backup import Item
from gin.profile.history import Row, checked
from gin.profile.reminder import Reminder, read_reminder, write_reminder
from gin.web import app, dom, launch, preferences
from gin.web.bot_session import SavedSession, saved_match
from gin.web.stats.listing import day
from gin.web.storage import aside, database, history, local, saves

_STORED = {"settings": preferences.KEY, "match": saves.KEY, "account": "account"}  # kind: key
_SLICE = 100_000  # bytes of a backup that are handled between two frames


def _matches(count: int) -> str:
    return f"{count:,} finished match{'' if count == 1 else 'es'}"


def show_date() -> None:
    when = read_reminder(local.read(history.REMINDER_KEY)).backed_up
    dom.set_text("last-backup", f"Last backup: {day(when * 1000)}." if when else "No backup yet.")


async def save() -> str:
    stored = {kind: local.read(key) for kind, key in _STORED.items()}
    if isinstance(app.session, SavedSession):  # storage may have been unable to keep it
        stored["match"] = write_record(app.session.record)
    items = [Item(kind, text) for kind, text in stored.items() if text]
    items += [Item("aside", text) for text in aside.texts().values()]
    parts, count, missing = [_blob(map(backup.write_item, items))], 0, ""
    dom.set_text("backup-status", "Making the backup…")
    try:
        async for page in history.rows(with_records=True):
            parts.append(_blob(backup.write_item(Item.of(row)) for row in page))
            count += len(page)
    except database.Unavailable as error:
        missing = f" Any others could not be read: {error}."
    name = f"gin-backup-{metas.now()[:10]}.jsonl"
    head = _blob([backup.write_head(len(items) + count)])
    dom.download(name, Blob.new(dom.js_value([head, *parts])))
    if not missing:
        local.write(history.REMINDER_KEY, write_reminder(Reminder(backed_up=int(time()))))
    return f"Downloaded {name}, with {_matches(count)}.{missing}"


def _blob(lines: Iterable[str]) -> Any:
    """Python's memory never shrinks in the page, so the file is not put together there."""
    return Blob.new(dom.js_value([line + "\n" for line in lines]))


async def _lines(file: Any) -> AsyncIterator[list[bytes]]:
    """The file's lines that are not blank, a few at a time."""
    rest = b""
    for start in range(0, file.size, _SLICE):
        if start % (_SLICE * 20) == 0:
            dom.set_text("backup-status", f"Restoring… {start / file.size:.0%}")
        more = (await file.slice(start, start + _SLICE).arrayBuffer()).to_bytes()
        *whole, rest = (rest[: backup.MAX_LINE_BYTES + 1] + more).split(b"\n")
        if lines := [line for line in whole if line.strip()]:
            yield lines
    if rest.strip():
        yield [rest]


async def restore(file: Any) -> str:
    first = (await file.slice(0, _SLICE).arrayBuffer()).to_bytes()
    missing = backup.read_head(first.lstrip().partition(b"\n")[0])
    tally, others, skip = Counter[str](), list[Item](), 1  # the first line is no item
    await history.read()  # sets damaged rows aside, so that good copies can take their place
    async for lines in _lines(file):
        await _restore_matches(_rows(lines[skip:], others, tally), tally)
        missing, skip = missing - len(lines[skip:]), 0
    for item in others:
        await _restore_other(item, tally)
    if tally["added"]:
        history.ask_to_persist()
    tally["damaged"] += max(0, missing)
    return _report(tally)


def _rows(lines: list[bytes], others: list[Item], tally: Counter[str]) -> list[Row]:
    """The finished matches among these lines. Any other item is added to `others`."""
    rows = []
    for line in lines:
        try:
            item = backup.read_item(line)
        except GinError:
            tally["damaged"] += 1
            continue
        if item.kind != "finished":
            others.append(item)
            continue
        try:
            rows.append(checked(item.row))
        except NewerVersion:
            rows.append(item.row)  # kept for the release that can read it
        except GinError:
            _set_aside(item.text, tally)
    return rows


async def _restore_matches(rows: list[Row], tally: Counter[str]) -> None:
    try:
        added = await database.add(rows) if rows else 0
    except database.Unavailable:
        tally["unsaved"] += len(rows)
    else:
        tally.update(added=added, known=len(rows) - added)


async def _restore_other(item: Item, tally: Counter[str]) -> None:
    if item.kind == "match":
        await _restore_match(item.text, tally)
    elif item.kind == "aside":
        _set_aside(item.text, tally)
    else:
        key = _STORED[item.kind]
        merge = settings.merge_text if item.kind == "settings" else account.merge_text
        here = local.read(key)
        try:
            merged = merge(here, item.text)
        except GinError:
            _set_aside(item.text, tally)
            return
        if merged != here:
            tally[item.kind if local.write(key, merged) else "unsaved"] += 1
            local.tell_watchers(key)


async def _restore_match(text: str, tally: Counter[str]) -> None:
    here = app.session.record if isinstance(app.session, SavedSession) else saved_match()
    fate = backup.match_fate(here, text)
    if fate != "skip" and await history.has(backup.match_id(text)):
        return  # it has been finished since
    if fate == "aside":
        _set_aside(text, tally)
    elif fate == "resume":
        record = read_record(text)
        saves.save(record)
        tally["match"] += 1
        if isinstance(app.session, SavedSession):
            app.begin(SavedSession(record), keep_dialogs=True)
        elif not app.session:
            dom.show("continue", launch.in_progress())


def _set_aside(text: str, tally: Counter[str]) -> None:
    tally["aside" if aside.put(text) else "unsaved"] += 1


def _report(tally: Counter[str]) -> str:
    sentences = {
        "known": "Already here: {:,}.",
        "settings": "Your settings are restored.",
        "account": "Your online account is restored.",
        "match": "Your match in progress is ready to continue.",
        "aside": "Set aside below: {:,}.",
        "damaged": "Lines of the file that were damaged or missing: {:,}.",
        "unsaved": "Not saved, as this browser’s storage is off or full: {:,}. Keep the file.",
    }
    more = [sentence.format(tally[key]) for key, sentence in sentences.items() if tally[key]]
    return " ".join([f"Restored {_matches(tally['added'])}.", *more])
