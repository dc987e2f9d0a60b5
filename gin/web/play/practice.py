"""A game played on from a position of a review or of the analysis board."""

from collections.abc import Callable

from gin.engine.record import Record
from gin.engine.shuffle import fresh_code
from gin.web.play.bot import BotSession
from gin.web.play.master import MasterLoader
from gin.web.play.session import Offer
from gin.web.shell.shell import Shell


class PracticeSession(BotSession):
    """It saves nothing and counts for nothing. Its later hands come from a new deal code."""

    route, nested = "", True
    offers = frozenset[Offer](["next-hand", "hints", "take-back"])

    def __init__(
        self,
        record: Record,
        shell: Shell,
        master: MasterLoader,
        look: str,
        back_action: str,
        way_back: Callable[[], object],
    ) -> None:
        super().__init__(record._replace(meta=record.meta | {"deal": fresh_code()}), shell, master)
        self.look, self.back_action, self._way_back = look, back_action, way_back

    def way_back(self) -> Callable[[], object]:
        return self._way_back
