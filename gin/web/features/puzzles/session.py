"""A puzzle as a session. Its one move is judged and not played, so no hidden card shows."""

from collections.abc import Callable

from gin.engine.moves import Move
from gin.profile.settings import Settings
from gin.web.features.puzzles.model import Posed
from gin.web.features.puzzles.pane import Pane
from gin.web.play.session import Session
from gin.web.table.model import TableModel
from gin.web.table.play_model import Selection, play


class PuzzleSession(Session):
    look = route = "puzzle"
    nested = True

    def __init__(
        self,
        posed: Posed,
        pane: Pane,
        judge: Callable[[Move], object],
        back: Callable[[], object],
    ) -> None:
        super().__init__(posed.record)
        self.posed, self._pane, self._judge, self._back = posed, pane, judge, back
        self.tried: Move | None = None
        all_shown = Settings(show_discards=True, show_taken=True)
        self._known = play(self, posed.view.hand, Selection(), all_shown)

    def retell(self, model: TableModel, /) -> TableModel:
        """Whatever the settings: the player was not there to see these cards go by."""
        known, drawn = self._known, model.play or self._known
        drawn = drawn._replace(opponent=known.opponent, discards=known.discards)
        return model._replace(play=drawn, shown=model.shown | {"discards": True})

    def way_back(self) -> Callable[[], object]:
        return self._back

    def start(self) -> None:
        self._pane.make_room(True)

    def stop(self) -> None:
        self._pane.make_room(False)

    def play(self, move: Move) -> None:
        self._judge(move)
