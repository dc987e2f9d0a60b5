"""Reads the history, and shows one of the dialog's pages."""

from collections.abc import Awaitable, Callable

from gin.engine.errors import GinError
from gin.profile.reminder import read_reminder
from gin.text import number, tr
from gin.text.errors import explain
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.stats import backup
from gin.web.features.stats.backup_model import last_backup
from gin.web.features.stats.listing import MatchList
from gin.web.features.stats.rating import RatingPage
from gin.web.features.stats.restore import Restore
from gin.web.features.stats.results import draw_results
from gin.web.features.stats.set_aside import AsideList
from gin.web.shell.dom import find
from gin.web.shell.storage.history import REMINDER_KEY, Listing


class StatsDialog:
    def __init__(self, app: App, rating: RatingPage, matches: MatchList, aside: AsideList) -> None:
        self._app, self._dom, self._matches, self._aside = app, app.dom, matches, aside
        self._listing: Listing | None = None  # None while it is being read
        self._rating, self._busy = rating, False
        self._new_grades: dict[str, str] = {}  # by match, until the listing has them
        self._hurried = False  # whether this listing has had the coach start grading
        app.coach.on_graded = self._graded

    async def open(self, page: str = "") -> None:
        """At the page that was last shown, unless one is named."""
        self._say("")
        self._matches.rewind()
        self._turn_to(page)
        await self._read()

    def draw(self) -> None:
        app, dom, listing, page = self._app, self._dom, self._listing, self._page
        if listing and (new := self._new_grades):
            listing.entries[:] = [
                entry._replace(grades=new[entry.id]) if entry.id in new else entry
                for entry in listing.entries
            ]
            new.clear()
        dom.show("stats-rating", page == "rating" and listing)
        dom.show("stats-results", page == "results" and listing)
        dom.show("stats-history", page == "history" and listing)
        dom.show("stats-backup", page == "backup")
        if page == "backup":
            when = read_reminder(app.local.read(REMINDER_KEY)).backed_up
            dom.set_text("last-backup", last_backup(app.browser.day(when * 1000) if when else ""))
            self._aside.draw(listing.unreadable if listing else [])
        elif listing and page == "results":
            draw_results(dom, listing.entries)
        elif listing and page == "rating":
            if self._rating.draw(listing.entries) and not self._hurried:
                self._hurried = True
                app.coach.grade_history(after=0)
        elif listing:
            self._matches.draw(listing.entries)

    async def back_up(self) -> None:
        def save() -> Awaitable[str]:
            self._say(tr("Making the backup…"))
            return backup.save(self._app)

        self._turn_to("backup")  # the reminder comes here too, with the dialog closed
        await self._work(save)

    async def restore(self, picker: Element) -> None:
        def progress(share: float) -> None:
            self._say(tr("Restoring… {share}", share=number(share, ".0%")))

        if picker.files.length:
            try:
                await self._work(lambda: Restore(self._app).run(picker.files.item(0), progress))
            finally:
                picker.value = ""  # so that choosing the same file again is a change

    async def erase(self) -> None:
        text = tr(
            "Every finished match on this device will go, and with them the statistics and the "
            "calendar of daily deals."
        )
        if await self._app.dialogs.ask(tr("Erase your history?"), text, tr("Erase"), tr("Keep it")):
            await self._work(self._erase)

    async def _erase(self) -> str:
        for saved in (self._app.saved, self._app.daily):
            saved.catch_up()
            saved.saves.forget_finished()
        self._app.days.erase()
        await self._app.history.erase()
        return tr("Your history has been erased.")

    @property
    def _page(self) -> str:
        return find(self._dom.by_id("stats-pages"), ":checked").value

    def _graded(self, match_id: str, grades: str) -> None:
        if self._app.dialogs.is_open("stats"):
            self._new_grades[match_id] = grades
            if self._page == "rating":
                self.draw()

    def _turn_to(self, page: str) -> None:
        if page:
            find(self._dom.by_id("stats-pages"), f'[value="{page}"]').checked = True
            self.draw()
        self._app.dialogs.open("stats")

    async def _read(self) -> None:
        self._listing, self._new_grades, self._hurried = None, {}, False
        self._dom.set_text("stats-status", tr("Reading your matches…"))
        self.draw()
        self._listing = await self._app.history.read()
        self._dom.set_text("stats-status", _trouble(self._listing))
        self.draw()

    async def _work(self, job: Callable[[], Awaitable[str]]) -> None:
        """Runs one job of the backup page at a time, and shows its outcome."""
        if self._busy:
            return
        self._busy = True
        try:
            outcome = await job()
        except GinError as error:
            outcome = tr("That did not work: {why}.", why=explain(error))
        finally:
            self._busy = False
        await self._read()
        self._say(outcome)

    def _say(self, text: str) -> None:
        self._dom.set_text("backup-status", text)


def _trouble(listing: Listing) -> str:
    if listing.problem:
        return tr("Your history cannot be saved or read: {why}.", why=explain(listing.problem))
    if listing.unreadable:
        return tr("Some matches could not be read, and are not counted. They are under Backup.")
    return ""
