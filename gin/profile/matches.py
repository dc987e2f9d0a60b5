"""How the player's matches are stored: in progress, unfinished and finished."""

import json
from contextlib import suppress
from typing import Any

from gin.engine.errors import GinError, Phrase
from gin.engine.fields import check_version, field, load_json
from gin.engine.record import VERSION as RECORD_VERSION
from gin.engine.record import Record, read_record, write_record
from gin.profile import copies
from gin.profile import meta as metas
from gin.profile.daily import is_practice
from gin.profile.history import ENTRY, Entry, item_of
from gin.store.declarations import Collection, Document, Item, Json, digest, memo, never

StoredMatch = Item[Entry]  # its body is the record


def play_digest(record: str) -> str:
    """Returns a hash of the play, which is the same for copies with other dates or help."""
    data, seat = _parsed(record), metas.seat(_meta(record))
    return digest(json.dumps([data.get("hands"), data.get("ended"), seat], sort_keys=True))


def corrected(stored: StoredMatch, new: StoredMatch) -> StoredMatch | None:
    """Merges a result that has just been decided. An online one may overturn the stored one."""
    old, head = stored.head, new.head
    if _same_online_seat(stored, new) and _verdict(old) != _verdict(head):
        return Item(head._replace(corrections=old.corrections + 1), new.body)
    return _merged_finished(stored, new)


def _verdict(entry: Entry) -> tuple[object, ...]:
    return entry.result, entry.ended, entry.my_total, entry.their_total


def _merged_finished(one: StoredMatch, other: StoredMatch) -> StoredMatch | None:
    """Merges two copies of a finished match. None if it ended in two ways: both then stay."""
    if play_digest(one.body) == play_digest(other.body) or _same_online_seat(one, other):
        best = min(one, other, key=_preference)
        # Grades depend on the help in `meta` too, so they fit only the very same record.
        grades = max(each.head.grades for each in (one, other) if each.body == best.body)
        return Item(best.head._replace(grades=grades), best.body)
    # Records are replayed only when they clash, so that damage never passes for another ending.
    sound = [each for each in (one, other) if _replays(each.body)]
    return sound[0] if len(sound) == 1 else None


def _preference(item: StoredMatch) -> tuple[Any, ...]:
    """Sort key for copies, the best first. The first releases corrected a result only to void."""
    head, imported = item.head, "imported" in metas.help_used(_meta(item.body))
    return imported, -head.corrections, head.result != "void", head.finished, item.body, head


def _same_online_seat(one: StoredMatch, other: StoredMatch) -> bool:
    """Returns whether both are one player's copies of an online match, which has one result."""
    online = one.head.kind == other.head.kind == "online"
    return online and metas.seat(_meta(one.body)) == metas.seat(_meta(other.body))


def _merged_unfinished(one: StoredMatch, other: StoredMatch) -> StoredMatch | None:
    further = copies.further(read_record(one.body), read_record(other.body))
    return further and item_of(further)


def _parsed(record: str) -> Json:
    """Parses a record without replaying it, which would take minutes for thousands."""
    data = load_json(record, Phrase("the record"))
    check_version(data, RECORD_VERSION, Phrase("record"))
    return dict(data)


def _meta(record: str) -> metas.Meta:
    return field(_parsed(record), "meta", dict, {})


def _replays(record: str) -> bool:
    with suppress(GinError):
        return bool(read_record(record))
    return False


def _entry_of(record: str) -> Entry:
    return item_of(read_record(record)).head


FINISHED = Collection(
    "finished",
    Phrase("Finished matches"),
    ENTRY,
    _merged_finished,
    check_body=_parsed,
    rebuild_head=_entry_of,
    worth_keeping=lambda entry: not entry.grades,  # grading it later adds nothing to lose
    database="history",
)
UNFINISHED = Collection(
    "unfinished",
    Phrase("Unfinished matches"),
    ENTRY,
    _merged_unfinished,
    check_body=_parsed,
    rebuild_head=_entry_of,
    worth_keeping=never,
)


class _RecordText:
    def load(self, text: str) -> Record | None:
        record = read_record(text)
        return record if record.match.hands else None

    def dump(self, record: Record | None) -> str:
        assert record
        return write_record(record)


def _merged_in_progress(one: Record | None, other: Record | None) -> Record | None:
    """Merges two saved matches. One that can be played on wins over a finished one."""
    assert one and other
    playable = [each for each in (one, other) if not each.match.over and not is_practice(each.meta)]
    return copies.further(one, other) or (playable[0] if len(playable) == 1 else None)


def belongs_in_history(record: Record) -> bool:
    return not is_practice(record.meta) or "imported" in metas.help_used(record.meta)


def _archived(record: Record | None) -> tuple[Collection[Entry], StoredMatch] | None:
    if not record or not belongs_in_history(record):
        return None
    return FINISHED if record.match.over else UNFINISHED, item_of(record)


def _in_progress(key: str, label: Phrase) -> Document[Record | None]:
    return Document(
        key,
        label,
        _RecordText(),
        empty=None,
        merge=_merged_in_progress,
        worth_keeping=never,
        archive=_archived,
    )


# Each is the match last played, finished or not. static/early/ reads these three too.
MATCH = _in_progress("match", Phrase("Match in progress"))
DAILY_MATCH = _in_progress("daily-match", Phrase("Daily deal"))
# What a reload returns to, if not MATCH: DAILY_MATCH's key, or a feature's prefix and an id.
AT_TABLE, PAIR = memo("at-table"), "pair:"
