"""Starts and leaves puzzles, judges the answer, and handles the buttons."""

from gin.engine.errors import IllegalMove
from gin.engine.moves import Move
from gin.profile.grades import KINDS
from gin.profile.puzzles import PUZZLES, Tries
from gin.text import tr
from gin.text.leaks import leak_name
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.puzzles import model
from gin.web.features.puzzles.dialog import PuzzlesDialog
from gin.web.features.puzzles.finder import DAILY, LEAK, MIXED, OWN, PuzzleFinder, reads_history
from gin.web.features.puzzles.model import ReadyPuzzle
from gin.web.features.puzzles.pane import PuzzlePane
from gin.web.features.puzzles.session import PuzzleSession


class PuzzleControls:
    def __init__(self, app: App) -> None:
        self._app, self._progress, self._pane = app, app.store.open(PUZZLES), PuzzlePane(app.table)
        self._finder = PuzzleFinder(app, self._progress)
        self._dialog = PuzzlesDialog(app, self._progress, self._finder)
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
        await self._start(self._progress.value.run or MIXED)

    @property
    def _current(self) -> PuzzleSession | None:
        return self._session if self._session is self._app.sessions.current else None

    async def _chosen(self, button: Element) -> None:
        if button.getAttribute("aria-disabled") != "true":
            await self._start(button.value)

    async def _start(self, run: str) -> None:
        session = self._app.sessions.current
        if session and not session.may_pause:
            raise IllegalMove("puzzles must wait until the online match is over")
        await self._show_next(run, first=True)

    async def _next(self, _: Element) -> None:
        if self._current:
            await self._show_next(MIXED if self._run == DAILY else self._run, first=False)

    async def _show_next(self, run: str, first: bool) -> None:
        app, before, dialogs = self._app, self._app.sessions.current, self._app.dialogs.stack
        listed = run == OWN and self._finder.own  # by the dialog: a long history is slow to read
        if first and reads_history(run) and not listed:
            await self._finder.read_history()
        puzzle = await self._finder.next(run)
        if app.sessions.current is not before or app.dialogs.stack != dialogs:
            return  # the player has gone elsewhere meanwhile
        if not puzzle:
            if not first:
                self._leave()
            app.notices.show(tr("There are no more of these puzzles today."), brief=True)
            return
        if not self._current:
            self._came_from = dialogs
        back = (before.way_back() if before else None) or app.sessions.clear
        self._run, self._session = run, PuzzleSession(puzzle, self._pane, self._judge, back)
        self._progress.save(self._progress.value.choosing(run=run))
        app.sessions.begin(self._session)
        self._pane.show(puzzle, _title(run, puzzle))

    def _judge(self, move: Move | None) -> None:
        session, today = self._current, self._app.days.today
        if not session or session.watching:
            return
        puzzle = session.puzzle
        if self._progress.value[puzzle.name].is_open(today):
            right = move and puzzle.is_right(move)
            news = Tries(solved=today) if right else Tries((today,))
            self._progress.save(self._progress.value.noted(puzzle.name, news))
        session.tried, session.watching = move, True
        session.on_change()
        self._pane.reveal(model.answer(puzzle, move, self._progress.value[puzzle.name], today))

    async def _why(self, _: Element) -> None:
        session, hints = self._current, await self._app.screen("hint")
        if session and session is self._current:
            puzzle, move = session.puzzle, session.tried
            await hints.why_not.open(
                puzzle.view, move if move and not puzzle.is_right(move) else puzzle.trap
            )

    def _leave(self) -> None:
        if session := self._current:
            session.way_back()()
            if "puzzles" in self._came_from:
                self._dialog.open()
            elif "stats" in self._came_from:
                self._app.actions.run("stats.open")


def _title(run: str, puzzle: ReadyPuzzle) -> str:
    """The heading. It names the kind only if the player chose it, as the kind is a clue."""
    if puzzle.played:
        return tr("From your match")
    if run.removeprefix(LEAK) in KINDS:
        return leak_name(puzzle.kind)
    return tr("Puzzle of the day") if run == DAILY else tr("Puzzle")
