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
        app, today = self._app, self._days.today
        unfinished = app.daily.in_progress()
        day = (
            daily.day_dealt(unfinished.meta)
            if unfinished and not daily.is_practice(unfinished.meta)
            else ""
        )
        yesterday = daily.shifted(today, -1), self._days.log.yesterday(self._days.clock())
        if self._days.log[today].score or not self._table_is_free():
            self._dialog.open()
        elif unfinished and (day == today or self._is_ahead(unfinished)):
            self._begin(unfinished)
        elif unfinished and day in yesterday and not self._days.log[day].score:
            answer = await app.dialogs.answer("daily-late")
            if answer == "today":
                await self._deal()
            elif answer and (unfinished := app.daily.in_progress()):
                self._begin(unfinished)
        else:
            await self._deal()

    async def practise(self) -> None:
        unfinished = self._app.daily.in_progress()
        if not self._table_is_free():
            return
        if unfinished and (
            daily.day_dealt(unfinished.meta) == self._days.today or self._is_ahead(unfinished)
        ):
            self._begin(unfinished)
        else:
            await self._deal()

    def leave(self) -> None:
        if self._app.saved.in_progress():
            self._app.saved.resume()
        else:
            self._app.sessions.clear()

    def _is_ahead(self, unfinished: Record) -> bool:
        """Whether this first try was begun on a later date than today's, before a journey west."""
        return daily.day_dealt(unfinished.meta) > self._days.today and not daily.is_practice(
            unfinished.meta
        )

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
