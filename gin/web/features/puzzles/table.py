"""Puts a puzzle on the table and handles its buttons, for runs of puzzles and for the course."""

from collections.abc import Callable
from typing import Any

from gin.engine.record import Record
from gin.engine.view import View
from gin.profile import meta as metas
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.puzzles.model import ReadyPuzzle
from gin.web.features.puzzles.pane import PuzzlePane
from gin.web.features.puzzles.session import PuzzleSession, Series


class PuzzleTable:
    def __init__(self, app: App) -> None:
        self._app, self._pane = app, PuzzlePane(app.table)
        self._session: PuzzleSession | None = None
        app.actions.add(
            {
                "puzzles.next": self._next,
                "puzzles.show": self._give_up,
                "puzzles.why": self._why,
                "puzzles.close": lambda _: self.leave(),
            }
        )

    @property
    def current(self) -> PuzzleSession | None:
        return self._session if self._session is self._app.sessions.current else None

    async def prepare(self, name: str, record: Record, **details: Any) -> ReadyPuzzle:
        """Has the coach evaluate the position. `details` are other fields of the puzzle."""
        view = View.of(record.match, metas.seat(record.meta))
        analysis = await self._app.coach.analysis()
        evaluation = await self._app.tasks.in_slices(analysis.analyst.evaluate(view))
        return ReadyPuzzle(name, record, view, evaluation, **details)

    def show(self, puzzle: ReadyPuzzle, series: Series) -> None:
        session = PuzzleSession(puzzle, series, self._pane, self._way_back(series), self._started)
        self._app.sessions.begin(session)

    def _started(self, session: PuzzleSession) -> None:
        self._session = session

    def _way_back(self, series: Series) -> Callable[[], object]:
        """Returns what leaving does. A review or puzzle that led here comes back as it was left."""
        sessions, before = self._app.sessions, self._app.sessions.current
        if before and before.nested and before.route != series.route:
            return lambda: sessions.begin(before)
        return sessions.way_back()

    async def _next(self, _: Element) -> None:
        if session := self.current:
            await session.series.next()

    def _give_up(self, _: Element) -> None:
        if session := self.current:
            session.play(None)

    async def _why(self, _: Element) -> None:
        session, hints = self.current, await self._app.screen("hint")
        if session and session is self.current:
            await hints.why_not.open(session.puzzle.view, session.puzzle.rival(session.tried))

    def leave(self) -> None:
        if session := self.current:
            session.way_back()()
            session.series.closed()
