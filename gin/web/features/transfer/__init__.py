"""Exports the match on the table, and imports one from a file."""

from gin.engine.decoding import decode
from gin.engine.errors import GinError, Malformed
from gin.engine.fields import MAX_BYTES
from gin.engine.record import FORMAT, Record, read_single_record, split_records
from gin.profile.transfer import leaves_in_place, playable, record_file
from gin.text import phrase, tr
from gin.text.errors import explain
from gin.web.app import App
from gin.web.browser.protocols import Element, File
from gin.web.play.bot import BotSession
from gin.web.play.seal import is_sealed


class Transfer:
    def __init__(self, app: App) -> None:
        self._app, self._warned = app, False
        self._refusal = ""  # of the last file
        app.sessions.observers.append(lambda _: self._warn_of_export())
        app.actions.add(
            {
                "export": self._export,
                "import": lambda _: app.dom.by_id("import-file").click(),
                "import-file": self._import,
            }
        )

    @property
    def _export_reveals(self) -> bool:
        session = self._app.saved.session
        return session is not None and is_sealed(session.record)

    def _warn_of_export(self) -> None:
        """Shows a note beside Export while exporting would make the match a known deal."""
        if self._warned != self._export_reveals:
            self._warned, note = not self._warned, self._app.dom.by_id("export-note")
            note.hidden = not self._warned
            if self._warned:
                note.previousElementSibling.setAttribute("aria-describedby", note.id)
            else:
                note.previousElementSibling.removeAttribute("aria-describedby")

    def _export(self, _: Element) -> None:
        app = self._app
        app.saved.catch_up()  # a tab that is behind could not mark the match
        if self._export_reveals:
            app.saved.note_help("known-deal")
            text = tr("The file shows every card, so this match now counts as a known deal.")
            app.notices.show(text, brief=True)
        if app.sessions.current:
            app.browser.download(*record_file(app.sessions.current.record))

    async def _import(self, picker: Element) -> None:
        app = self._app
        if not picker.files.length:  # not `not file`: an empty file is falsy too
            return
        file = picker.files.item(0)
        app.notices.withdraw(self._refusal)  # or it would seem to be about this file
        try:
            text = await _read(file)
            if len(parts := split_records(text)) > 1 and FORMAT in parts[0]:
                text = await (await app.screen("stats")).choose(parts)
                if not text:
                    return
            record = playable(read_single_record(text), app.preferences.current.level)
        except GinError as error:
            refusal = phrase("{file} could not be imported: {why}.")
            self._refusal = tr(refusal, file=file.name, why=explain(error))
            app.notices.show(self._refusal)
            return
        finally:
            picker.value = ""  # so that choosing the same file again is a change
        if leaves_in_place(record, app.saved.in_progress()):
            await self._import_beside(record)
        elif await app.launcher.may_replace(tr("Import this match?"), tr("Import")):
            app.launcher.play_record(record)

    async def _import_beside(self, finished: Record) -> None:
        app = self._app
        text = tr(
            "It is finished, so it goes into your history. Your unfinished match is kept: "
            "choose Home, and then Continue match."
        )
        if await app.dialogs.ask(tr("Import this match?"), text, tr("Import")):
            app.history.add(finished)
            app.sessions.begin(BotSession(finished, app, app.master))


async def _read(file: File) -> str:
    if file.size > MAX_BYTES:
        raise Malformed("the record is too large: the limit is 5 MB")
    return decode((await file.arrayBuffer()).to_bytes())


def mount(app: App) -> None:
    Transfer(app)
