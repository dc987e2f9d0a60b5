"""Finds positions that one of the lower levels gets wrong."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gin.bots import LEVELS, choose
from gin.bots.master.evaluation import evaluate
from gin.bots.thinking import finish
from gin.coach.counts import is_gin
from gin.coach.hint import hint_from
from gin.coach.leaks import kind_of
from gin.coach.puzzle_set import RULES
from gin.coach.puzzles import Solution, solution
from gin.engine.cards import ALL_CARDS
from gin.engine.hand import Hand
from gin.engine.moves import Move
from gin.engine.scoring import Standing
from gin.engine.seats import SEATS
from gin.engine.view import HandView, View
from gin.profile.grades import Kind
from tools.puzzles.confirm import Rollouts
from tools.training.rollouts import views_along

LEAST_MARGIN = 3  # a smaller one takes too many rollouts to confirm
_MOST_TURNS = 24


class Candidate(NamedTuple):
    view: View
    solution: Solution
    runner_up: Move  # the best of the wrong moves
    misses: int  # how many of the lower levels play a wrong one
    traps: dict[Kind, Move]  # their moves, the strongest level's first, and then the runner-up

    @property
    def hardness(self) -> tuple[int, float]:
        return self.misses, -self.solution.margin

    def rivals(self, kind: Kind) -> list[Move]:
        trap = self.traps[kind]
        return [trap] if trap[:2] == self.runner_up[:2] else [self.runner_up, trap]


def candidate(hand: HandView) -> Candidate | None:
    knocks = (move for move in hand.legal_moves() if move.kind == "knock")
    if any(is_gin(hand, move) for move in knocks):
        return None  # the table itself points out gin
    view = View(hand, Standing.start(RULES))
    evaluation = finish(evaluate(view, every_draw=False))
    found = solution(view, evaluation)
    if not found or found.margin < LEAST_MARGIN:
        return None
    right = [move[:2] for move in found.answers]
    played = (choose(level, view) for level in reversed(LEVELS[:-1]))
    wrong = [move for move in played if move[:2] not in right]
    runner_up, traps = evaluation.options[len(right)].move, dict[Kind, Move]()
    for move in (*wrong, runner_up):
        traps.setdefault(kind_of(view, move, evaluation), move)
    return Candidate(view, found, runner_up, len(wrong), traps) if wrong else None


def is_explained(view: View, rivals: list[Move]) -> bool:
    """Whether the hint has a reason to give against each wrong move."""
    evaluation = finish(evaluate(view))
    return all(hint_from(view, evaluation, rival).verdict == "explained" for rival in rivals)


def kinds_in(hand: HandView) -> set[Kind]:
    """The kinds of mistake that are looked for in a position."""
    if hand.table.phase != "discard":
        return {"missed-take", "loose-take"} if hand.table.may_take else set()
    if any(move.kind == "knock" for move in hand.legal_moves()):
        return {"early-knock", "late-knock"}
    return {"feeding", "high-cards", "breaking-outs"}


def self_play(rollouts: Rollouts, random: np.random.Generator) -> Iterator[list[HandView]]:
    """Hands without end, each as its decisions in a random order."""
    while True:
        deck = tuple(ALL_CARDS[index] for index in random.permutation(52))
        _, log = rollouts.play(np.array(deck), [])
        views = list(views_along(Hand.deal(RULES, SEATS[1], deck), log))
        shuffled = (views[index] for index in random.permutation(len(views)))
        yield [view for view in shuffled if view.table.discards <= _MOST_TURNS]
