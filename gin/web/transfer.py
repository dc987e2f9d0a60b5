"""Exports the match on the table, and imports one from a file."""

from gin.engine.cards import UNKNOWN
from gin.engine.errors import GinError, Malformed
from gin.engine.fields import MAX_BYTES, decode
from gin.engine.record import Record, read_only_record, write_record
from gin.engine.shuffle import fresh_code
from gin.profile import meta as metas
from gin.web import app, dom, launch, preferences
from gin.web.actions import action
from gin.web.bot_session import SavedSession
from gin.web.notices import notice


def export(record: Record) -> None:
    day = "".join(c for c in metas.text(record.meta, "date")[:10] if c in "0123456789-")
    dom.download(f"gin-{day or 'match'}.json", write_record(record) + "\n")


@action("export")
def _export(_: dom.Element) -> None:
    if isinstance(app.session, SavedSession) and not app.session.match.over:
        app.session.note_help("known-deal")
        notice("The file shows every card, so this match now counts as a known deal.", brief=True)
    if app.session:
        export(app.session.record)


@action("import")
def _pick(_: dom.Element) -> None:
    dom.by_id("import-file").click()


@action("import-file")
async def _import(picker: dom.Element) -> None:
    file = picker.files.item(0)
    if not picker.files.length:  # not `not file`: an empty file is falsy too
        return
    try:
        if file.size > MAX_BYTES:
            raise Malformed("the record is too large: the limit is 5 MB")
        record = _playable(read_only_record(decode((await file.arrayBuffer()).to_bytes())))
    except GinError as error:
        notice(f"{file.name} could not be imported: {error}.")
        return
    finally:
        picker.value = ""  # so that choosing the same file again is a change
    if await launch.may_replace("Import this match?", "Import"):
        launch.take_up(record)


def _playable(record: Record) -> Record:
    """Fills in what the page needs to play on from a record that was made elsewhere."""
    match, meta = record
    meta = metas.with_help(metas.new_meta() | meta, "imported")
    if match.over:
        if not match.hands:
            raise Malformed("the match ended before a hand was dealt")
        return Record(match, meta)
    if match.hands and not match.hand.finished and UNKNOWN in match.hand.deck:
        raise Malformed("its last hand has cards that were never revealed, so it cannot go on")
    meta["deal"] = metas.deal_code(meta) or fresh_code()
    meta["level"] = metas.level(meta) or preferences.current.level
    return Record(match if match.hands else match.deal_from(meta["deal"]), meta)
