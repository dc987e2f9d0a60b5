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
        """Keeps nothing but what the analyst remembers, so it may be cancelled at any point."""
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
        """For a match that has just ended, most of which has been worked out ahead."""
        self.analyst.turn_to(metas.text(record.meta, "id"))
        hands, seat = hand_reviews(record.match), metas.seat(record.meta)
        for hand in hands:
            await self._tasks.in_slices(hand.judge_all(self.analyst, seat), background=True)
        await self.store_grades(record, hands)

    async def store_grades(self, record: Record, hands: list[HandReview]) -> None:
        """For a finished match, once the player's moves in these hands have verdicts."""
        if record.match.over and len(hands) == len(record.match.hands):
            entry, text = item_of(record)
            await self.grader.store(entry.id, text, record.meta, hands)
