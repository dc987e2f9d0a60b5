"""Puzzles: starts a run that the dialog offers, serves its puzzles, and keeps the results."""

from gin.engine.errors import IllegalMove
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
from gin.web.features.puzzles.table import PuzzleTable


class PuzzleControls:
    route = "puzzle"

    def __init__(self, app: App) -> None:
        self._app, self._progress, self.table = app, app.store.open(PUZZLES), PuzzleTable(app)
        self._finder = PuzzleFinder(app, self._progress, self.table)
        self._dialog = PuzzlesDialog(app, self._progress, self._finder)
        self._run = ""
        self._came_from: list[str] = []  # the dialogs that were open when it began
        app.actions.add(
            {
                "puzzles.open": lambda _: self._dialog.open(),
                "puzzles.grade": self._dialog.set_grade,
                "puzzles.daily": lambda _: self._show_next(DAILY),
                "puzzles.kind": lambda button: self._show_next(LEAK + button.dataset.kind),
                # Forward and a reload return to the last run.
                "puzzles.resume": lambda _: self._show_next(self._progress.value.run or MIXED),
                "puzzles.run": self._chosen,
            }
        )

    async def _chosen(self, button: Element) -> None:
        if button.getAttribute("aria-disabled") != "true":
            await self._show_next(button.value)

    async def next(self) -> None:
        await self._show_next(MIXED if self._run == DAILY else self._run, first=False)

    async def _show_next(self, run: str, first: bool = True) -> None:
        app, before, dialogs = self._app, self._app.sessions.current, self._app.dialogs.stack
        if before and not before.may_pause:
            raise IllegalMove("puzzles must wait until the online match is over")
        listed = run == OWN and self._finder.own  # by the dialog: a long history is slow to read
        if first and reads_history(run) and not listed:
            await self._finder.read_history()
        puzzle = await self._finder.next(run)
        if app.sessions.current is not before or app.dialogs.stack != dialogs:
            return  # the player has gone elsewhere meanwhile
        if not puzzle:
            if not first:
                self.table.leave()
            app.notices.show(tr("There are no more of these puzzles today."), brief=True)
            return
        if not before or before.route != self.route:
            self._came_from = dialogs
        self._run = run
        self._progress.save(self._progress.value.choosing(run=run))
        self.table.show(puzzle._replace(title=_title(run, puzzle)), self)

    def record(self, puzzle: ReadyPuzzle, solved: bool) -> tuple[str, str]:
        today = self._app.days.today
        if self._progress.value[puzzle.name].is_open(today):
            news = Tries(solved=today) if solved else Tries((today,))
            self._progress.save(self._progress.value.noted(puzzle.name, news))
        return model.comes_back(self._progress.value[puzzle.name], today), tr("Next puzzle")

    def closed(self) -> None:
        if "puzzles" in self._came_from:
            self._dialog.open()
        elif "stats" in self._came_from:
            self._app.actions.run("stats.open")


def _title(run: str, puzzle: ReadyPuzzle) -> str:
    """The heading. It names the kind only if the player chose it, as the kind is a clue."""
    if puzzle.played:
        return tr("From your match")
    if puzzle.kind and run.removeprefix(LEAK) in KINDS:
        return leak_name(puzzle.kind)
    return tr("Puzzle of the day") if run == DAILY else tr("Puzzle")


def mount(app: App) -> PuzzleControls:
    return PuzzleControls(app)
