"""The first lesson, on the real table."""

import asyncio
from collections.abc import Callable

from gin.coach.lesson import SEAT, STEPS, Step, Task, after_task, match_at
from gin.engine.cards import Card
from gin.engine.moves import Move, parse_move
from gin.engine.record import Record
from gin.profile.lesson import FINISHED, LESSON_STEP
from gin.profile.settings import Settings
from gin.text import tr
from gin.text.advice import aloud
from gin.text.lesson import WORDS
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.play.session import Offer, Session
from gin.web.shell.dom import fill, find
from gin.web.shell.shell import Shell
from gin.web.table.marks import Marks

_PAUSE_SECONDS = 0.9


class LessonSession(Session):
    """Accepts only the move that each step asks for, and saves no match."""

    look = route = "lesson"
    offers = frozenset[Offer](["next-hand"])

    def __init__(self, shell: Shell, pane: "LessonPane", number: int) -> None:
        meta = {"seat": SEAT, "opponent": tr("Teacher")}
        super().__init__(Record(match_at(number), meta))
        self._shell, self._pane, self._number = shell, pane, number
        self._replying: asyncio.Task[None] | None = None

    @property
    def step(self) -> Step:
        return STEPS[self._number]

    def start(self) -> None:
        self._pane.marks.make_room(True)
        self._present()

    def stop(self) -> None:
        if self._replying:
            self._replying.cancel()
        self._pane.marks.make_room(False)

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
            self._pane.marks.clear()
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


class LessonPane:
    """The pane beside the table, with each step's text and the lesson's buttons."""

    def __init__(self, app: App) -> None:
        self._app, self._dom, self.marks = app, app.dom, Marks(app.table)
        self._step = app.store.open(LESSON_STEP)
        self._pane = app.dom.by_id("lesson")
        self._session: LessonSession | None = None
        self.marks.dock(self._pane)
        app.actions.add(
            {
                "lesson.start": self._start,
                "lesson.next": self._next,
                "lesson.again": self._again,
                "lesson.play": self._play,
                "lesson.course": self._course,
            }
        )

    def _start(self, _: Element) -> None:
        if not self._app.sessions.current:
            name = self._step.value
            self._begin(next((n for n, step in enumerate(STEPS) if step.name == name), 0))

    def _again(self, _: Element) -> None:
        self._step.erase()
        self._begin(0)

    def _begin(self, number: int) -> None:
        self._session = LessonSession(self._app, self, number)
        self._app.sessions.begin(self._session)
        before = STEPS[max(0, number - 1)]
        if before.task == "tap" and not before.replies and before.move:
            self._app.table.select(before.move.card)  # this step speaks of it as selected

    def _next(self, _: Element) -> None:
        if self._session and self._session is self._app.sessions.current:
            self._session.attempt("read")

    async def _play(self, _: Element) -> None:
        launcher = self._app.launcher
        if await launcher.may_replace():
            launcher.new_match(launcher.chosen[0], "beginner")

    def _course(self, _: Element) -> None:
        self._app.sessions.clear()
        self._app.actions.run("course.open")

    def present(self, number: int, draw_table: Callable[[], None]) -> None:
        step, last, dom = STEPS[number], number == len(STEPS) - 1, self._dom
        words, focused = WORDS[step.name], dom.document.activeElement
        self._pane.dataset.task = step.task
        count = tr("{number} of {total}", number=number + 1, total=len(STEPS))
        fill(self._pane, topic=tr(words.topic), count=count)
        dom.by_id("lesson-progress").setAttribute("value", str((number + 1) / len(STEPS)))
        dom.show("lesson-next", step.task == "read" and not last)
        dom.show("lesson-onward", last)
        dom.show("lesson-again", number and not last)
        if number:
            self._step.save(FINISHED if last else step.name)
        if last:
            self._offer_beginner()
        draw_table()
        self._say(tr(words.text))
        if step.task == "read":
            dom.by_id("lesson-play" if last else "lesson-next").focus()
        elif step.task == "tap" and not focused.closest("#hand"):
            find(self._app.table.hand.box, '[tabindex="0"]').focus()
        if step.pointed:
            self._point(step)

    def _offer_beginner(self) -> None:
        """Makes Beginner the opponent of someone who has neither chosen one nor played a match."""
        app = self._app
        if app.launcher.chosen[1] == Settings().level and not app.progress.current.last:
            app.launcher.choose(level="beginner")

    def nudge(self, step: Step) -> None:
        self._say(tr(WORDS[step.name].nudge), nudged=True)
        self._point(step)

    def _say(self, text: str, nudged: bool = False) -> None:
        self.marks.write(self._pane, text=text)
        self._dom.by_id("lesson-text").classList.toggle("nudge", nudged)
        self._app.notices.announce(aloud(text))

    def _point(self, step: Step) -> None:
        if move := step.move:
            self.marks.mark_move(move, "★", "best")
            if step.task == "move" and move.kind in ("discard", "knock"):
                self.marks.mark(self._dom.by_id(move.kind), "★", "best")


def mount(app: App) -> None:
    LessonPane(app)
