"""What makes a position a puzzle: one clearly best answer. See docs/getting-better.md."""

from typing import NamedTuple

from gin.bots.master.evaluation import Evaluation, loss_of
from gin.coach.hint import CLOSE
from gin.engine.moves import Move
from gin.engine.view import View

MARGIN = 2  # points
_MOST_ANSWERS = 3  # as when either of two kings may go


class Solution(NamedTuple):
    answers: tuple[Move, ...]  # the best first
    margin: float  # what the next move loses beyond the worst of them


def is_right(view: View, evaluation: Evaluation, move: Move) -> bool:
    """Whether a move solves the puzzle: any that the hint calls about as good as the best does."""
    return loss_of(view, evaluation, move) < CLOSE


def solution(view: View, evaluation: Evaluation) -> Solution | None:
    """The right answers and their lead over the rest. None if the position is no puzzle."""
    moves = [option.move for option in evaluation.options]
    answers = tuple(move for move in moves if is_right(view, evaluation, move))
    if len(answers) > _MOST_ANSWERS or len(answers) == len(moves):
        return None
    worst, rival = (loss_of(view, evaluation, move) for move in moves[len(answers) - 1 :][:2])
    return Solution(answers, round(rival - worst, 1)) if rival - worst >= MARGIN else None


def missed(view: View, evaluation: Evaluation, played: Move) -> Solution | None:
    """The solution, if the position is a puzzle and the move, melds aside, is not an answer."""
    found = solution(view, evaluation)
    return found if found and all(played[:2] != move[:2] for move in found.answers) else None
