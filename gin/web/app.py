"""The `App` that each feature's `mount(app)` is given: the shell, the table and the saved match."""

from typing import Any

from gin.profile.matches import MATCH
from gin.web.browser import Browser
from gin.web.play import embed
from gin.web.play.coach import Coach
from gin.web.play.daily import DailyMatch
from gin.web.play.days import Days
from gin.web.play.history import History
from gin.web.play.launcher import Launcher
from gin.web.play.master import MasterLoader
from gin.web.play.progress import ProgressTracker
from gin.web.play.saved import SavedMatch
from gin.web.play.session import DECIDING, PagePhase
from gin.web.play.session_manager import Change, SessionManager
from gin.web.shell.shell import Shell
from gin.web.table.backs import ACCOUNT_KEY, show_back
from gin.web.table.card_table import CardTable
from gin.web.table.controls import Controls
from gin.web.table.keys import Keys
from gin.web.table.pointer import Pointer


class App(Shell):
    """Adds the game to the shell's services.

    `sessions` has what is on the `table` now. `launcher` starts a match against a bot, `saved` and
    `daily` store the two that can be under way, and `history` the finished ones.
    """

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser)
        self._body = browser.document.body
        self._leaving = False
        self.sessions = SessionManager(self.dialogs.close_all)
        self.table = CardTable(self, self.sessions, self._show_phase)
        controls = Controls(self.table)
        Pointer(self.table, controls)
        Keys(self.table, controls)
        self.history = History(self)
        self.days = Days(self)
        self.progress = ProgressTracker(self, self.history.summary, self.days)
        self.master = MasterLoader(self)
        self.saved = SavedMatch(
            self, self.sessions, MATCH, self.history, self.master, self.progress
        )
        self.daily = DailyMatch(
            self, self.sessions, self.history, self.master, self.progress, self.days
        )
        self.launcher = Launcher(self, self.saved)
        self.coach = Coach(self, self.sessions, self.master, self.history)
        self.sessions.observers.append(self._follow)
        self.sessions.clear_observers.append(self._cleared)
        self.store.watch(ACCOUNT_KEY, lambda: show_back(self))

    def mount(self, name: str) -> Any:
        screen = super().mount(name)
        self.table.drawing.show_offered()  # the screen may have added to the table
        return screen

    def is_idle(self) -> bool:
        """Returns whether a reload would come back to the same place, and lose nothing."""
        session = self.sessions.current
        at_rest = session is None or session.may_reload
        return at_rest and not self.dialogs.any_open and not self.store.unsaved

    def set_leaving(self, leaving: bool) -> None:
        """Shows the table as waiting while a screen that will replace it is still loading."""
        self._leaving = leaving
        if self.sessions.current and (model := self.table.drawing.model):
            self._show_phase(model.phase)

    def _show_phase(self, phase: PagePhase) -> None:
        self._body.dataset.phase = "waiting" if self._leaving and phase in DECIDING else phase
        if not self.table.drawing.model:
            self._body.dataset.screen = "table"

    def _cleared(self) -> None:
        self._body.dataset.screen, self._body.dataset.phase = "home", "menu"
        self.browser.updates.apply_if_idle()

    def _follow(self, change: Change) -> None:
        if change.before is None:
            show_back(self)
            self.browser.updates.apply_if_idle()
        for message in embed.messages(change):
            self.browser.site.tell_host(message)
