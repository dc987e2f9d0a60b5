"""Where an item goes among the stored copies that have its id.

Copies that truly differ are all kept: the first under the id, and each other under `ID~DIGEST`.
Devices may disagree on which came first, so a copy is known by its content and never by its key.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Literal, TypeAlias

from gin.engine.errors import GinError, Malformed, NewerVersion
from gin.store.declarations import Collection, H, Item, Row, digest

# "known": a stored copy has it already. "forked": it is kept beside a copy that differs.
Outcome: TypeAlias = Literal["added", "known", "updated", "forked"]
Merge: TypeAlias = Callable[[Item[H], Item[H]], Item[H] | None]  # of the stored and the new

_SUFFIX = re.compile(r"(~[0-9a-f]{16})+$")


def original_id(id: str) -> str:
    """The id that all copies of an item share."""
    return _SUFFIX.sub("", id) if "~" in id else id


def decode(collection: Collection[H], row: Row) -> Item[H]:
    """Reads a row, rebuilding a damaged head if it can. Raises a GinError if it is of no use."""
    try:
        head = collection.format.load(row.head)
        if head.id != row.id and collection.rebuild_head:
            raise Malformed("the saved item has the wrong id")
    except GinError as error:
        if isinstance(error, NewerVersion) or not collection.rebuild_head:
            raise
        head = collection.rebuild_head(row.body)
    collection.check_body(row.body)
    return Item(head, row.body)


def renamed(item: Item[H], id: str) -> Item[H]:
    return Item(item.head._replace(id=id), item.body)


def place(
    collection: Collection[H], new: Row, copies: Iterable[Row], merge: Merge[H]
) -> tuple[Row, Outcome]:
    """The row to store for `new`, given the stored copies. Unreadable ones are left alone."""
    id, stored = original_id(new.id), {row.id: row for row in copies}
    if not stored and id == new.id:
        return new, "added"
    if new in stored.values():
        return new, "known"
    item = None
    with suppress(GinError):
        item = renamed(decode(collection, new), id)
    for row in sorted(stored.values(), key=lambda row: (row.id != new.id, row.id)):
        if row[1:] == new[1:]:
            return row, "known"
        with suppress(GinError):
            old = renamed(decode(collection, row), id)
            if item and (joined := old if old == item else merge(old, item)):
                changed = collection.row(renamed(joined, row.id))
                return (row, "known") if joined == old else (changed, "updated")
    key = new.id if id in stored else id
    while key in stored:
        key = f"{id}~{digest(key + new.head + new.body)}"
    placed = collection.row(renamed(item, key)) if item else new._replace(id=key)
    return placed, "forked" if stored else "added"
