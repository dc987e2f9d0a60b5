"""The player's match in progress: saved at every move, and shared with other tabs."""

from collections.abc import Callable

from gin.engine.match import Match
from gin.engine.record import Record
from gin.profile import meta as metas
from gin.web.play.bot import BotSession
from gin.web.play.master import Master
from gin.web.play.progress import Progress
from gin.web.play.session import Offer
from gin.web.play.stage import Stage
from gin.web.shell.shell import Shell
from gin.web.shell.storage.saves import Saves


class SavedSession(BotSession):
    def __init__(self, record: Record, shell: Shell, master: Master, saved: "SavedMatch") -> None:
        super().__init__(record, shell, master)
        self._saved = saved
        self.remark = saved.remark(record)

    @property
    def offers(self) -> frozenset[Offer]:
        """A result stands once it has been told to an embedding page, which may add it up."""
        told = self._shell.browser.address.framed and self.match.hand.finished
        return super().offers - {"take-back"} if told else super().offers

    @property
    def may_reload(self) -> bool:
        return self.match.over or not self.match.hands[0].moves

    def way_back(self) -> Callable[[], object]:
        return self._saved.resume

    def commit(self, match: Match) -> None:
        if self._saved.saves.stale:
            self._saved.catch_up()
            return
        if match.over:
            self.meta = {"finished": metas.now()} | self.meta
        record = Record(match, self.meta)
        self._saved.save(record)
        self.remark = self._saved.remark(record)
        super().commit(match)

    def note_help(self, kind: str) -> None:
        """Marks the match as helped, which the statistics show."""
        self.meta = metas.with_help(self.meta, kind, self.match)
        self.commit(self.match)


class SavedMatch:
    def __init__(
        self, shell: Shell, stage: Stage, saves: Saves, master: Master, progress: Progress
    ) -> None:
        self._shell, self._stage, self.saves, self._master = shell, stage, saves, master
        self._progress = progress
        self._latest: SavedSession | None = None
        progress.observers.append(self._remark_again)
        shell.local.watch(saves.key, self.catch_up)
        shell.browser.listen(shell.browser.window, "pageshow", lambda _: self.catch_up())

    @property
    def session(self) -> SavedSession | None:
        """The match's session, if it is on the table."""
        return self._latest if self._latest is self._stage.session else None

    def stored(self) -> Record | None:
        """The stored match, if it is one that the page can play on."""
        record = self.saves.load()
        return record if record and record.match.hands else None

    def record(self) -> Record | None:
        return self.session.record if self.session else self.stored()

    def in_progress(self) -> Record | None:
        record = self.record()
        return record if record and not record.match.over else None

    def begin(self, record: Record, keep_dialogs: bool = False) -> None:
        """Puts a record that is saved already on the table."""
        self._latest = self._session_for(record)
        self._stage.begin(self._latest, keep_dialogs)

    def save(self, record: Record) -> None:
        self.saves.save(record)

    def remark(self, record: Record) -> str:
        return self._progress.remark(record)

    def resume(self, keep_dialogs: bool = False) -> None:
        """Back to the match, or to the landing page if there is none."""
        if record := self.stored():
            self.begin(record, keep_dialogs)
        else:
            self._stage.clear()

    def note_help(self, kind: str) -> None:
        """Marks the unfinished match as helped, whether or not it is on the table."""
        if self.session:
            self.session.note_help(kind)
        elif record := self.in_progress():
            self.save(record._replace(meta=metas.with_help(record.meta, kind, record.match)))

    def catch_up(self) -> None:
        """Follows what another tab has saved."""
        if self.session and self.saves.stale:
            self.resume(keep_dialogs=True)

    def _session_for(self, record: Record) -> SavedSession:
        return SavedSession(record, self._shell, self._master, self)

    def _remark_again(self) -> None:
        """The history may be summarised, or changed, while a result is on the table."""
        session = self.session
        if session and (remark := self.remark(session.record)) != session.remark:
            session.remark = remark
            self._stage.refresh()
