"""The backup file, which docs/api.md describes.

It has a line for each stored item, so that damage loses only the lines that it touches, and so
that a long history can be read a little at a time.
"""

import json
from collections.abc import Mapping
from time import gmtime, strftime
from typing import NamedTuple

from gin.engine.decoding import Lines
from gin.engine.errors import GinError, Malformed, NewerVersion, Phrase
from gin.engine.fields import MAX_BYTES, check_version, field, load_json

FORMAT = "gin-backup"
VERSION = 2  # in version 1 every line had a text, and only finished matches had an id
SET_ASIDE = "aside"
MAX_LINE_BYTES = 3 * MAX_BYTES  # escaping makes a stored text longer
_MOST_STRAY_LINES = 20  # a file that starts with more unreadable lines than this is no backup


class BackupLine(NamedTuple):
    """A document, an item of a collection or a text that was set aside, exactly as stored."""

    kind: str  # the key of the document or collection, or SET_ASIDE
    text: str  # a document, or an item's body
    id: str = ""  # an item's id, or the key that a text was set aside from
    entry: str = ""  # an item's head


def write_head(count: int) -> str:
    date = strftime("%Y-%m-%dT%H:%M:%SZ", gmtime())
    return json.dumps({"format": FORMAT, "version": VERSION, "date": date, "items": count})


def write_line(line: BackupLine) -> str:
    return json.dumps({key: value for key, value in line._asdict().items() if value})


class BackupReader:
    """Reads a backup a chunk at a time. Any line may be damaged, the first included."""

    def __init__(self, refusals: Mapping[str, GinError] | None = None) -> None:
        """`refusals` has what to say of a file in another format that may be taken for a backup."""
        self._refusals = refusals or {}
        self._lines = Lines(MAX_LINE_BYTES)
        self._size = 0  # in bytes
        self._unread = self._promised = self._found = 0  # lines, the file's head included

    @property
    def damaged(self) -> int:
        """Lines that could not be read, or that the head counts and the file lacks."""
        return max(self._unread, self._promised - self._found)

    def feed(self, chunk: bytes) -> list[BackupLine]:
        """An empty chunk ends the file. Raises Malformed as soon as it proves to be no backup."""
        self._size += len(chunk)
        items = [item for line in self._lines.feed(chunk) if (item := self._read(line))]
        if not self._found and (not chunk or self._size > MAX_BYTES):
            raise _no_backup()
        return items

    def _read(self, line: str) -> BackupLine | None:
        data = _object(line)
        if not self._found and (refusal := self._refusals.get(str(data.get("format")))):
            raise refusal
        item = None
        try:
            if data.get("format") == FORMAT:
                check_version(data, VERSION, Phrase("backup"))
                self._promised += 1 + field(data, "items", int)
            else:
                item = _item(data)
        except GinError as error:
            if isinstance(error, NewerVersion) and not self._found:
                raise
            self._unread += 1
            if not self._found and self._unread > _MOST_STRAY_LINES:
                raise _no_backup() from None
        else:
            self._found += 1
        return item


def _no_backup() -> Malformed:
    return Malformed(
        'this is not a backup: its first line lacks "format": "{format}"', format=FORMAT
    )


def _object(line: str) -> dict[str, object]:
    """Empty if the line is damaged."""
    try:
        data = load_json(line, Phrase("the line"), MAX_LINE_BYTES)
    except Malformed:
        return {}
    return data if isinstance(data, dict) else {}


def _item(data: dict[str, object]) -> BackupLine:
    item = BackupLine._make(field(data, key, str, "") for key in BackupLine._fields)
    if not item.kind:
        raise Malformed("the line is not an item")
    if not item.text and (not item.entry or len(data) > 3):  # a head alone, or a damaged key
        raise Malformed("the item has no text")
    if item.entry and not item.id:
        raise Malformed("the match has no id")
    return item
