"""A match against a bot."""

import asyncio

from gin import bots
from gin.coach.take_back import taken_back
from gin.engine.match import Match
from gin.engine.moves import Move
from gin.engine.record import Record
from gin.engine.view import View
from gin.profile import meta as metas
from gin.text import tr
from gin.web.browser.failures import LoadError
from gin.web.play.master import LEARNED_LEVELS, MasterLoader
from gin.web.play.session import Offer, Session
from gin.web.shell.shell import Shell

_RETRY_SECONDS = 5
# Long enough to see the last card land before the next one leaves.
_PAUSE_SECONDS, _DEAL_PAUSE_SECONDS = 0.7, 1.3
_DRAWING_SECONDS = 0.1  # of that pause, left free so that the player's move is drawn first
_OFFERS = frozenset[Offer](
    ("next-hand", "hints", "take-back", "review", "export", "new-match", "seal", "result")
)


class BotSession(Session):
    """A match against the bot that `meta` names, dealt from its deal code. It saves nothing."""

    def __init__(self, record: Record, shell: Shell, master: MasterLoader) -> None:
        super().__init__(record)
        self._shell, self._master = shell, master
        self._turn: asyncio.Task[None] | None = None

    @property
    def offers(self) -> frozenset[Offer]:
        return _OFFERS

    def start(self) -> None:
        self.stop()
        if not self.match.over and not self.match.hand.finished:
            self._turn = self._shell.tasks.spawn(self._bot_turn())

    def stop(self) -> None:
        if self._turn:
            self._turn.cancel()

    def play(self, move: Move) -> None:
        self.commit(self.match.play(move))

    def next_hand(self) -> None:
        self.commit(self.match.deal_from(metas.deal_code(self.meta)))

    def take_back(self) -> None:
        before = taken_back(self.match, self.seat)
        self.meta = metas.with_help(self.meta, "take-back", before)
        self.commit(before)

    def commit(self, match: Match) -> None:
        """Makes this the state of the match, and lets the bot answer."""
        self.show(match)
        self.start()

    async def _bot_turn(self) -> None:
        hand, pace, now = self.match.hand, self._shell.preferences.pace, self._shell.browser.now
        due = now() + pace * (_PAUSE_SECONDS if hand.moves else _DEAL_PAUSE_SECONDS)
        await asyncio.sleep(_DRAWING_SECONDS * pace)
        level = metas.level(self.meta)
        if level in LEARNED_LEVELS:
            await self._wait_for_bot()
        if level and hand.table.turn != self.seat:
            thinking = bots.think(level, View.of(self.match, 1 - self.seat))
            move = await self._shell.tasks.in_slices(thinking)
            await asyncio.sleep(max(0, due - now()))
            self._turn = None
            self.commit(self.match.play(move))

    async def _wait_for_bot(self) -> None:
        """Downloads the bot, trying again every few seconds and whenever the player asks."""
        told = None
        try:
            while error := await self._try_loading():
                if self.phase == "waiting" and not told:
                    self.show(self.match, tr("{name} could not be downloaded.", name=self.opponent))
                    self._shell.tasks.report(told := error, self.start)
                await asyncio.sleep(_RETRY_SECONDS)
        finally:
            if told:
                self._shell.tasks.withdraw(told)
        if self.busy:
            self.show(self.match)

    async def _try_loading(self) -> LoadError | None:
        try:
            await self._master.load()
        except LoadError as error:
            return error
        return None
