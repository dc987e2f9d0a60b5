"""Draws the History page, and opens its matches."""

from collections.abc import Sequence

from gin.profile.history import Entry
from gin.profile.transfer import record_file
from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.stats.history_model import PAGE, HistoryLine, present
from gin.web.shell.dom import fill, find
from gin.web.shell.link import Options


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
        session = self._app.sessions.current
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

    async def continue_match(self, match_id: str) -> None:
        """Plays on an unfinished match. The one that it replaces goes into the history."""
        app = self._app
        entry = app.history.unfinished.heads.get(match_id)
        saved = app.daily if entry and entry.daily else app.saved
        record = await saved.continue_match(match_id)
        app.launcher.follow(Options(), Options())  # a reload is not to ask for another match
        saved.begin(record)

    async def delete(self, match_id: str) -> bool:
        ask = self._app.dialogs.ask
        text = tr("It cannot be brought back, unless you have downloaded it or made a backup.")
        if agreed := await ask(tr("Delete this match?"), text, tr("Delete"), tr("Keep it")):
            await self._app.history.unfinished.delete(match_id)
        return agreed

    def _row(self, line: HistoryLine) -> Element:
        details = " · ".join(detail.replace(" ", "\N{NO-BREAK SPACE}") for detail in line.details)
        row = self._dom.clone("unfinished-row" if line.result == "unfinished" else "history-row")
        fill(row, result=line.outcome, against=line.against, details=details)
        row.className = line.result if line.result in ("won", "lost") else ""
        if not line.helped:
            find(row, ".helped").remove()
        if line.level:
            find(row, "img").src = self._app.bundles.url(f"static/characters/{line.level}.svg")
        find(row, "svg" if line.level else "img").remove()
        for button, name in zip(row.querySelectorAll("button"), line.buttons, strict=True):
            button.value = line.id
            button.setAttribute("aria-label", name)
        session = self._app.sessions.current
        if line.result == "unfinished" and session and not session.may_pause:
            find(row, "button").disabled = True
        return row
