"""The page's shared `Analyst`, and the background work that makes hints and reviews quick."""

from gin.bots.thinking import Thinking
from gin.coach.analyst import Analyst
from gin.coach.review import HandReview, hand_review, hand_reviews
from gin.engine.record import Record
from gin.engine.view import View
from gin.profile import meta as metas
from gin.profile.history import item_of
from gin.web.play.grader import Grader
from gin.web.shell.tasks import Tasks


class Analysis:
    def __init__(self, tasks: Tasks, grader: Grader) -> None:
        self.analyst, self.grader, self._tasks = Analyst(), grader, tasks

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
            await self.grader.store(entry.id, text, record.meta, hands)
