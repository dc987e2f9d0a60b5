"""Draws the History page, and opens its matches."""

from collections.abc import Sequence

from gin.profile.history import Entry
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.stats.history_model import PAGE, Line, present
from gin.web.play.export import record_file
from gin.web.shell.dom import fill, find


class MatchList:
    def __init__(self, app: App) -> None:
        self._app, self._dom = app, app.dom
        self._entries: Sequence[Entry] = ()
        self._start = 0

    def rewind(self) -> None:
        self._start = 0

    def draw(self, entries: Sequence[Entry]) -> None:
        self._entries, dom = entries, self._dom
        if self._start >= len(entries):
            self.rewind()
        page = present(entries, self._start, self._app.browser.day)
        dom.by_id("history-list").replaceChildren(*map(self._row, page.lines))
        session = self._app.stage.session
        dom.show("history-import", session is None or session.may_pause)
        dom.show("history-none", not page.lines)
        dom.show("history-pages", page.newer or page.older)
        dom.set_text("history-place", page.place)
        dom.enable("history-newer", page.newer)
        dom.enable("history-older", page.older)

    def turn(self, pages: int) -> None:
        start = self._start + pages * PAGE
        if 0 <= start < len(self._entries):
            self._start = start
            self.draw(self._entries)
            self._dom.by_id("history-list").focus(preventScroll=True)
            self._dom.by_id("stats").scrollTop = 0

    async def export(self, match_id: str) -> None:
        self._app.browser.download(*record_file(await self._app.history.record(match_id)))

    async def review(self, match_id: str) -> None:
        record = await self._app.history.record(match_id)
        await (await self._app.screen("review")).open_record(record)

    def _row(self, line: Line) -> Element:
        details = " · ".join(detail.replace(" ", "\N{NO-BREAK SPACE}") for detail in line.details)
        row = self._dom.clone("history-row")
        fill(row, result=line.outcome, against=line.against, details=details)
        row.className = line.result if line.result in ("won", "lost") else ""
        if not line.helped:
            find(row, ".helped").remove()
        if line.level:
            find(row, "img").src = self._app.bundles.url(f"static/characters/{line.level}.svg")
        find(row, "img").hidden = not line.level
        names = line.review, line.export
        for button, name in zip(row.querySelectorAll("button"), names, strict=True):
            button.value = line.id
            button.setAttribute("aria-label", name)
        return row
