"""The ways into a run of puzzles and out of it, and what its buttons do."""

from gin.engine.errors import IllegalMove
from gin.engine.moves import Move
from gin.profile.grades import KINDS
from gin.profile.puzzles import PUZZLES, Tries
from gin.text import tr
from gin.text.leaks import leak_name
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.puzzles import model
from gin.web.features.puzzles.dialog import Dialog
from gin.web.features.puzzles.finder import DAILY, LEAK, MIXED, OWN, Finder, reads_history
from gin.web.features.puzzles.model import Posed
from gin.web.features.puzzles.pane import Pane
from gin.web.features.puzzles.session import PuzzleSession


class Puzzles:
    def __init__(self, app: App) -> None:
        self._app, self._store, self._pane = app, app.store.open(PUZZLES), Pane(app.table)
        self._finder = Finder(app, self._store)
        self._dialog = Dialog(app, self._store, self._finder)
        self._session: PuzzleSession | None = None
        self._run = ""
        self._came_from: list[str] = []  # the dialogs that were open when it began
        app.actions.add(
            {
                "puzzles.open": lambda _: self._dialog.open(),
                "puzzles.grade": self._dialog.set_grade,
                "puzzles.daily": lambda _: self._start(DAILY),
                "puzzles.kind": lambda button: self._start(LEAK + button.dataset.kind),
                "puzzles.resume": self._resume,
                "puzzles.run": self._chosen,
                "puzzles.next": self._next,
                "puzzles.show": lambda _: self._judge(None),
                "puzzles.why": self._why,
                "puzzles.close": lambda _: self._leave(),
            }
        )

    async def _resume(self, _: Element) -> None:
        """Returns to the last run, for Forward and a reload."""
        await self._start(self._store.value.run or MIXED)

    @property
    def _current(self) -> PuzzleSession | None:
        return self._session if self._session is self._app.stage.session else None

    async def _chosen(self, button: Element) -> None:
        if button.getAttribute("aria-disabled") != "true":
            await self._start(button.value)

    async def _start(self, run: str) -> None:
        session = self._app.stage.session
        if session and not session.may_pause:
            raise IllegalMove("puzzles must wait until the online match is over")
        await self._pose(run, afresh=True)

    async def _next(self, _: Element) -> None:
        if self._current:
            await self._pose(MIXED if self._run == DAILY else self._run, afresh=False)

    async def _pose(self, run: str, afresh: bool) -> None:
        app, before, dialogs = self._app, self._app.stage.session, self._app.dialogs.stack
        listed = run == OWN and self._finder.own  # by the dialog: a long history is slow to read
        if afresh and reads_history(run) and not listed:
            await self._finder.read_history()
        posed = await self._finder.pose(run)
        if app.stage.session is not before or app.dialogs.stack != dialogs:
            return  # the player has gone elsewhere meanwhile
        if not posed:
            if not afresh:
                self._leave()
            app.notices.show(tr("There are no more of these puzzles today."), brief=True)
            return
        if not self._current:
            self._came_from = dialogs
        back = (before.way_back() if before else None) or app.stage.clear
        self._run, self._session = run, PuzzleSession(posed, self._pane, self._judge, back)
        self._store.save(self._store.value.choosing(run=run))
        app.stage.begin(self._session)
        self._pane.pose(posed, _title(run, posed))

    def _judge(self, move: Move | None) -> None:
        session, today = self._current, self._app.days.today
        if not session or session.watching:
            return
        posed = session.posed
        if self._store.value[posed.name].is_open(today):
            right = move and posed.is_right(move)
            news = Tries(solved=today) if right else Tries((today,))
            self._store.save(self._store.value.noted(posed.name, news))
        session.tried, session.watching = move, True
        session.on_change()
        self._pane.reveal(model.answer(posed, move, self._store.value[posed.name], today))

    async def _why(self, _: Element) -> None:
        session, hints = self._current, await self._app.screen("hint")
        if session and session is self._current:
            posed, move = session.posed, session.tried
            await hints.why_not.open(
                posed.view, move if move and not posed.is_right(move) else posed.trap
            )

    def _leave(self) -> None:
        if session := self._current:
            session.way_back()()
            if "puzzles" in self._came_from:
                self._dialog.open()
            elif "stats" in self._came_from:
                self._app.actions.run("stats.open")


def _title(run: str, posed: Posed) -> str:
    """It names the kind only if the player chose it, as the kind gives half the answer away."""
    if posed.played:
        return tr("From your match")
    if run.removeprefix(LEAK) in KINDS:
        return leak_name(posed.kind)
    return tr("Puzzle of the day") if run == DAILY else tr("Puzzle")
