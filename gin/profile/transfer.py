"""Turns a match into a file, and an imported record into a match that the page can play."""

from gin.engine.cards import UNKNOWN
from gin.engine.errors import Malformed
from gin.engine.record import Record, write_record
from gin.engine.shuffle import fresh_code
from gin.profile import meta as metas
from gin.profile.copies import supersedes
from gin.profile.history import usable_id
from gin.profile.matches import play_digest


def playable(record: Record, level: str) -> Record:
    """Returns an imported record, ready to play. `level` is the opponent if it names none."""
    match, meta = record
    # One with no id is named after its play, so that a second import is the same match.
    name = usable_id(meta) or play_digest(write_record(record))
    meta = metas.with_help(metas.new_meta() | meta | {"id": name}, "imported")
    if match.over:
        if not match.hands:
            raise Malformed("the match ended before a hand was dealt")
        return Record(match, meta)
    if match.hands and not match.hand.finished and UNKNOWN in match.hand.deck:
        raise Malformed("its last hand has cards that were never revealed, so it cannot go on")
    meta["deal"] = metas.deal_code(meta) or fresh_code()
    meta["level"] = metas.level(meta) or level
    return Record(match if match.hands else match.deal_from(meta["deal"]), meta)


def leaves_in_place(imported: Record, under_way: Record | None) -> bool:
    """Returns whether an import only joins the history, and the match under way stays."""
    return under_way is not None and imported.match.over and not supersedes(imported, under_way)


def record_file(record: Record) -> tuple[str, str]:
    """Returns the name and the text of the file that Export downloads."""
    day = "".join(c for c in metas.text(record.meta, "date")[:10] if c in "0123456789-")
    return f"gin-{day or 'match'}.json", write_record(record) + "\n"
