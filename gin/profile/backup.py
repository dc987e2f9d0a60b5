"""The backup file, and what restoring one may change. docs/formats.md describes the file.

It has a line for each stored item, so that damage loses only the lines that it touches, and so
that a long history can be read a little at a time.
"""

import json
from typing import NamedTuple

from gin.engine.errors import GinError, Malformed
from gin.engine.fields import MAX_BYTES, decode, field, load_json
from gin.engine.record import NewerVersion, Record, check_version, read_record
from gin.profile import meta as metas
from gin.profile import settings
from gin.profile.history import Row

FORMAT = "gin-backup"
VERSION = 1
MAX_LINE_BYTES = 3 * MAX_BYTES  # escaping makes a stored text longer


class Item(NamedTuple):
    kind: str  # settings, match, account, aside or finished
    text: str  # exactly as it was stored
    id: str = ""  # these two belong to a finished match
    entry: str = ""

    @staticmethod
    def of(row: Row) -> "Item":
        return Item("finished", row.record, row.id, row.entry)

    @property
    def row(self) -> Row:
        return Row(self.id, self.entry, self.text)


def write_head(count: int) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, "date": metas.now(), "items": count})


def write_item(item: Item) -> str:
    return json.dumps({key: value for key, value in item._asdict().items() if value})


def read_head(line: bytes) -> int:
    """How many items the file should hold."""
    try:
        data = load_json(decode(line), "the file")
    except Malformed:
        data = None
    kind = data.get("format") if isinstance(data, dict) else None
    if kind == "gin-record":
        raise Malformed("this is one exported match, not a backup: open it with Import match")
    if kind != FORMAT:
        raise Malformed(f'this is not a backup: its first line lacks "format": "{FORMAT}"')
    check_version(data, VERSION, "backup")
    return field(data, "items", int)


def read_item(line: bytes) -> Item:
    data = load_json(decode(line), "the line", MAX_LINE_BYTES)
    item = Item._make(field(data, key, str, "") for key in Item._fields)
    if item.kind not in ("settings", "match", "account", "aside", "finished"):
        raise Malformed("the line is not an item")
    if item.kind == "finished" and not item.id:
        raise Malformed("the match has no id")
    return item


def match_id(text: str) -> str:
    try:
        return metas.text(read_record(text).meta, "id")
    except GinError:
        return ""


def match_fate(here: Record | None, text: str) -> str:
    """What becomes of a backup's match in progress: resume, skip or aside."""
    try:
        theirs = read_record(text)
    except GinError:
        return "aside"
    name = metas.text(theirs.meta, "id")
    if theirs.match.over:
        return "skip"  # the history has it
    if here is None or here.match.over:
        return "resume"
    if name == metas.text(here.meta, "id"):
        if _continues(here, theirs):
            return "skip"
        # A match with a take-back may be shorter and yet newer.
        same_help = set(metas.help_used(here.meta)) <= set(metas.help_used(theirs.meta))
        if _continues(theirs, here) and same_help:
            return "resume"
    return "aside"


def _continues(later: Record, earlier: Record) -> bool:
    long, short = (
        [step for hand in record.match.hands for step in (hand.deck, *hand.moves)]
        for record in (later, earlier)
    )
    return long[: len(short)] == short


def describe(text: str) -> str:
    """What a text that was set aside is, as far as can be told."""
    if settings.FORMAT in text[:100]:
        return "Settings that could not be read"
    if "gin-account" in text[:100]:
        return "An online account that could not be read"
    try:
        record = read_record(text)
    except NewerVersion:
        return "A match from a newer release"
    except GinError as error:
        return f"A damaged save: {error}"
    state = "A finished" if record.match.over else "An unfinished"
    return f"{state} match against {metas.opponent(record.meta)}, which can be imported"
