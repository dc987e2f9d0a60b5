"""The course: a list of chapters, each with a text, and positions on the puzzles' table."""

from gin.coach.chapters import CHAPTERS, Chapter, next_chapter, number_of
from gin.engine.errors import IllegalMove
from gin.profile.course import COURSE, GOAL, is_finished
from gin.store.declarations import memo
from gin.text import tr
from gin.text.course import chapter_name, chapter_rule
from gin.web.app import App
from gin.web.features.course.exercises import Exercises
from gin.web.features.course.reasons import reason
from gin.web.shell.dom import fill
from gin.web.table.marks import Marks

_LAST_READ = memo("chapter")  # for Forward and a reload


class CourseDialogs:
    def __init__(self, app: App) -> None:
        self._app, self._dom = app, app.dom
        self._solved, self._last_read = app.store.open(COURSE), app.store.open(_LAST_READ)
        self._rows = {chapter: app.dom.clone("course-row") for chapter in CHAPTERS}
        app.dom.by_id("course-chapters").replaceChildren(*self._rows.values())
        app.actions.add(
            {
                "course.open": lambda _: self._open_list(),
                "course.chapter": lambda button: self._open_chapter(button.getAttribute("value")),
                "course.start": lambda _: self._start(with_example=True),
                "course.resume": lambda _: self._start(with_example=False),
            }
        )

    @property
    def _chapter(self) -> Chapter:
        unfinished = next_chapter(self._solved.value) or CHAPTERS[0]
        return next((each for each in CHAPTERS if each == self._last_read.value), unfinished)

    def _open_list(self) -> None:
        solved, dom = self._solved.value, self._dom
        for chapter, row in self._rows.items():
            count, done = len(solved.get(chapter, ())), is_finished(solved, chapter)
            part = tr("{number} of {total}", number=count, total=GOAL) if count else ""
            fill(row, name=chapter_name(chapter), state=tr("Finished") if done else part)
            row.firstElementChild.value = chapter
            row.classList.toggle("finished", done)
        due = next_chapter(solved)
        dom.show("course-next", due)
        dom.show("course-done", not due)
        if due:
            button = fill(dom.by_id("course-next"), place=_place(due), name=chapter_name(due))
            button.value = due
        self._app.dialogs.open("course")

    def _open_chapter(self, name: str | None) -> None:
        session = self._app.sessions.current
        chapter = next((each for each in CHAPTERS if each == name), self._chapter)
        # During an exercise a chapter is only looked up, and a reload must keep to the exercise's.
        practising = session and session.route == Exercises.route
        if not practising:
            self._last_read.save(chapter)
        box = fill(self._dom.by_id("chapter"), name=chapter_name(chapter), place=_place(chapter))
        Marks(self._app.table).write(box, rule=chapter_rule(chapter), reason=reason(chapter))
        self._dom.show("chapter-start", not practising)
        self._dom.show("chapter-back", practising)
        self._app.dialogs.open("chapter")

    async def _start(self, with_example: bool) -> None:
        app, session = self._app, self._app.sessions.current
        if session and not session.may_pause:
            raise IllegalMove("puzzles must wait until the online match is over")
        await Exercises(app, self._chapter, with_example, self._open_chapter).next()


def _place(chapter: Chapter) -> str:
    return tr("Chapter {number} of {total}", number=number_of(chapter), total=len(CHAPTERS))


def mount(app: App) -> CourseDialogs:
    return CourseDialogs(app)
