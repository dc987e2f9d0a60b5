"""The lesson's pane, and its buttons."""

from collections.abc import Callable

from gin.coach.lesson import STEPS, Step
from gin.profile.lesson import FINISHED, LESSON_STEP
from gin.profile.settings import Settings
from gin.text import tr
from gin.text.advice import aloud
from gin.text.lesson import WORDS
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.lesson.session import LessonSession
from gin.web.shell.dom import fill, find
from gin.web.table.marks import Marks


class Lesson:
    def __init__(self, app: App) -> None:
        self._app, self._dom, self._marks = app, app.dom, Marks(app.table)
        self._step = app.store.open(LESSON_STEP)
        self._pane = app.dom.by_id("lesson")
        self._session: LessonSession | None = None
        self._marks.dock(self._pane)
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

    def make_room(self, wanted: bool) -> None:
        self._marks.make_room(wanted)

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

    def stop_pointing(self) -> None:
        self._marks.clear()

    def _say(self, text: str, nudged: bool = False) -> None:
        self._marks.write(self._pane, text=text)
        self._dom.by_id("lesson-text").classList.toggle("nudge", nudged)
        self._app.notices.announce(aloud(text))

    def _point(self, step: Step) -> None:
        if move := step.move:
            self._marks.mark_move(move, "★", "best")
            if step.task == "move" and move.kind in ("discard", "knock"):
                self._marks.mark(self._dom.by_id(move.kind), "★", "best")
