"""Writes a backup: as a download, or to a file that then keeps itself up to date."""

import asyncio

from gin.profile import meta as metas
from gin.profile.matches import FINISHED
from gin.store.backup import Backup
from gin.store.backup_file import write_head, write_line
from gin.text import tr, trn
from gin.text.errors import explain
from gin.web.app import App
from gin.web.features.stats.declared import DOCUMENTS
from gin.web.shell.backup_reminder import LINKED_FILE

_QUIET_SECONDS, _REST_SECONDS = 2, 30  # before the file is written, and between two writes


async def download(app: App, private: bool) -> str:
    """Downloads a backup, and returns what to tell the player."""
    backup = Backup(app.store, DOCUMENTS, private)
    name = f"gin-{'private' if private else 'backup'}-{metas.now()[:10]}.jsonl"
    app.browser.download(name, *await _parts(app, backup))
    report = [
        trn(
            "Downloaded {file}, with {count:,} finished match.",
            "Downloaded {file}, with {count:,} finished matches.",
            backup.counts[FINISHED.key],
            file=name,
        )
    ]
    if backup.problem:
        report.append(tr("Any others could not be read: {why}.", why=explain(backup.problem)))
    else:
        app.reminder.backed_up()
    if private:
        report.append(tr("Restore it in the new place, and then delete it."))
    return " ".join(report)


async def _parts(app: App, backup: Backup) -> list[object]:
    part = app.browser.file_part
    parts = [part(map(write_line, page)) async for page in backup.pages()]
    return [part([write_head(backup.counts.total())]), *parts]


class AutomaticBackup:
    """Keeps a file that the player has chosen up to date, where the browser allows that."""

    def __init__(self, app: App) -> None:
        self._app, self._file = app, app.browser.linked_file()
        self._name = app.store.open(LINKED_FILE)
        self._outdated = self._running = self._asked = False
        self.possible = self._file.possible

    @property
    def name(self) -> str:
        """The file's name, or "" if none has been chosen."""
        return self._name.value

    async def start(self) -> str:
        """Asks for the file and writes it. Returns what went wrong, if anything did."""
        if not (name := await self._file.choose("gin-backup.jsonl")):
            return ""
        self._name.save(name)
        return "" if await self._write() else self._failure

    async def stop(self) -> str:
        if self.name:
            self._name.erase()
            await self._file.forget()
        return ""

    async def update(self, ask: bool = False) -> None:
        """Writes the file soon. Changes that follow each other closely share one write."""
        self._outdated = True
        if self._running:
            return
        self._running = True
        try:
            if not await self._file.may_write(ask):
                self._ask_for_permission()
                return
            while self._outdated and self.name:
                await asyncio.sleep(_QUIET_SECONDS)
                self._outdated = False
                if self.name and not await self._write():
                    self._app.notices.show(self._failure)
                await asyncio.sleep(_REST_SECONDS)
        finally:
            self._running = False

    @property
    def _failure(self) -> str:
        return tr("Your backup file {file} could not be brought up to date.", file=self.name)

    async def _write(self) -> bool:
        backup = Backup(self._app.store, DOCUMENTS, private=False)
        parts = await _parts(self._app, backup)
        # A backup that is not whole must not replace one that is.
        if written := not backup.problem and await self._file.write(parts):
            self._app.reminder.backed_up()
        return written

    def _ask_for_permission(self) -> None:
        app = self._app
        if not self._asked:
            self._asked = True
            text = tr("The browser needs your permission to update {file}.", file=self.name)
            app.notices.show(text, tr("Allow"), lambda: app.tasks.spawn(self.update(ask=True)))
