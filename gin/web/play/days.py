"""The daily deal's calendar, and today's date."""

from collections.abc import Callable
from time import gmtime, strftime, time

from gin.profile.daily import CALENDAR, Day, Log, day_at, earliest_day
from gin.web.shell.shell import Shell


class Days:
    def __init__(self, shell: Shell) -> None:
        self._stored = shell.store.open(CALENDAR)
        self.clock: Callable[[], float] = time
        self.observers: list[Callable[[], object]] = []
        self._stored.watch(self._tell)

    @property
    def today(self) -> str:
        return day_at(self.clock())

    @property
    def now(self) -> str:
        return strftime("%Y-%m-%dT%H:%M:%SZ", gmtime(self.clock()))

    @property
    def log(self) -> Log:
        return self._stored.value

    def note(self, day: str, news: Day) -> None:
        old = self.log
        if (new := old.noted(day, news)) is not old:
            self._stored.save(new)
            self._tell()

    def erase(self) -> None:
        """Cards that can still be dealt stay known, or erasing would give a second first try."""
        old, new, earliest = self.log, Log(), earliest_day(self.clock())
        for day in (day for day in old.days if day >= earliest):
            new = new.noted(
                day, Day(began=old[day].began, helped=True) if old[day].score else old[day]
            )
        self._stored.save(new)
        self._tell()

    def _tell(self) -> None:
        for observer in self.observers:
            observer()
