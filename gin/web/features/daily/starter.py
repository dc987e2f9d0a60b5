"""The ways to the daily deal's table, and back."""

from gin.engine.record import Record
from gin.profile import daily
from gin.web.app import App
from gin.web.features.daily.dialog import DailyDialog
from gin.web.shell.link import Options


class Starter:
    def __init__(self, app: App, dialog: DailyDialog) -> None:
        self._app, self._dialog, self._days = app, dialog, app.days

    async def play(self) -> None:
        """Today's first try, from wherever it has got to."""
        app, today = self._app, self._days.today
        left = app.daily.in_progress()
        day = daily.day_dealt(left.meta) if left and not daily.is_practice(left.meta) else ""
        yesterday = daily.shifted(today, -1), self._days.log.yesterday(self._days.clock())
        if self._days.log[today].score or not self._table_is_free():
            self._dialog.open()
        elif left and (day == today or self._is_ahead(left)):
            self._seat(left)
        elif left and day in yesterday and not self._days.log[day].score:
            answer = await app.dialogs.answer("daily-late")
            if answer == "today":
                await self._deal()
            elif answer and (left := app.daily.in_progress()):
                self._seat(left)
        else:
            await self._deal()

    async def practise(self) -> None:
        left = self._app.daily.in_progress()
        if not self._table_is_free():
            return
        if left and (daily.day_dealt(left.meta) == self._days.today or self._is_ahead(left)):
            self._seat(left)
        else:
            await self._deal()

    def leave(self) -> None:
        if self._app.saved.in_progress():
            self._app.saved.resume()
        else:
            self._app.stage.clear()

    def _is_ahead(self, left: Record) -> bool:
        """Whether this first try was begun on a later date than today's, before a journey west."""
        return daily.day_dealt(left.meta) > self._days.today and not daily.is_practice(left.meta)

    def _table_is_free(self) -> bool:
        session = self._app.stage.session
        return session is None or session.may_pause

    async def _deal(self) -> None:
        days, saved = self._days, self._app.daily
        record = daily.dealt(days.today, days.log[days.today], days.now)
        if put_off := await saved.put_off_copy(record):  # another day's try took its place
            await saved.take_up(put_off)
            record = saved.stored() or record
        else:
            saved.replace(record)
        self._seat(record)

    def _seat(self, record: Record) -> None:
        launcher = self._app.launcher
        launcher.follow(launcher.link, Options())  # a reload is not to ask for another match
        self._app.daily.begin(record)
