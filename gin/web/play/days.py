"""The daily deal's calendar, and today's date."""

from collections.abc import Callable
from time import gmtime, strftime, time

from gin.profile.daily import CALENDAR, Day, Log, day_at, earliest_day
from gin.web.shell.observers import Observers
from gin.web.shell.shell import Shell


class Days:
    def __init__(self, shell: Shell) -> None:
        self._stored = shell.store.open(CALENDAR)
        self.clock: Callable[[], float] = time
        self.observers = Observers()
        self._stored.watch(self.observers.notify)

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
        """Merges news of a day's first try into the calendar, and stores it."""
        old = self.log
        if (new := old.noted(day, news)) is not old:
            self._stored.save(new)
            self.observers.notify()

    def erase(self) -> None:
        """Erases the calendar. Days still open stay marked, or each would get another first try."""
        old, new, earliest = self.log, Log(), earliest_day(self.clock())
        for day in (day for day in old.days if day >= earliest):
            new = new.noted(
                day, Day(began=old[day].began, helped=True) if old[day].score else old[day]
            )
        self._stored.save(new)
        self.observers.notify()
