"""Has master play a day's cards from the player's seat, against the same opponent."""

from collections.abc import Callable

from gin import bots
from gin.bots.thinking import Thinking
from gin.engine.match import Match
from gin.engine.view import View
from gin.profile import daily
from gin.web.app import App
from gin.web.browser.failures import LoadError


def played_by(level: bots.Level, day: str) -> Thinking[Match]:
    """The day's game, with that level in the player's seat."""
    match = Match.start(daily.RULES)
    while not match.over:
        if not match.hands or match.hand.finished:
            match = match.deal_from(daily.code_of(day))
        seat = match.hand.table.turn
        move = yield from bots.think(daily.LEVEL if seat else level, View.of(match, seat))
        match = match.play(move)
        yield
    return match


class MasterScore:
    def __init__(self, app: App) -> None:
        self._app = app
        self._working: set[str] = set()
        self.failed = False  # master could not be downloaded

    def work_out(self, day: str, failed: Callable[[], object]) -> None:
        """Starts master's game once the player has finished, and stores its score with the day."""
        so_far = self._app.days.log[day]
        if so_far.score and not so_far.master and day not in self._working:
            self._working.add(day)
            self.failed = False
            self._app.tasks.spawn(self._work(day, failed))

    async def _work(self, day: str, failed: Callable[[], object]) -> None:
        app = self._app
        try:
            await app.master.load()
            match = await app.tasks.in_slices(played_by("master", day), background=True)
            if (so_far := app.days.log[day]).score:  # it may have been erased meanwhile
                app.days.note(day, so_far._replace(master=match.standing.totals))
        except LoadError:
            self.failed = True
            failed()
        finally:
            self._working.discard(day)
