"""The player's record, streak and suggested level for Home, and the remark under a result."""

from typing import NamedTuple

from gin.engine.record import Record
from gin.profile import ladder
from gin.profile.daily import Day
from gin.profile.history import Entry
from gin.profile.remarks import Kind, Remark, remark
from gin.profile.summary import Summary, Tally
from gin.text import phrase, tr, trn
from gin.text.names import opponent_name
from gin.web.play.days import Days
from gin.web.play.summary import SummaryCache
from gin.web.shell.observers import Observers
from gin.web.shell.shell import Shell

_LINES: dict[Kind, str] = {
    "first": phrase("Your first win against {name}"),
    "first-helped": phrase("Your first win against {name}, with help"),
    "first-daily": phrase("Your first win against {name}, in a daily deal"),
    "first-house": phrase("Your first win against {name}, under house rules"),
    "first-unaided": phrase("Your first win against {name} without help"),
    "first-standard": phrase("Your first unaided win against {name} in a standard match"),
    "run": phrase("{number} wins in a row against {name}"),
    "comeback": phrase("You came back from {number} points behind"),
    "shutout": phrase("A shutout: {name} did not score"),
    "widest": phrase("Your biggest win against {name} under these rules"),
    "first-match": phrase("That was your first finished match against {name}"),
    "record": phrase("You have won {number:,} of {played:,} against {name}"),
}
_WITH_HELP: dict[Kind, str] = {
    "run": phrase("{number} wins in a row against {name}, {helped} with help"),
    "record": phrase("You have won {number:,} of {played:,} against {name}, {helped:,} with help"),
}


def remark_line(remark: Remark, name: str) -> str:
    if remark.kind == "close":
        return trn(
            "You were {count} point from the target",
            "You were {count} points from the target",
            remark.number,
        )
    line = (_WITH_HELP if remark.helped else _LINES)[remark.kind]
    return tr(line, name=name, number=remark.number, played=remark.played, helped=remark.helped)


class PlayerProgress(NamedTuple):
    known: bool  # False while the history is being summarised: the next three then say nothing
    records: dict[str, Tally]  # for every level
    last: Entry | None
    suggestion: ladder.Suggestion | None
    today: str  # YYYY-MM-DD, in the device's time zone
    daily: Day  # today's first try
    streak: int


class ProgressTracker:
    def __init__(self, shell: Shell, summary: SummaryCache, days: Days) -> None:
        self._preferences, self._summary, self._days = shell.preferences, summary, days
        self.observers = Observers()
        summary.observers.append(self.observers.notify)
        days.observers.append(self.observers.notify)
        # A tablet may be woken the next morning, on the same page.
        shell.browser.listen(
            shell.browser.document, "visibilitychange", lambda _: self.observers.notify()
        )

    @property
    def current(self) -> PlayerProgress:
        known, today, log = self._summary.current, self._days.today, self._days.log
        summary = known or Summary.empty()
        offer = ladder.suggestion(summary)
        if offer and offer.level == self._preferences.current.level:
            offer = None  # it has been taken up
        streak = log.streak(self._days.clock())
        return PlayerProgress(
            bool(known), summary.records, summary.last, offer, today, log[today], streak
        )

    def remark(self, record: Record) -> str:
        found = remark(record, self._summary.current)
        return remark_line(found, opponent_name(record.meta)) if found else ""
