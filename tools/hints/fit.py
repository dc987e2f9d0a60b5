"""Fits the hints' estimates and weights: python -m tools.hints.fit

Rewrites gin/coach/fitted.py. Run it whenever master's weights or a fact's definition change.
"""

import random
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gin.bots.master.evaluation import loss_of
from gin.coach import counts, estimates, fitted
from gin.coach.estimates import Inputs
from gin.coach.facts import compare, lead, situation_of
from gin.coach.hint import tempting
from gin.engine.cards import each
from gin.engine.melds import least_deadwood
from tools.hints.samples import Decision, Trial, happened, sample

Array = NDArray[np.float64]
Example = tuple[str, Inputs, float]  # a model, its inputs, and what happened
_AMOUNTS = ("their-deadwood", "their-drop", "layoffs")  # the other models are chances
_RIDGE = 0.3
_HEADER = '''"""Written by `python -m tools.hints.fit`. Do not edit."""

# The weight of each input of each model in gin.coach.estimates.
MODELS: dict[str, list[float]] = {models}

# Points for one unit of each fact, by situation.
WEIGHTS: dict[str, dict[str, float]] = {weights}
'''


def _examples(decision: Decision) -> Iterator[Example]:
    hand, beliefs = decision.view.hand, decision.evaluation.beliefs
    for card in each(hand.cards) if hand.table.phase == "discard" else ():
        if counts.feeds(hand, card):
            melds = counts.improves_melds(decision.theirs, card)
            yield "wanted", estimates.wanted_inputs(beliefs, card), melds
    if decision.trials:
        opponent = estimates.their_inputs(hand, beliefs)
        yield "their-deadwood", opponent, least_deadwood(decision.theirs)
    for trial in decision.trials:
        yield from _trial_examples(decision, trial)


def _trial_examples(decision: Decision, trial: Trial) -> Iterator[Example]:
    view, beliefs, move = decision.view, decision.evaluation.beliefs, trial.move
    hand, real = view.hand, happened(decision, trial)
    if move.kind == "knock":
        yield "undercut", estimates.knock_inputs(hand, beliefs, move), real["undercut"]
        yield "layoffs", estimates.layoff_inputs(hand, beliefs, move), real["layoffs"]
    else:
        drop = least_deadwood(decision.theirs) - real["their-deadwood"]
        yield "their-drop", estimates.their_inputs(hand, beliefs), drop
        inputs = estimates.wait_inputs(hand, beliefs, move)
        yield "win", inputs, real["win"]
        yield ("gin", inputs, real["gin"]) if real["win"] else ("beaten", inputs, real["beaten"])
        if real["win"] and not real["gin"]:
            yield "undercut-them", inputs, real["undercut-them"]
        elif not real["win"] and not real["beaten"]:
            yield "undercut-later", inputs, trial.result.winner is not None
    winner = trial.result.winner
    if winner is not None and (need := estimates.need(view, winner)):
        model = f"{'enough' if real['win'] else 'too-many'}-after-{move.kind}"
        yield model, estimates.size_inputs(view, beliefs, move, need), trial.result.points >= need


def _regress(x: Array, y: Array, logistic: bool) -> Array:
    """Newton's method, with a little ridge for the models that have few examples."""
    w = np.zeros(x.shape[1])
    for _ in range(25 if logistic else 1):
        fit = 1 / (1 + np.exp(-x @ w)) if logistic else x @ w
        slope = fit * (1 - fit) if logistic else np.ones(len(y))
        curve = (x.T * slope) @ x + _RIDGE * np.eye(len(w))
        w += np.linalg.solve(curve, x.T @ (y - fit) - _RIDGE * w)
    return w


def fit_models(decisions: list[Decision]) -> dict[str, list[float]]:
    rows = defaultdict(list)
    for decision in decisions:
        for model, inputs, outcome in _examples(decision):
            rows[model].append([*inputs, outcome])
    tables = {model: np.array(rows[model], float) for model in sorted(rows)}
    return {
        model: _regress(table[:, :-1], table[:, -1], model not in _AMOUNTS).round(3).tolist()
        for model, table in tables.items()
    }


def _never_negative(x: Array, y: Array) -> Array:
    """Least squares, one weight at a time. Large gaps count for less, as blunders are plain."""
    scaled = x.T / (2 + y)
    curve = scaled @ x + _RIDGE / 100 * np.eye(x.shape[1])
    pull, w = scaled @ y, np.zeros(x.shape[1])
    for _ in range(500):
        for i in range(len(w)):
            w[i] = max(0, w[i] + (pull[i] - curve[i] @ w) / curve[i, i])
    return w


def fit_weights(decisions: list[Decision]) -> dict[str, dict[str, float]]:
    """From the best move against the tempting one, against any other, and against each knock."""
    chance, rows = random.Random(0), defaultdict(list)
    for view, evaluation, *_ in decisions:
        best, *others = (option.move for option in evaluation.options)
        if not others:
            continue
        knocks = [move for move in others if move.kind != "discard"]
        for move in dict.fromkeys(
            [tempting(view.hand, evaluation), chance.choice(others), *knocks]
        ):
            values = compare(view, evaluation.beliefs, best, move)
            leads = {name: lead(name, *pair) for name, pair in values.items()}
            gap = loss_of(view, evaluation, move) / view.hand.table.multiplier
            rows[situation_of(view.hand, best, move)].append((leads, gap))
    weights: dict[str, dict[str, float]] = {}
    for situation, found in sorted(rows.items()):
        names = sorted({name for leads, _ in found for name in leads})
        x = np.array([[leads.get(name, 0) for name in names] for leads, _ in found])
        y = np.array([gap for _, gap in found])
        w = _never_negative(x, y)
        weights[situation] = dict(zip(names, w.round(3).tolist(), strict=True))
        print(f"{situation}: {len(y)} pairs, mean gap {y.mean():.1f}", end="")
        print(f", mean error {np.abs(x @ w - y).mean():.1f}")
    return weights


def fit(decisions: list[Decision]) -> None:
    fitted.MODELS.clear()
    fitted.MODELS.update(fit_models(decisions))  # the facts to be weighed are estimated by these
    path = Path(fitted.__file__)
    path.write_text(_HEADER.format(models=fitted.MODELS, weights=fit_weights(decisions)))
    subprocess.run([sys.executable, "-m", "ruff", "format", "-q", path], check=True)


if __name__ == "__main__":
    fit(sample(__doc__, "fit", 1500))
