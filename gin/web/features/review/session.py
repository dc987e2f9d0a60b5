"""The review as a session at the table."""

import asyncio
from collections.abc import Callable
from time import perf_counter

from gin.bots.thinking import Thinking
from gin.coach.walk import Walk
from gin.engine.moves import Move
from gin.engine.record import Record
from gin.profile import meta as metas
from gin.text import tr
from gin.web.features.review.pane import ReviewPane
from gin.web.play.analysis import Analysis
from gin.web.play.session import Offer, Session, reviewable
from gin.web.shell.tasks import Tasks

_REDRAW_SECONDS = 0.4


class ReviewSession(Session):
    look = route = "review"
    nested, back_action = True, "review.close"
    watching = True
    offers = frozenset[Offer](["seal"])

    def __init__(
        self,
        record: Record,
        leave: Callable[[], object],
        pane: ReviewPane,
        analysis: Analysis,
        tasks: Tasks,
        at_last_hand: bool,
    ) -> None:
        super().__init__(record)
        self._source, self.leave = record, leave
        self._pane, self._analysis, self._tasks = pane, analysis, tasks
        self.walk = Walk(record.match, self.seat, reviewable(record), metas.first_hand(self.meta))
        self.walk.meta = record.meta
        if at_last_hand:
            self.walk.number = max(self.walk.hands)
        self.match = self.walk.position
        self._name = self.opponent  # `opponent` changes when the review takes their seat
        self._worker: asyncio.Task[None] | None = None
        self._explaining: asyncio.Task[None] | None = None

    @property
    def record(self) -> Record:
        return self._source

    def way_back(self) -> Callable[[], object]:
        return self.leave

    def start(self) -> None:
        self._pane.make_room(True)
        self._enter_hand()
        self.update()
        self._pane.focus(self.walk)

    def stop(self) -> None:
        for task in (self._worker, self._explaining):
            if task:
                task.cancel()
        self._pane.make_room(False)

    def go(self, number: int, step: int) -> None:
        moved = number != self.walk.number or self.walk.on_story
        self.walk.go(number, step)
        if moved:
            self._enter_hand()
        self.update()

    def go_to_story(self) -> None:
        self.walk.go_to_story()
        self._enter_hand()
        self.update()

    def update(self) -> None:
        """Redraws the table and the pane for the current step, and announces it."""
        walk = self.walk
        if self._explaining:
            self._explaining.cancel()
            self._explaining = None
        self.watching, self.shows_opponent = not walk.trying, walk.open_cards
        self.seat = walk.side
        self.opponent = self._name if walk.side == walk.seat else tr("Opponent")
        self._pane.set_layout(walk)  # first, as it decides how much room the cards have
        self.show(walk.position)
        self._redraw()
        if not self._explaining:
            self._pane.announce(walk, self._name)

    def _redraw(self) -> None:
        self._pane.draw(self.walk, self._name)
        if self.walk.explainable and not self.walk.hint and not self._explaining:
            self._explaining = self._tasks.spawn(self._explain())

    async def _explain(self) -> None:
        await self._tasks.in_slices(self.walk.explain(self._analysis.analyst))
        self._redraw()
        self._pane.announce(self.walk, self._name)

    def play(self, move: Move) -> None:
        self._tasks.spawn(self._try(move))

    async def _try(self, move: Move) -> None:
        walk, place = self.walk, (self.walk.number, self.walk.step)
        judging = walk.hand.judge(self._analysis.analyst, walk.step - 1, move)
        verdict = await self._tasks.in_slices(judging)
        if walk.trying and place == (walk.number, walk.step):
            walk.note_attempt(move, verdict)
            self.update()

    def _enter_hand(self) -> None:
        self._pane.list_moves(self.walk, self._name)
        if self._worker:
            self._worker.cancel()
        self._worker = self._tasks.spawn(self._work())

    async def _work(self) -> None:
        hands, stored = list(self.walk.hands.values()), False
        for job in self.walk.work(self._analysis.analyst):
            await self._tasks.in_slices(self._with_redraws(job))
            if not stored and all(hand.graded(self.walk.seat) for hand in hands):
                stored = True
                self._tasks.spawn(self._analysis.store_grades(self._source, hands))
            await asyncio.sleep(0)

    def _with_redraws(self, job: Thinking[None]) -> Thinking[None]:
        drawn_at, worked = perf_counter(), False
        for _ in job:
            yield
            worked = True
            if perf_counter() > drawn_at + _REDRAW_SECONDS:
                self._redraw()
                drawn_at = perf_counter()
        if worked:  # a job that was done already never pauses
            self._redraw()
