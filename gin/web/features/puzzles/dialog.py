"""The dialog that puzzles are chosen from."""

import asyncio

from gin.profile.grades import KINDS
from gin.profile.puzzles import Progress
from gin.store.document import StoredValue
from gin.text import tr
from gin.text.leaks import leak_name
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.puzzles import model
from gin.web.features.puzzles.finder import MIXED, OWN, Finder
from gin.web.shell.dom import fill, find


class Dialog:
    def __init__(self, app: App, store: StoredValue[Progress], finder: Finder) -> None:
        self._app, self._dom, self._store, self._finder = app, app.dom, store, finder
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
        self._store.save(self._store.value.choosing(grade=radio.value))
        self._draw()

    def _draw(self) -> None:
        progress, shelf, grade = self._store.value, self._finder.shelf, self._finder.grade
        today = self._app.days.today
        name = shelf.of_the_day(today)
        note = model.daily_note(shelf.puzzles[name].grade, progress[name], today)
        daily = fill(self._dom.by_id("puzzles-daily"), note=note)
        daily.classList.toggle("primary", progress[name].is_open(today))
        find(self._dom.by_id("puzzles"), f'input[value="{grade}"]').checked = True
        for kind, row in (("", self._mixed), *self._rows.items()):
            names = shelf.names(kind, grade)
            solved = sum(bool(progress[name].solved) for name in names)
            fill(row, count=tr("{number} of {total}", number=solved, total=len(names)))
            row.style.setProperty("--share", f"{solved / max(1, len(names)):.3f}")
        solved = sum(bool(progress[name].solved) for name in progress.names)
        self._dom.set_text("puzzles-total", tr("Solved in all: {count:,}", count=solved))
        self._dom.show("puzzles-total", solved)

    async def _look_for_own(self) -> None:
        """Only the coach can tell whether a mistake makes a puzzle."""
        tile = fill(self._dom.by_id("puzzles-own"), note=tr("Looking through your matches…"))
        self._dom.enable("puzzles-own", True)
        await self._finder.read_history()
        ready, progress = bool(await self._finder.pose(OWN)), self._store.value
        tries = [progress[name] for name in self._finder.own]
        fill(tile, note=model.own_note(ready, tries, self._app.days.today))
        self._dom.enable("puzzles-own", ready)
