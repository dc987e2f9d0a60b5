"""The lesson's session. It accepts only the move that each step asks for, and saves no match."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from gin.coach.lesson import SEAT, STEPS, Step, Task, after_task, match_at
from gin.engine.cards import Card
from gin.engine.moves import Move, parse_move
from gin.engine.record import Record
from gin.text import tr
from gin.web.play.session import Offer, Session
from gin.web.shell.shell import Shell

_PAUSE_SECONDS = 0.9


class LessonPane(Protocol):
    def make_room(self, wanted: bool) -> None: ...
    def present(self, number: int, draw_table: Callable[[], None]) -> None: ...
    def nudge(self, step: Step) -> None: ...
    def stop_pointing(self) -> None: ...


class LessonSession(Session):
    look = route = "lesson"

    def __init__(self, shell: Shell, pane: LessonPane, number: int) -> None:
        meta = {"seat": SEAT, "opponent": tr("Teacher")}
        super().__init__(Record(match_at(number), meta))
        self._shell, self._pane, self._number = shell, pane, number
        self._replying: asyncio.Task[None] | None = None

    @property
    def offers(self) -> frozenset[Offer]:
        return frozenset(("next-hand",))

    @property
    def step(self) -> Step:
        return STEPS[self._number]

    def start(self) -> None:
        self._pane.make_room(True)
        self._present()

    def stop(self) -> None:
        if self._replying:
            self._replying.cancel()
        self._pane.make_room(False)

    def play(self, move: Move) -> None:
        self.attempt("move", move._replace(melds=None))

    def tapped(self, card: Card) -> None:
        if self.step.task == "tap":
            self.attempt("tap", Move("discard", card))

    def next_hand(self) -> None:
        self.attempt("deal")

    def attempt(self, task: Task, move: Move | None = None) -> None:
        if self._replying:
            return
        if (task, move) == (self.step.task, self.step.move):
            self._pane.stop_pointing()
            self._replying = self._shell.tasks.spawn(self._go_on())
            self.show(after_task(self.match, self.step))
        elif self.step.move:
            self._pane.nudge(self.step)

    async def _go_on(self) -> None:
        for reply in self.step.replies:
            self.on_change()  # the last reply is drawn together with the next step
            await asyncio.sleep(_PAUSE_SECONDS * self._shell.preferences.pace)
            self.match = self.match.play(parse_move(reply))
        self._replying = None
        self._number += 1
        self._present()

    def _present(self) -> None:
        self.shows_opponent = self.step.open_cards
        self.watching = self.step.task in ("read", "tap")
        self._pane.present(self._number, self.on_change)
