"""Grades the matches in the history, newest first, while the page has nothing else to do."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from gin.bots.thinking import Thinking
from gin.coach.analyst import Analyst
from gin.coach.grading import grades_of
from gin.coach.review import HandReview, hand_reviews
from gin.coach.scale import COACH
from gin.engine.errors import GinError
from gin.engine.record import read_record
from gin.profile import meta as metas
from gin.profile.grades import is_due, write_grades
from gin.profile.history import ENTRY
from gin.store.backends import Unavailable
from gin.store.declarations import Row
from gin.web.play.history import History
from gin.web.shell.tasks import Tasks

_URGENT = 60  # the latest matches: all that the rating and its chart read
_REST_SECONDS = 10  # before each older one, so that a long history does not heat a tablet


class Grader:
    def __init__(
        self,
        tasks: Tasks,
        history: History,
        until_idle: Callable[[], Awaitable[None]],
        on_graded: Callable[[str, str], object],
    ) -> None:
        """`on_graded` is given the id of each match that has been graded, and its grades."""
        self._tasks, self._history = tasks, history
        self._until_idle, self._on_graded = until_idle, on_graded

    async def grade_all(self) -> bool:
        """Grades and stores each match that is due. Returns whether the whole history was read."""
        listed, whole = [], True
        try:
            async for page in self._history.finished.pages(with_bodies=False):
                listed += await self._tasks.in_slices(_listed(page), background=True)
                await self._pause()
        except Unavailable:
            whole = False
        for age, (_, name, due) in enumerate(sorted(listed, reverse=True)):
            if due:
                await asyncio.sleep(_REST_SECONDS if age >= _URGENT else 0)
                with suppress(GinError):  # it has been erased, or is damaged
                    await self._grade(name)
        return whole

    async def store(self, id: str, record: str, meta: metas.Meta, hands: list[HandReview]) -> None:
        seat = metas.seat(meta)
        grades = write_grades(grades_of(hands, seat, meta), COACH)
        await self._history.set_grades(id, record, grades)
        self._on_graded(id, grades)

    async def _grade(self, name: str) -> None:
        await self._pause()
        if not (row := await self._history.finished.row(name)):
            return
        await self._pause()
        match, meta = read_record(row.body)
        await self._pause()
        hands, seat = hand_reviews(match), metas.seat(meta)
        for hand in (hand for hand in hands if seat in hand.seats):
            for index in hand.moves(seat):
                await self._pause()
                # An analyst of its own, which leaves the page's with the match in play.
                judging = hand.judge(Analyst(), index, hand.hand.moves[index])
                hand.verdicts[index] = await self._tasks.in_slices(judging, background=True)
        await self.store(name, row.body, meta, hands)

    async def _pause(self) -> None:
        await self._tasks.yield_to_page()
        await self._tasks.after_tap()
        await self._until_idle()


def _listed(rows: list[Row]) -> Thinking[list[tuple[str, str, bool]]]:
    """Returns, for each match, when it finished, its id, and whether it needs grades."""
    found = []
    for row in rows:
        yield
        with suppress(GinError):
            entry = ENTRY.load(row.head)
            found.append((entry.finished, row.id, is_due(entry, COACH)))
    return found
