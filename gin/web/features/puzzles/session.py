"""A puzzle as a session. Its one move is judged and not played, so no hidden card shows."""

from collections.abc import Callable

from gin.engine.moves import Move
from gin.profile.settings import Settings
from gin.web.features.puzzles.model import ReadyPuzzle
from gin.web.features.puzzles.pane import PuzzlePane
from gin.web.play.session import Session
from gin.web.table.model import TableModel
from gin.web.table.play_model import Selection, play


class PuzzleSession(Session):
    look = route = "puzzle"
    nested = True

    def __init__(
        self,
        puzzle: ReadyPuzzle,
        pane: PuzzlePane,
        judge: Callable[[Move], object],
        back: Callable[[], object],
    ) -> None:
        super().__init__(puzzle.record)
        self.puzzle, self._pane, self._judge, self._back = puzzle, pane, judge, back
        self.tried: Move | None = None
        all_shown = Settings(show_discards=True, show_taken=True)
        self._seen = play(self, puzzle.view.hand, Selection(), all_shown)

    def adapt_model(self, model: TableModel, /) -> TableModel:
        """Shows the discards and takes whatever the settings: the player never saw them played."""
        seen_cards, drawn = self._seen, model.play or self._seen
        drawn = drawn._replace(opponent=seen_cards.opponent, discards=seen_cards.discards)
        return model._replace(play=drawn, shown=model.shown | {"discards": True})

    def way_back(self) -> Callable[[], object]:
        return self._back

    def start(self) -> None:
        self._pane.make_room(True)

    def stop(self) -> None:
        self._pane.make_room(False)

    def play(self, move: Move) -> None:
        self._judge(move)
