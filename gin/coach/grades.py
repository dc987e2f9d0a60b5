"""Grades a decision by the expected points that it gave up."""

from collections.abc import Iterable
from math import exp
from typing import NamedTuple

from gin.bots.master.evaluation import Evaluation, loss_of
from gin.coach.leaks import kind_of
from gin.engine.moves import Move
from gin.engine.view import View
from gin.profile.grades import Kind

# A loss below each bound earns that grade, and any larger one is a blunder.
BOUNDS = {"best": 0.05, "good": 1.5, "inaccuracy": 3.0, "mistake": 7.0}
FAULTS = ("inaccuracy", "mistake", "blunder")
_ACCURACY_SCALE = 2.5  # the loss that earns 1/e of a decision's credit


class Verdict(NamedTuple):
    best: Move
    loss: float
    grade: str  # forced, best, good, or one of FAULTS
    kind: Kind | None = None  # of the mistake, if there is a loss


def grade_for(loss: float) -> str:
    return next((grade for grade, bound in BOUNDS.items() if loss < bound), "blunder")


def judge(view: View, evaluation: Evaluation, move: Move) -> Verdict:
    if len(evaluation.options) == 1:
        return Verdict(move, 0.0, "forced")
    loss = loss_of(view, evaluation, move)
    kind = kind_of(view, move, evaluation) if loss else None
    return Verdict(evaluation.best, loss, grade_for(loss), kind)


def accuracy(verdicts: Iterable[Verdict]) -> float | None:
    """How well the moves were played, from 0 to 100. None if there was nothing to decide."""
    credit = [exp(-v.loss / _ACCURACY_SCALE) for v in verdicts if v.grade != "forced"]
    return 100 * sum(credit) / len(credit) if credit else None
