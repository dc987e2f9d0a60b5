"""Grades the matches in the history, newest first, while the page has nothing else to do."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from gin.bots.thinking import Thinking
from gin.coach.analyst import Analyst
from gin.coach.grading import grades_of
from gin.coach.review import HandReview, hand_reviews, match_accuracy
from gin.coach.scale import COACH
from gin.engine.errors import GinError
from gin.engine.record import read_record
from gin.profile import meta as metas
from gin.profile.grades import is_due, write_grades
from gin.profile.history import Row, read_entry
from gin.web.browser.failures import Unavailable
from gin.web.shell.storage.history import History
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
        """Whether it got through them all. Each is stored as it is done, so it may be cancelled."""
        listed, whole = [], True
        try:
            async for page in self._history.rows(with_records=False):
                listed += await self._tasks.in_slices(_listed(page), unasked=True)
                await self._pause()
        except Unavailable:
            whole = False
        for age, (_, name, due) in enumerate(sorted(listed, reverse=True)):
            if due:
                await asyncio.sleep(_REST_SECONDS if age >= _URGENT else 0)
                with suppress(GinError):  # it has been erased, or is damaged
                    await self._grade(name)
        return whole

    async def store(self, row: Row, meta: metas.Meta, hands: list[HandReview]) -> None:
        seat = metas.seat(meta)
        percent = match_accuracy(hands, seat)
        grades = write_grades(grades_of(hands, seat, meta), COACH)
        await self._history.set_grades(row, None if percent is None else round(percent), grades)
        self._on_graded(row.id, grades)

    async def _grade(self, name: str) -> None:
        await self._pause()
        text = await self._history.record_text(name)
        await self._pause()
        match, meta = read_record(text)
        await self._pause()
        hands, seat = hand_reviews(match), metas.seat(meta)
        for hand in (hand for hand in hands if seat in hand.seats):
            for index in hand.moves(seat):
                await self._pause()
                # An analyst of its own, which leaves the page's with the match in play.
                judging = hand.judge(Analyst(), index, hand.hand.moves[index])
                hand.verdicts[index] = await self._tasks.in_slices(judging, unasked=True)
        await self.store(Row(name, "", text), meta, hands)

    async def _pause(self) -> None:
        await self._tasks.breathe()
        await self._tasks.after_tap()
        await self._until_idle()


def _listed(rows: list[Row]) -> Thinking[list[tuple[str, str, bool]]]:
    """When each finished, its id, and whether it needs grades."""
    found = []
    for row in rows:
        yield
        with suppress(GinError):
            entry = read_entry(row.entry)
            found.append((entry.finished, row.id, is_due(entry, COACH)))
    return found
