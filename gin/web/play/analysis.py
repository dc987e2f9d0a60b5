"""The coach's background work: it evaluates the hand in play, and grades finished matches."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from gin.bots.thinking import Thinking
from gin.coach.analyst import Analyst
from gin.coach.grading import grades_of
from gin.coach.review import HandReview, hand_review, hand_reviews
from gin.coach.scale import COACH
from gin.engine.errors import GinError
from gin.engine.record import Record, read_record
from gin.engine.view import View
from gin.profile import meta as metas
from gin.profile.grades import is_due, write_grades
from gin.profile.history import ENTRY, item_of
from gin.store.backends import Unavailable
from gin.store.declarations import Row
from gin.web.play.history import History
from gin.web.shell.tasks import Tasks

_URGENT = 60  # the latest matches: all that the rating and its chart read
_REST_SECONDS = 10  # before each older one, so that a long history does not heat a tablet


class Analysis:
    def __init__(
        self,
        tasks: Tasks,
        history: History,
        until_idle: Callable[[], Awaitable[None]],
        on_graded: Callable[[str, str], object],
    ) -> None:
        """`on_graded` is given the id of each match that has been graded, and its grades."""
        self.analyst, self._tasks, self._history = Analyst(), tasks, history
        self._until_idle, self._on_graded = until_idle, on_graded

    async def work_ahead(self, record: Record) -> None:
        """Evaluates the hand in play, to fill the analyst's cache. It may be cancelled anywhere."""
        self.analyst.turn_to(metas.text(record.meta, "id"))
        await self._tasks.in_slices(self._ahead(record), background=True)

    def _ahead(self, record: Record) -> Thinking[None]:
        match, seat = record.match, metas.seat(record.meta)
        hand = hand_review(match, len(match.hands) - 1)
        yield from hand.grade(self.analyst, seat)
        if not match.hand.finished and match.hand.table.turn == seat:
            yield from self.analyst.evaluate(View.of(match, seat))
        yield from hand.complete(self.analyst)

    async def note_grades(self, record: Record) -> None:
        """Grades the player's moves in a match that has just ended, and stores the grades."""
        self.analyst.turn_to(metas.text(record.meta, "id"))
        hands, seat = hand_reviews(record.match), metas.seat(record.meta)
        for hand in hands:
            await self._tasks.in_slices(hand.judge_all(self.analyst, seat), background=True)
        await self.store_grades(record, hands)

    async def store_grades(self, record: Record, hands: list[HandReview]) -> None:
        """Stores the grades of these judged hands, if they are the whole of a finished match."""
        if record.match.over and len(hands) == len(record.match.hands):
            entry, text = item_of(record)
            await self._store(entry.id, text, record.meta, hands)

    async def grade_all(self) -> bool:
        """Grades each match that is due, newest first. Returns whether all could be read."""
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

    async def _store(self, id: str, text: str, meta: metas.Meta, hands: list[HandReview]) -> None:
        seat = metas.seat(meta)
        grades = write_grades(grades_of(hands, seat, meta), COACH)
        await self._history.set_grades(id, text, grades)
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
                # A separate analyst, so that the page's keeps its cache of the match in play.
                judging = hand.judge(Analyst(), index, hand.hand.moves[index])
                hand.verdicts[index] = await self._tasks.in_slices(judging, background=True)
        await self._store(name, row.body, meta, hands)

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
