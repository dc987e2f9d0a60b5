"""Remembers the coach's evaluations, so that work done ahead or for a hint is not done again."""

from collections.abc import Callable
from typing import TypeVar

from gin.bots.master.evaluation import Evaluation, dealt_value, evaluate
from gin.bots.thinking import Thinking
from gin.coach.grades import Verdict, judge
from gin.coach.luck import deal_luck
from gin.engine.moves import Move
from gin.engine.view import View

T = TypeVar("T")
_MOST_CACHED = 1000  # about two long matches, at some 10 kB each


class Analyst:
    """Evaluates views on request, and caches the results."""

    def __init__(self) -> None:
        self._match_id = ""
        self._evaluations: dict[View, Evaluation] = {}
        self._sketches: dict[View, Evaluation] = {}  # without the worth of each possible draw
        self._worths: dict[View, float] = {}
        self._deals: dict[View, float] = {}

    def turn_to(self, match_id: str) -> None:
        """Forgets any other match, so that memory does not grow over an evening's play."""
        if match_id != self._match_id:
            self._match_id = match_id
            for cache in (self._evaluations, self._sketches, self._worths, self._deals):
                cache.clear()

    def evaluate(self, view: View) -> Thinking[Evaluation]:
        return _recall(self._evaluations, evaluate, view)

    def dealt_worth(self, view: View) -> Thinking[float]:
        return _recall(self._worths, dealt_value, view)

    def deal_luck(self, view: View) -> Thinking[float]:
        return _recall(self._deals, deal_luck, view)

    def sketch(self, view: View) -> Thinking[Evaluation]:
        """As `evaluate`, but perhaps without the worth of each possible draw, which is slow."""
        if view.hand.table.phase == "discard" or _key(view) in self._evaluations:
            return self.evaluate(view)
        return _recall(self._sketches, _sketch, view)

    def judge(self, view: View, move: Move) -> Thinking[Verdict]:
        table = view.hand.table
        if table.phase == "draw" and not table.may_take:
            return Verdict(move, 0.0, "forced")
        return judge(view, (yield from self.sketch(view)), move)


def _sketch(view: View) -> Thinking[Evaluation]:
    return evaluate(view, every_draw=False)


def _key(view: View) -> View:
    """The view as a cache key: without the earlier hands, which the coach does not read."""
    return view._replace(earlier=())


def _recall(cache: dict[View, T], work: Callable[[View], Thinking[T]], view: View) -> Thinking[T]:
    """The cached result for the view, which is worked out if it is not there."""
    view = _key(view)
    found = cache.get(view)
    if found is None:
        found = cache[view] = yield from work(view)
        if len(cache) > _MOST_CACHED:
            del cache[next(iter(cache))]
    return found
