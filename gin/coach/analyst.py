"""Remembers master's evaluations, so that work done ahead or for a hint is not done again."""

from gin.bots import master
from gin.bots.master import Evaluation
from gin.bots.thinking import Thinking
from gin.coach.grades import Verdict, judge
from gin.coach.luck import deal_luck
from gin.engine.moves import Move
from gin.engine.view import View

_MOST_KEPT = 1000  # about two long matches, at some 10 kB each


class Analyst:
    def __init__(self) -> None:
        self._evaluations: dict[View, Evaluation] = {}
        self._deals: dict[View, float] = {}

    def evaluate(self, view: View) -> Thinking[Evaluation]:
        found = self._evaluations.get(view)
        if found is None:
            found = self._evaluations[view] = yield from master.evaluate(view)
            if len(self._evaluations) > _MOST_KEPT:
                del self._evaluations[next(iter(self._evaluations))]
        return found

    def judge(self, view: View, move: Move) -> Thinking[Verdict]:
        table = view.hand.table
        if table.phase == "draw":
            if not table.may_take:
                return Verdict(move, 0.0, "forced")
            # Valuing a draw means trying every unseen card. Agreeing with master is much quicker.
            if view not in self._evaluations and (yield from master.think(view)) == move:
                return Verdict(move, 0.0, "best")
        return judge(view, (yield from self.evaluate(view)), move)

    def deal_luck(self, view: View) -> Thinking[float]:
        if view not in self._deals:
            self._deals[view] = yield from deal_luck(view)
        return self._deals[view]
