"""The Backup page of the statistics: making and restoring a backup, and erasing."""

from collections.abc import Awaitable, Callable

from gin.engine.errors import GinError
from gin.profile.daily import CALENDAR
from gin.profile.reminder import REMINDER
from gin.store.backup import erase
from gin.text import number, tr
from gin.text.errors import explain
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.stats import backup
from gin.web.features.stats.declared import DOCUMENTS
from gin.web.features.stats.restore import restore_file
from gin.web.features.stats.set_aside import SetAsideList


class BackupPage:
    def __init__(self, app: App) -> None:
        self._app, self._dom, self._busy = app, app.dom, False
        self.set_aside, self.automatic = SetAsideList(app), backup.AutomaticBackup(app)
        self.on_change: Callable[[], object] = lambda: None  # the history may have changed

    def draw(self) -> None:
        app, dom, linked = self._app, self._dom, self.automatic.name
        when = app.store.open(REMINDER).value.backed_up
        last = tr("Last backup: {day}.", day=app.browser.day(when * 1000))
        dom.set_text("last-backup", last if when else tr("No backup yet."))
        dom.show("backup-ios", app.browser.in_ios_browser)
        dom.show("backup-install", app.browser.can_install)
        dom.show("backup-link", self.automatic.possible and not linked)
        dom.show("backup-linked", linked)
        dom.set_text(
            "backup-linked-file", tr("{file} is kept up to date as you play.", file=linked)
        )
        self.set_aside.draw()

    def say(self, text: str) -> None:
        self._dom.set_text("backup-status", text)

    async def download(self, private: bool = False) -> None:
        def job() -> Awaitable[str]:
            self.say(tr("Making the backup…"))
            return backup.download(self._app, private)

        await self.run(job)

    async def restore(self, picker: Element) -> None:
        def progress(share: float) -> None:
            self.say(tr("Restoring… {share}", share=number(share, ".0%")))

        if picker.files.length:
            try:
                await self.run(lambda: restore_file(self._app, picker.files.item(0), progress))
            finally:
                picker.value = ""  # so that choosing the same file again is a change
            self.on_change()
            if self.automatic.name:
                self._app.actions.run("stats.update-file")

    async def install(self) -> None:
        await self._app.reminder.install()
        self.draw()

    async def erase(self, everything: bool) -> None:
        if everything:
            title = tr("Erase everything?")
            text = tr(
                "All your matches, score pads, puzzle progress, settings, coins and friends "
                "on this device will go."
            )
        else:
            title = tr("Erase your history?")
            text = tr(
                "Every match in your history on this device will go, and with them the statistics "
                "and the calendar of daily deals."
            )
        if await self._app.dialogs.ask(title, text, tr("Erase"), tr("Keep it")):
            await self.run(lambda: self._erase(everything))
            self.on_change()

    async def run(self, job: Callable[[], Awaitable[str]]) -> None:
        """Runs one job at a time, and shows its report."""
        if self._busy:
            return
        self._busy = True
        try:
            report = await job()
        except GinError as error:
            report = tr("That did not work: {why}.", why=explain(error))
        finally:
            self._busy = False
        self.draw()
        self.say(report)

    async def _erase(self, everything: bool) -> str:
        app = self._app
        await self.automatic.stop()  # or the next match would empty the backup file too
        for saved in (app.saved, app.daily):
            saved.forget_result()
        app.days.erase()
        await app.history.erase()
        reminder = app.store.open(REMINDER)
        reminder.save(reminder.value._replace(matches=0))
        if not everything:
            return tr("Your history has been erased.")
        app.store.discard("online-parked")  # or its matches would put their coins back
        await erase(app.store, [it for it in DOCUMENTS if it is not CALENDAR])
        app.sessions.clear()
        app.notices.show(tr("Everything has been erased."), brief=True)
        return ""
