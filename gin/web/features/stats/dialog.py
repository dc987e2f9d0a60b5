"""Reads the history, and shows one of the dialog's pages."""

from gin.profile.statistics import Filter, Overview
from gin.text import tr
from gin.text.errors import explain
from gin.web.app import App
from gin.web.features.stats.backup_page import BackupPage
from gin.web.features.stats.listing import MatchList
from gin.web.features.stats.rating import RatingPage
from gin.web.features.stats.results import chosen_filter, draw_results
from gin.web.play.history import Listing
from gin.web.shell.dom import find


class StatsDialog:
    def __init__(
        self, app: App, rating: RatingPage, matches: MatchList, backup: BackupPage
    ) -> None:
        self._app, self._dom = app, app.dom
        self._rating, self._matches, self._backup = rating, matches, backup
        self._listing: Listing | None = None  # None while it is being read
        self._overview: Overview | None = None  # the summary's, until the listing is here
        self._new_grades: dict[str, str] = {}  # by match, until the listing has them
        self._grading = False  # the coach has been asked to grade this listing's matches
        app.coach.on_graded = self._graded
        backup.on_change = lambda: app.tasks.spawn(self._read())

    async def open(self, page: str = "") -> None:
        """At the page that was last shown, unless one is named."""
        self._backup.say("")
        self._matches.rewind()
        self._drop_listing()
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
        summarised = page == "results" and self._overview and chosen_filter(dom) == Filter()
        ready = bool(listing or summarised or page == "backup")
        dom.set_text("stats-status", self._problem_text() if ready else tr("Reading your matches…"))
        dom.show("stats-results", ready and page == "results")
        dom.show("stats-rating", ready and page == "rating")
        dom.show("stats-history", ready and page == "history")
        dom.show("stats-backup", page == "backup")
        if page == "backup":
            self._backup.draw()
        elif page == "results" and ready and self._overview:
            draw_results(dom, self._overview, listing.entries if listing else ())
        elif page == "rating" and listing:
            if self._rating.draw(listing.entries) and not self._grading:
                self._grading = True
                app.coach.grade_history(after=0)
        elif listing:
            both = [*listing.entries, *app.history.unfinished.heads.values()]
            self._matches.draw(sorted(both, key=lambda entry: entry.finished))

    async def back_up(self) -> None:
        self._turn_to("backup")  # a notice's button comes here too, with the dialog closed
        await self._backup.download()
        await self._read()

    async def delete(self, match_id: str) -> None:
        if await self._matches.delete(match_id):
            self.draw()
            self._dom.by_id("history-list").focus(preventScroll=True)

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

    def _drop_listing(self) -> None:
        summary = self._app.history.summary.current
        self._listing, self._overview = None, summary.overview if summary else None
        self._new_grades, self._grading = {}, False

    async def _read(self) -> None:
        if self._listing:
            self._drop_listing()
            self.draw()
        await self._app.history.unfinished.load()
        self._listing = await self._app.history.read()
        self._overview = Overview.of(self._listing.entries)
        self.draw()

    def _problem_text(self) -> str:
        if not self._listing:
            return ""
        if problem := self._listing.problem:
            return tr("Your history cannot be saved or read: {why}.", why=explain(problem))
        if self._app.history.finished.unreadable:
            return tr("Some matches could not be read, and are not counted. They are under Backup.")
        return ""
