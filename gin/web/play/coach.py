"""Loads the coach when it is first needed, and has it work while the player thinks or rests."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from gin.engine.record import Record
from gin.store.declarations import memo
from gin.web.browser.failures import LoadError
from gin.web.play.history import History
from gin.web.play.master import MasterLoader
from gin.web.play.session_manager import Change, SessionManager
from gin.web.shell.shell import Shell

if TYPE_CHECKING:
    from gin.web.play.analysis import Analysis

_GRADED = memo("graded")  # names the release that found no match left to grade
_QUIET_SECONDS = 0.8  # after a move, by when its cards have landed
_SETTLE_SECONDS = 5  # after start-up or a restore
_LEFT_SECONDS = 15  # a result that has been shown for this long has been read


class Coach:
    def __init__(
        self, shell: Shell, sessions: SessionManager, master: MasterLoader, history: History
    ) -> None:
        self._shell, self._master, self._history = shell, master, history
        self._analysis: Analysis | None = None
        self._ahead: asyncio.Task[None] | None = None
        self._sessions, self._changed_at = sessions, 0.0
        self._grading = shell.tasks.spawn(self._grade_history(_SETTLE_SECONDS))
        self.on_graded: Callable[[str, str], object] = lambda match_id, grades: None
        history.on_change = lambda: self.grade_history(_SETTLE_SECONDS)
        sessions.observers.append(self._follow)
        sessions.clear_observers.append(self._stop)

    async def analysis(self) -> Analysis:
        """Returns the page's one `Analysis`, first loading it and the master bot."""
        await self._shell.bundles.load("analysis")
        await self._master.load()
        from gin.web.play.analysis import Analysis

        if not self._analysis:
            # A lambda, because the statistics replace `on_graded` when they are first opened.
            self._analysis = Analysis(
                self._shell.tasks, self._history, self.until_idle, lambda *it: self.on_graded(*it)
            )
        return self._analysis

    def grade_history(self, after: float) -> None:
        """Looks afresh for matches that have no grades."""
        self._grading.cancel()
        self._shell.store.open(_GRADED).erase()
        self._grading = self._shell.tasks.spawn(self._grade_history(after))

    async def until_idle(self) -> None:
        """Waits until the page shows Home, the statistics, or a result that is some seconds old."""
        browser, dialogs = self._shell.browser, self._shell.dialogs
        while True:
            session, phase = self._sessions.current, browser.document.body.dataset.phase
            left = phase == "match-over" and browser.now() > self._changed_at + _LEFT_SECONDS
            resting = not dialogs.stack and (phase == "menu" or left)
            reading = dialogs.stack == ["stats"] and (not session or session.may_pause)
            if (resting or reading) and not browser.document.hidden:
                return
            await asyncio.sleep(1)

    async def _grade_history(self, after: float) -> None:
        await asyncio.sleep(after)
        graded, release = self._shell.store.open(_GRADED), self._shell.browser.site.release
        summary = self._history.summary.current
        if graded.value != release and (not summary or summary.last):
            await self.until_idle()
            with suppress(LoadError):
                if await (await self.analysis()).grade_all():
                    graded.save(release)

    def _stop(self) -> None:
        if self._ahead:
            self._ahead.cancel()

    def _follow(self, change: Change) -> None:
        """Analyses ahead while the table waits for the player, after the first few moves."""
        self._stop()
        self._changed_at = self._shell.browser.now()
        session, spawn = change.session, self._shell.tasks.spawn
        hands, offers = session.match.hands, session.offers
        if "result" not in offers or not hands:
            return
        if change.match_ended:
            spawn(self._when_quiet(session.record, ended=True))
        under_way = len(hands[0].moves) > 3 or len(hands) > 1
        if "hints" in offers and session.phase != "waiting" and under_way:
            self._ahead = spawn(self._when_quiet(session.record, ended=False))

    async def _when_quiet(self, record: Record, ended: bool) -> None:
        await asyncio.sleep(_QUIET_SECONDS)
        with suppress(LoadError):  # nobody asked for this, so nobody is told
            analysis = await self.analysis()
            await (analysis.note_grades(record) if ended else analysis.work_ahead(record))
