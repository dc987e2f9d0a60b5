"""One visit to a chapter's positions. The puzzles' table shows them and judges the moves."""

from collections.abc import Callable
from typing import Any

from gin.coach.chapters import Chapter, next_chapter
from gin.coach.course import Exercise, exercises
from gin.coach.puzzle_set import SEAT
from gin.engine.cards import label
from gin.engine.record import Record
from gin.profile.course import COURSE, GOAL, is_finished, merged
from gin.text import tr, trn
from gin.text.course import chapter_name
from gin.web.app import App


class Exercises:
    """The example, and then positions until enough are solved. A missed one goes to the back."""

    route = "exercise"

    def __init__(
        self, app: App, chapter: Chapter, with_example: bool, read: Callable[[Chapter], None]
    ) -> None:
        """`read` opens a chapter's text."""
        self._read = read
        self._app, self._chapter, self._solved = app, chapter, app.store.open(COURSE)
        self._example, *others = exercises()[chapter]
        solved = self._solved.value.get(chapter, frozenset())
        if is_finished(self._solved.value, chapter):  # for practice, and new positions come first
            self._right, positions = 0, sorted(others, key=lambda each: each.id in solved)
        else:
            self._right, positions = len(solved), [each for each in others if each.id not in solved]
        self._queue = [self._example] * with_example + positions
        self._came_from = app.dialogs.stack

    @property
    def _following(self) -> Chapter | None:
        """The chapter to go on to. There is none for a player who came from a hint or a review."""
        if "course" not in self._came_from:
            return None
        return next_chapter(self._solved.value, self._chapter)

    async def next(self) -> None:
        app, before, dialogs = self._app, self._app.sessions.current, self._app.dialogs.stack
        table = (await app.screen("puzzles")).table
        if self._right == GOAL:
            table.leave()
            if following := self._following:
                self._read(following)
            return
        exercise = self._queue[0]
        is_example = exercise is self._example
        count = tr("{number} of {total}", number=self._right + 1, total=GOAL)
        puzzle = await table.prepare(
            exercise.id,
            Record(exercise.match, {"seat": SEAT}),
            title=chapter_name(self._chapter),
            terms="" if is_example else count,
            trap=exercise.trap,
            chapter=self._chapter,
            is_example=is_example,
        )
        if app.sessions.current is before and app.dialogs.stack == dialogs:  # still waiting for it
            table.show(puzzle, self)

    def record(self, puzzle: Any, solved: bool) -> tuple[str, str]:
        """Keeps the result. Returns a remark on it, and the label of the button that goes on."""
        exercise = self._queue.pop(0)
        if puzzle.is_example:
            return _contrast(exercise), tr("Your turn")
        if solved:
            self._right += 1
            self._solved.save(merged(self._solved.value, {self._chapter: frozenset([exercise.id])}))
        else:
            self._queue.append(exercise)
        if left := GOAL - self._right:
            remark = trn("{count} more to solve.", "{count} more to solve.", left)
            onward = tr("Next")
        else:
            remark = tr("You have finished this chapter.")
            onward = tr("Next chapter") if self._following else tr("Finish")
        return f"{_contrast(exercise)} {remark}".strip(), onward

    def closed(self) -> None:
        if "course" in self._came_from:
            self._app.actions.run("course.open")
        elif "stats" in self._came_from:
            self._app.actions.run("stats.open")


def _contrast(exercise: Exercise) -> str:
    """In the Oklahoma chapter, names the discard that the classic rules would call for."""
    if exercise.chapter != "oklahoma":
        return ""
    return tr("Under the classic rules, the {card} would go.", card=label(exercise.trap.card))
