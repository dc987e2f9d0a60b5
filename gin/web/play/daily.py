"""The daily deal's match, which is saved apart from the player's ordinary one."""

from gin.engine.match import Match
from gin.engine.record import Record
from gin.profile import daily
from gin.profile import meta as metas
from gin.profile.matches import AT_TABLE, DAILY_MATCH
from gin.text import tr
from gin.web.play.days import Days
from gin.web.play.history import History
from gin.web.play.master import MasterLoader
from gin.web.play.progress import ProgressTracker
from gin.web.play.saved import SavedMatch, SavedSession
from gin.web.play.session import Offer
from gin.web.play.session_manager import Change, SessionManager
from gin.web.shell.link import Options
from gin.web.shell.shell import Shell


class DailySession(SavedSession):
    look = "daily"

    def __init__(
        self, record: Record, shell: Shell, master: MasterLoader, saved: "DailyMatch"
    ) -> None:
        super().__init__(record, shell, master, saved)
        self._days, self.day = saved.days, daily.day_dealt(self.meta)
        self.title = self._title()

    @property
    def offers(self) -> frozenset[Offer]:
        """Withholds whatever would show the deal's cards, until the match is over."""
        withheld = {"new-match"} if self.match.over else {"new-match", "export", "seal"}
        practice = {"result"} if daily.is_practice(self.meta) else set()
        return super().offers - withheld - practice

    def commit(self, match: Match) -> None:
        if not self.match.over and daily.spoiled(self.meta, self._days.log[self.day]):
            self.meta = metas.with_help(self.meta, "known-deal")
        self.title = self._title()
        super().commit(match)

    def _title(self) -> str:
        if daily.is_practice(self.meta):
            return tr("Daily deal: practice")
        if self.day == self._days.today:
            return tr("Daily deal")
        return tr("Daily deal of {date}", date=self._shell.browser.day(f"{self.day}T12:00"))


class DailyMatch(SavedMatch):
    def __init__(
        self,
        shell: Shell,
        sessions: SessionManager,
        history: History,
        master: MasterLoader,
        progress: ProgressTracker,
        days: Days,
    ) -> None:
        super().__init__(shell, sessions, DAILY_MATCH, history, master, progress)
        self.days, self._at_table = days, shell.store.open(AT_TABLE)
        sessions.observers.append(self._follow)
        sessions.clear_observers.append(self._at_table.erase)

    def resume_if_left(self, link: Options) -> bool:
        """Resumes the daily deal if it was last on the table, and returns whether it did.

        It does not if the link asks for another match, or if only a past day's result is left.
        """
        if link.query() or self._at_table.value != self.key:
            return False
        record = self.stored()
        if not record or (record.match.over and daily.day_dealt(record.meta) != self.days.today):
            return False
        self.begin(record)
        return True

    def stored(self) -> Record | None:
        record = super().stored()
        return record if record and daily.day_dealt(record.meta) else None

    def save(self, record: Record) -> None:
        super().save(record)
        self.note(record)

    def note(self, record: Record) -> None:
        """Records the match in the calendar, unless it is practice."""
        if (day := daily.day_dealt(record.meta)) and not daily.is_practice(record.meta):
            offset = None if self.days.log[day].id else daily.utc_offset(self.days.clock())
            self.days.note(day, daily.try_of(record)._replace(utc_offset=offset))

    def remark(self, record: Record) -> str:
        if daily.is_practice(record.meta):
            return tr("Practice: only your first try counts") if record.match.over else ""
        return super().remark(record)

    def _session_for(self, record: Record) -> SavedSession:
        return DailySession(record, self._shell, self._master, self)

    def _follow(self, change: Change) -> None:
        if change.before is not None:
            return
        shell, session = self._shell, change.session
        if session is self.session:
            self._at_table.save(self.key)
            self.note(session.record)
            shell.actions.run("daily.seated")  # which adds the daily deal's own buttons
        elif "result" in session.offers:
            self._at_table.erase()
            self._note_seen(daily.day_dealt(session.meta))

    def _note_seen(self, day: str) -> None:
        """Marks a day as helped, because a link, a code or a file has shown its cards."""
        if day:
            so_far, earliest = self.days.log[day], daily.earliest_day(self.days.clock())
            if so_far.state == "playing" or (so_far.state == "new" and day >= earliest):
                seen = so_far._replace(began=so_far.began or self.days.now, helped=True)
                self.days.note(day, seen)
