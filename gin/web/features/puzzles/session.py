"""A puzzle as a session. Its one move is judged and not played, so no hidden card shows."""

from collections.abc import Callable
from typing import Protocol

from gin.engine.moves import Move
from gin.profile.settings import Settings
from gin.web.features.puzzles import model
from gin.web.features.puzzles.model import ReadyPuzzle
from gin.web.features.puzzles.pane import PuzzlePane
from gin.web.play.session import Session
from gin.web.table.model import TableModel
from gin.web.table.play_model import Selection, play


class Series(Protocol):
    """What a puzzle belongs to: a run of puzzles, or a chapter of the course."""

    route: str

    def record(self, puzzle: ReadyPuzzle, solved: bool) -> tuple[str, str]:
        """Keeps the result. Returns a remark on it, and the label of the button that goes on."""

    async def next(self) -> None: ...

    def closed(self) -> None:
        """The player has left, and the table is as it was before the series."""


class PuzzleSession(Session):
    look = "puzzle"
    nested, back_action = True, "puzzles.close"

    def __init__(
        self,
        puzzle: ReadyPuzzle,
        series: Series,
        pane: PuzzlePane,
        back: Callable[[], object],
        started: Callable[["PuzzleSession"], object],
    ) -> None:
        super().__init__(puzzle.record)
        self.puzzle, self.series, self.route = puzzle, series, series.route
        self._pane, self._back, self._started = pane, back, started
        self.tried: Move | None = None
        self._answer: model.PuzzleAnswer | None = None
        all_shown = Settings(show_discards=True, show_taken=True)
        self._seen = play(self, puzzle.view.hand, Selection(), all_shown)

    def adapt_model(self, model: TableModel, /) -> TableModel:
        """Always shows the discards and the cards taken, as the player never saw them played."""
        seen_cards, drawn = self._seen, model.play or self._seen
        drawn = drawn._replace(opponent=seen_cards.opponent, discards=seen_cards.discards)
        return model._replace(play=drawn, shown=model.shown | {"discards": True})

    def way_back(self) -> Callable[[], object]:
        return self._back

    def start(self) -> None:
        """Shows the puzzle, with its answer if the player is coming back to it."""
        self._started(self)
        self._pane.make_room(True)
        self._pane.show(self.puzzle)
        if self._answer:
            self._pane.reveal(self.puzzle, self._answer)
        elif self.puzzle.is_example:
            self.play(None)

    def stop(self) -> None:
        self._pane.make_room(False)

    def play(self, move: Move | None) -> None:
        """Judges the move. None gives up, and shows the answer."""
        if self._answer:
            return
        solved = bool(move and self.puzzle.is_right(move))
        self._answer = model.answer(self.puzzle, move, *self.series.record(self.puzzle, solved))
        self.tried, self.watching = move, True
        self.on_change()
        self._pane.reveal(self.puzzle, self._answer)
