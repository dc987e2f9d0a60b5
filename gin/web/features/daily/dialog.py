"""Draws the daily deal's dialog, and what it adds to the table."""

from gin.profile import daily
from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.daily import model
from gin.web.features.daily.master_score import MasterScore
from gin.web.shell.dom import fill, find


class DailyDialog:
    def __init__(self, app: App, master_score: MasterScore) -> None:
        self._app, self._dom, self._days, self._master_score = app, app.dom, app.days, master_score
        self._back = 0  # months before this one
        app.dom.distribute("daily-table-parts")
        portrait = find(app.dom.by_id("daily-master"), "img")
        portrait.src = app.bundles.url("static/characters/master.svg")
        app.progress.observers.append(self.refresh)

    @property
    def _day(self) -> str:
        """The day to show: that of a result on the table, even after midnight, or else today."""
        session = self._app.daily.session
        day = daily.day_dealt(session.meta) if session else ""
        return day if self._days.log[day].score else self._days.today

    def open(self) -> None:
        self._back = 0
        self._dom.show("daily-shared", False)
        self._master_score.work_out(self._day, self._show_master_score)
        self._draw()
        self._app.dialogs.open("daily")

    def refresh(self) -> None:
        if self._app.daily.session:
            self._master_score.work_out(self._day, self._show_master_score)
        self._show_master_score()

    def _show_master_score(self) -> None:
        if self._app.daily.session:
            line = model.at_table(self._days.log[self._day], self._master_score.failed)
            self._dom.set_text("daily-rival", line)
        if self._app.dialogs.is_open("daily"):
            self._draw()

    def turn_month(self, months: int) -> None:
        shown = model.month(self._days.log, self._days.today, self._back)
        if shown.later if months > 0 else shown.earlier:
            self._back -= months
            self._draw()

    async def share(self) -> None:
        browser, log, day = self._app.browser, self._days.log, self._day
        line = model.share_line(day, log[day], log.streak_on(day), browser.address.page)
        self._dom.set_text("daily-line", line)
        self._dom.show("daily-shared")
        if await browser.copy(line):
            self._dom.set_text("daily-copied", tr("Copied. Paste it into a message."))
        else:
            self._dom.set_text("daily-copied", tr("Copy this line into a message."))

    def _draw(self) -> None:
        app, dom, log, today = self._app, self._dom, self._days.log, self._days.today
        day, done, session = log[self._day], bool(log[today].score), app.sessions.current
        free = session is None or session.may_pause
        dom.set_text("daily-date", app.browser.day(f"{self._day}T12:00"))
        dom.show("daily-result", day.score)
        if day.score:
            result = model.result(day, self._master_score.failed)
            fill(dom.by_id("daily-mine"), outcome=result.mine.outcome, score=result.mine.score)
            fill(dom.by_id("daily-master"), **result.master._asdict())
            dom.set_text("daily-verdict", result.verdict)
        dom.show("daily-invitation", not day.score)
        dom.set_text("daily-invitation", model.invitation(log[today]))
        dom.show("daily-share", day.score)
        dom.by_id("daily-share").classList.toggle("primary", done)
        dom.show("daily-start", free and not done)
        going = log[today].state == "playing"
        dom.set_text(
            "daily-start", tr("Continue today’s deal") if going else tr("Play today’s deal")
        )
        dom.show("daily-again", free and done)
        dom.set_text("daily-next", model.next_deal(self._days.clock()) if done else "")
        fill(dom.by_id("daily-counts"), **model.counts(log, self._days.clock())._asdict())
        self._draw_month()

    def _draw_month(self) -> None:
        dom, shown = self._dom, model.month(self._days.log, self._days.today, self._back)
        dom.set_text("daily-month", shown.title)
        dom.enable("daily-earlier", shown.earlier)
        dom.enable("daily-later", shown.later)
        rows = [dom.clone("daily-week") for _ in shown.weeks]
        for row, week in zip(rows, shown.weeks, strict=True):
            row.replaceChildren(*map(self._cell, week))
        dom.by_id("daily-weeks").replaceChildren(*rows)

    def _cell(self, cell: model.CalendarCell | None) -> Element:
        element = self._dom.clone("daily-cell")
        if cell:
            fill(element, number=cell.number, heard=cell.heard)
            element.className = cell.state
            element.classList.toggle("helped", cell.helped)
            if cell.today:
                element.setAttribute("aria-current", "date")
        return element
