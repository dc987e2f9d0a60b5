"""The player's match in progress: saved at every move, and shared with other tabs."""

from collections.abc import Callable

from gin.engine.match import Match
from gin.engine.record import Record
from gin.profile import meta as metas
from gin.profile.copies import further, supersedes
from gin.profile.history import item_of, usable_id
from gin.profile.matches import belongs_in_history
from gin.store.declarations import Document
from gin.web.play.bot import BotSession
from gin.web.play.history import History, records_of
from gin.web.play.master import MasterLoader
from gin.web.play.progress import ProgressTracker
from gin.web.play.session import Offer
from gin.web.play.session_manager import SessionManager
from gin.web.shell.shell import Shell


class SavedSession(BotSession):
    """A match against a bot that is saved at every move."""

    def __init__(
        self, record: Record, shell: Shell, master: MasterLoader, saved: "SavedMatch"
    ) -> None:
        super().__init__(record, shell, master)
        self._saved = saved
        self.remark = saved.remark(record)

    @property
    def offers(self) -> frozenset[Offer]:
        """Withholds take-back once an embedding page has been told the result."""
        told = self._shell.browser.address.framed and self.match.hand.finished
        return super().offers - {"take-back"} if told else super().offers

    @property
    def may_reload(self) -> bool:
        return self.match.over or not self.match.hands[0].moves

    @property
    def order_key(self) -> str:
        return f"order:{usable_id(self.meta)}"

    def way_back(self) -> Callable[[], object]:
        return self._saved.resume

    def commit(self, match: Match) -> None:
        if self._saved.stale:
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
    """The stored match, whether or not it is on the table."""

    def __init__(
        self,
        shell: Shell,
        sessions: SessionManager,
        document: Document[Record | None],
        history: History,
        master: MasterLoader,
        progress: ProgressTracker,
    ) -> None:
        self._shell, self._sessions, self._history, self._master = shell, sessions, history, master
        self._stored, self.key = shell.store.open(document), document.key
        self._seen: Record | None = None  # the stored record that the session plays on from
        self._result: Record | None = None  # a finished match that only the history had room for
        self._progress = progress
        self._latest: SavedSession | None = None
        progress.observers.append(self._remark_again)
        self._stored.watch(self.catch_up)
        shell.browser.listen(shell.browser.window, "pageshow", lambda _: self.catch_up())

    @property
    def session(self) -> SavedSession | None:
        """The match's session, if it is on the table."""
        return self._latest if self._latest is self._sessions.current else None

    @property
    def stale(self) -> bool:
        """True if another tab or a restore has saved the match since this session did."""
        stored = self._stored.value
        return stored is not None and stored is not self._seen

    def stored(self) -> Record | None:
        return self._stored.value or self._result

    def record(self) -> Record | None:
        return self.session.record if self.session else self.stored()

    def in_progress(self) -> Record | None:
        record = self.record()
        return record if record and not record.match.over else None

    def begin(self, record: Record, keep_dialogs: bool = False) -> None:
        """Puts a record that is saved already on the table."""
        self._seen, self._latest = self._stored.value, self._session_for(record)
        self._sessions.begin(self._latest, keep_dialogs)

    def save(self, record: Record) -> None:
        """Saves a later state of the match. Check `stale` first."""
        self._seen, self._result = record, None
        finished = record.match.over and belongs_in_history(record)
        if finished:
            self._history.add(record)
        if not self._stored.save(record) and finished:
            self._shell.tasks.spawn(self._drop_older_copy(record))

    def replace(self, record: Record) -> None:
        """Saves another match. An unfinished one that was here goes into the history."""
        old = self.stored()
        if old and not old.match.over and belongs_in_history(old) and not supersedes(record, old):
            self._history.unfinished.add(item_of(old))
        self.save(record)

    async def unfinished_copy(self, record: Record) -> str:
        """Returns the id of this match among the history's unfinished ones, or ""."""
        return next(iter(await records_of(self._history.unfinished, usable_id(record.meta))), "")

    async def continue_match(self, id: str) -> Record:
        """Makes one of the history's unfinished matches the saved one, and returns it."""
        record = await self._history.record(id, unfinished=True)
        if old := self.in_progress():
            record = further(record, old) or record
        self.replace(record)
        if not self._stored.unsaved:
            await self._history.unfinished.delete(id)
        return record

    async def follow_history(self) -> bool:
        """After a restore, adopts any later copy in the history. True if that ends the match."""
        if not (record := self.stored()):
            return False
        if record.match.over:  # its own line of the backup may have been damaged
            self.save(record)
            return False
        unfinished = await records_of(self._history.unfinished, usable_id(record.meta))
        endings = [("", ending) for ending in await self._history.endings_of(record)]
        for id, copy in [*unfinished.items(), *endings]:
            mine = self.stored()  # again: the bot may have moved
            if mine and not mine.match.over and (joined := further(mine, copy)):
                self.save(joined)
                if self.session and joined != self.session.record:
                    self.begin(joined, keep_dialogs=True)
                if id and not self._stored.unsaved:
                    await self._history.unfinished.delete(id)
        self._shell.store.tell_watchers(self.key)
        return not self.in_progress()

    def forget_result(self) -> None:
        """Erases the saved match if it is over, so that a reload cannot bring it back."""
        if (record := self.stored()) and record.match.over:
            self._result = None
            self._stored.erase()

    def remark(self, record: Record) -> str:
        return self._progress.remark(record)

    def resume(self, keep_dialogs: bool = False) -> None:
        """Puts the saved match on the table, or shows Home if there is none."""
        if record := self.stored():
            self.begin(record, keep_dialogs)
        else:
            self._sessions.clear()

    def note_help(self, kind: str) -> None:
        """Marks the unfinished match as helped, whether or not it is on the table."""
        if self.session:
            self.session.note_help(kind)
        elif record := self.in_progress():
            self.save(record._replace(meta=metas.with_help(record.meta, kind, record.match)))

    def catch_up(self) -> None:
        """Follows what another tab has saved."""
        if self.session and self.stale:
            self.resume(keep_dialogs=True)

    async def _drop_older_copy(self, finished: Record) -> None:
        """With storage full, erases the outdated saved match once the history has its result."""
        history = self._history
        await history.finished.flush()
        await history.unfinished.flush()
        kept = not history.finished.unsaved and not history.unfinished.unsaved
        if kept and self._stored.value is finished and self._stored.unsaved:
            self._result = finished
            self._stored.erase()

    def _session_for(self, record: Record) -> SavedSession:
        return SavedSession(record, self._shell, self._master, self)

    def _remark_again(self) -> None:
        """Updates the remark under a result, after the history's summary has changed."""
        session = self.session
        if session and (remark := self.remark(session.record)) != session.remark:
            session.remark = remark
            self._sessions.refresh()
