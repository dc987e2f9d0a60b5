"""Starts, resumes and leaves the daily deal."""

from gin.engine.record import Record
from gin.profile import daily
from gin.web.app import App
from gin.web.features.daily.dialog import DailyDialog
from gin.web.shell.link import Options


class DailyStarter:
    def __init__(self, app: App, dialog: DailyDialog) -> None:
        self._app, self._dialog, self._days = app, dialog, app.days

    async def play(self) -> None:
        """Starts or resumes today's first try. If it is finished, shows its result."""
        app, log, today = self._app, self._days.log, self._days.today
        day = self._first_try_under_way()
        yesterday = daily.shifted(today, -1), log.yesterday(self._days.clock())
        if log[today].score or not self._table_is_free():
            self._dialog.open()
        elif day >= today:  # a later date's, if it was begun before a journey west
            self._resume()
        elif day in yesterday and not log[day].score:
            answer = await app.dialogs.answer("daily-late")
            if answer == "today":
                await self._deal()
            elif answer:
                self._resume()
        else:
            await self._deal()

    async def practise(self) -> None:
        """Deals today's cards again, unless they or a later day's are being played already."""
        unfinished, today = self._app.daily.in_progress(), self._days.today
        if not self._table_is_free():
            return
        day = daily.day_dealt(unfinished.meta) if unfinished else ""
        if day == today or self._first_try_under_way() > today:
            self._resume()
        else:
            await self._deal()

    def leave(self) -> None:
        if self._app.saved.in_progress():
            self._app.saved.resume()
        else:
            self._app.sessions.clear()

    def _first_try_under_way(self) -> str:
        """The day of the unfinished daily deal, or "" if there is none or it is practice."""
        unfinished = self._app.daily.in_progress()
        if not unfinished or daily.is_practice(unfinished.meta):
            return ""
        return daily.day_dealt(unfinished.meta)

    def _resume(self) -> None:
        if unfinished := self._app.daily.in_progress():
            self._begin(unfinished)

    def _table_is_free(self) -> bool:
        session = self._app.sessions.current
        return session is None or session.may_pause

    async def _deal(self) -> None:
        days, saved = self._days, self._app.daily
        record = daily.dealt(days.today, days.log[days.today], days.now)
        if unfinished := await saved.unfinished_copy(record):  # another day's try took its place
            await saved.continue_match(unfinished)
            record = saved.stored() or record
        else:
            saved.replace(record)
        self._begin(record)

    def _begin(self, record: Record) -> None:
        launcher = self._app.launcher
        launcher.follow(launcher.link, Options())  # or a reload would ask for another match
        self._app.daily.begin(record)
