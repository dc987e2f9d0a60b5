"""A game played on from the board's position. It saves nothing, and counts for nothing."""

from collections.abc import Callable

from gin.engine.match import Match
from gin.engine.record import Record
from gin.engine.shuffle import fresh_code
from gin.web.app import App
from gin.web.play.bot import BotSession
from gin.web.play.session import Offer


class BoardSession(BotSession):
    look, route = "board", ""
    nested, back_action = True, "board.return"

    def __init__(self, app: App, match: Match, level: str, back: Callable[[], object]) -> None:
        meta = {"seat": 0, "level": level, "deal": fresh_code()}  # the code is for later hands
        super().__init__(Record(match, meta), app, app.master)
        self._back = back

    @property
    def offers(self) -> frozenset[Offer]:
        return frozenset(("next-hand", "hints", "take-back"))

    def way_back(self) -> Callable[[], object]:
        return self._back
