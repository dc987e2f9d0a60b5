"""The dialog that puzzles are chosen from."""

import asyncio

from gin.profile.grades import KINDS
from gin.profile.puzzles import PuzzleProgress
from gin.store.document import StoredValue
from gin.text import tr
from gin.text.leaks import leak_name
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.puzzles import model
from gin.web.features.puzzles.finder import MIXED, OWN, PuzzleFinder
from gin.web.shell.dom import fill, find


class PuzzlesDialog:
    def __init__(
        self, app: App, progress: StoredValue[PuzzleProgress], finder: PuzzleFinder
    ) -> None:
        self._app, self._dom, self._progress, self._finder = app, app.dom, progress, finder
        self._looking: asyncio.Task[None] | None = None
        self._rows = {kind: self._row(kind, leak_name(kind)) for kind in KINDS}
        self._mixed = self._row(MIXED, tr("A mix of every kind"))
        app.dom.by_id("puzzles-kinds").replaceChildren(self._mixed, *self._rows.values())

    def _row(self, run: str, name: str) -> Element:
        row = fill(self._dom.clone("puzzles-kind"), name=name)
        row.value = run
        return row

    def open(self) -> None:
        self._draw()
        self._app.dialogs.open("puzzles", on_close=lambda _: self._stop())
        self._stop()
        self._looking = self._app.tasks.spawn(self._look_for_own())

    def _stop(self) -> None:
        if self._looking:
            self._looking.cancel()

    def set_grade(self, radio: Element) -> None:
        self._progress.save(self._progress.value.choosing(grade=radio.value))
        self._draw()

    def _draw(self) -> None:
        progress, bundled, grade = self._progress.value, self._finder.bundled, self._finder.grade
        today = self._app.days.today
        name = bundled.of_the_day(today)
        note = model.daily_note(bundled.puzzles[name].grade, progress[name], today)
        daily = fill(self._dom.by_id("puzzles-daily"), note=note)
        daily.classList.toggle("primary", progress[name].is_open(today))
        find(self._dom.by_id("puzzles"), f'input[value="{grade}"]').checked = True
        for kind, row in (("", self._mixed), *self._rows.items()):
            names = bundled.names(kind, grade)
            solved = sum(bool(progress[name].solved) for name in names)
            fill(row, count=tr("{number} of {total}", number=solved, total=len(names)))
            row.style.setProperty("--share", f"{solved / max(1, len(names)):.3f}")
        solved = sum(bool(progress[name].solved) for name in progress.names)
        self._dom.set_text("puzzles-total", tr("Solved in all: {count:,}", count=solved))
        self._dom.show("puzzles-total", solved)

    async def _look_for_own(self) -> None:
        """Enables "Your own mistakes" if the coach finds one that makes a puzzle."""
        tile = fill(self._dom.by_id("puzzles-own"), note=tr("Looking through your matches…"))
        self._dom.enable("puzzles-own", True)
        await self._finder.read_history()
        ready, progress = bool(await self._finder.next(OWN)), self._progress.value
        tries = [progress[name] for name in self._finder.own]
        fill(tile, note=model.own_note(ready, tries, self._app.days.today))
        self._dom.enable("puzzles-own", ready)
