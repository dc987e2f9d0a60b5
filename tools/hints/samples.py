"""Decisions from master's matches against itself, and what came of knocking and of waiting."""

import argparse
import random
from collections.abc import Iterator
from itertools import count, cycle, islice
from typing import NamedTuple

from gin import bots
from gin.bots.master.evaluation import Evaluation, evaluate
from gin.bots.thinking import finish
from gin.coach import counts
from gin.engine.cards import Cards
from gin.engine.match import Match
from gin.engine.melds import least_deadwood
from gin.engine.moves import Move
from gin.engine.rules import PRESETS
from gin.engine.showdown import Result
from gin.engine.view import View
from tools.training.shortcut import compiled_search

PRESET_MIX = ("classic", "tournament", "oklahoma", "classic", "modern") * 3 + ("straight",)
_SHARE_EVALUATED = 0.25  # of the ordinary draws and discards, which are plenty


class Trial(NamedTuple):
    """A move that was forced, with master playing on for both sides on the same deck."""

    move: Move
    result: Result
    theirs_next: Cards  # the opponent's hand after their next turn


class Decision(NamedTuple):
    view: View
    evaluation: Evaluation
    theirs: Cards  # what the opponent really holds
    trials: list[Trial]
    weight: float  # how many decisions it stands for


def sample(description: str | None, seed: str, hands: int) -> list[Decision]:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--hands", type=int, default=hands, help="default: %(default)s")
    hands = parser.parse_args().hands
    with compiled_search():
        return [decision for hand in islice(_hands(seed), hands) for decision in hand]


def _hands(seed: str) -> Iterator[list[Decision]]:
    chance = random.Random(seed)
    for number, preset in zip(count(), cycle(PRESET_MIX)):
        match = Match.start(PRESETS[preset])
        while not match.over:
            match, decisions = match.deal_from(f"{seed}/{number}"), []
            while not match.hand.finished:
                view = View.of(match, match.hand.table.turn)
                may_knock = any(move.kind == "knock" for move in view.hand.legal_moves())
                rare = may_knock or view.hand.table.phase == "offer"
                if rare or chance.random() < _SHARE_EVALUATED:
                    evaluation = finish(evaluate(view))
                    tried = _worth_trying(view, evaluation, chance) if may_knock else []
                    trials = [_trial(match, move) for move in tried]
                    theirs = match.hand.held[1 - view.seat]
                    weight = 1 if rare else 1 / _SHARE_EVALUATED
                    decisions.append(Decision(view, evaluation, theirs, trials, weight))
                match = match.play(bots.choose("master", view))
            yield decisions


def _worth_trying(view: View, evaluation: Evaluation, chance: random.Random) -> list[Move]:
    """Every knock short of gin, the best way to wait, and sometimes any other."""
    moves = [option.move for option in evaluation.options]
    knocks = [m for m in moves if m.kind == "knock" and not counts.is_gin(view.hand, m)]
    if counts.is_last_turn(view.hand):
        return knocks
    best, *others = (move for move in moves if move.kind == "discard")
    return [*knocks, best, *chance.sample(others, chance.random() < 0.3)]


def _trial(match: Match, move: Move) -> Trial:
    seat, theirs = match.hand.table.turn, []
    match = match.play(move)
    while not match.hand.finished:
        turn = match.hand.table.turn
        if turn == seat:
            theirs.append(match.hand.held[1 - seat])
        match = match.play(bots.choose("master", View.of(match, turn)))
    return Trial(move, match.hand.result, [*theirs, match.hand.held[1 - seat]][0])


def happened(decision: Decision, trial: Trial) -> dict[str, float]:
    """The true value of each fact that `facts.outlook` estimates."""
    view, result = decision.view, trial.result
    seat, knocked = view.seat, trial.move.kind == "knock"
    won, lost = result.winner == seat, result.winner == 1 - seat
    needs = [view.rules.target - score for score in view.scores]
    return {
        "win": won,
        "undercut": knocked and lost,
        "gin": won and result.outcome in ("gin", "big-gin"),
        "beaten": lost and result.knocker != seat,
        "undercut-them": won and result.outcome == "undercut",
        "their-deadwood": least_deadwood(trial.theirs_next),
        "layoffs": least_deadwood(decision.theirs) - result.shown[1 - seat].deadwood
        if knocked
        else 0,
        "reach-target": won and result.points >= needs[seat],
        "they-reach-target": lost and result.points >= needs[1 - seat],
    }
