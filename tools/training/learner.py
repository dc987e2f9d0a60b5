"""Fits the two networks. The optimiser is Adam in the eigenbasis of the gradients (SOAP)."""

from collections.abc import Callable
from typing import Any

import numpy as np

from gin.bots.master.inputs import CARD_SIZE, DRAWING, HAND_SIZE, SITUATION_SIZE
from gin.bots.master.memory import HEADS, POINT_SCALE
from gin.bots.master.network import ONE, OUTPUT_ONE, WEIGHT_BITS, layer_shapes
from tools.training.samples import BELIEF_HEADS, FIRST_HEAD, SURE, TARGETS, TRUTHS, VALUE_ROW
from tools.training.shorts import shorts

Array = Any
WEIGHT_DECAY = 0.01
AVERAGING = 3  # the weights that play are an average in which a step counts as its number squared
# What an error counts for, beside one in the difference of a pair, which has less noise.
PAIR_MEAN, KNOCK = 0.1, 0.6
DRAWS = np.float32(3)  # a pair in which both are about to draw has less noise still
_DRAWING = HAND_SIZE + DRAWING
WIDE_GAP = 10 / POINT_SCALE  # a pair that seems so far apart is noisier, and counts for half
HEAD_WEIGHTS = np.array([1.0] + [0.12] * (HEADS - 1), np.float32)  # points matter most


class Layer:
    def __init__(self, weights: Array) -> None:
        rows, columns = weights.shape
        self.weights: Array = weights.astype(np.float32)
        self.average = self.weights.copy()
        self.momentum, self.variance = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self.spreads: list[Array] = [np.zeros((size, size), np.float32) for size in (rows, columns)]
        self.bases: list[Array] = [np.eye(size, dtype=np.float32) for size in (rows, columns)]

    def _turn_bases(self, first_time: bool) -> None:
        for axis, spread in enumerate(self.spreads):
            spread = spread + np.eye(len(spread)) * 1e-12
            if first_time:
                basis = np.linalg.eigh(spread)[1][:, ::-1]
            else:  # one step of power iteration keeps each direction with its variance
                turned = spread @ self.bases[axis]
                order = np.argsort(-(self.bases[axis] * turned).sum(axis=0), kind="stable")
                self.variance = self.variance.take(order, axis)
                basis = np.linalg.qr(turned[:, order])[0]
            self.bases[axis] = np.ascontiguousarray(basis, np.float32)

    def update(self, gradient: Array, step: int, rate: float) -> None:
        if step % 4 == 1:
            self.spreads[0] += 0.03 * (gradient @ gradient.T - self.spreads[0])
            self.spreads[1] += 0.03 * (gradient.T @ gradient - self.spreads[1])
        if step % 80 == 1:
            self._turn_bases(step == 1)
        left, right = self.bases
        self.momentum += 0.1 * (gradient - self.momentum)
        self.variance += 0.01 * ((left.T @ gradient @ right) ** 2 + 1e-16 - self.variance)
        size = np.sqrt(self.variance / (1 - 0.99**step)) + 1e-7
        change = left @ (left.T @ self.momentum @ right / size) @ right.T
        self.weights -= rate * (change + WEIGHT_DECAY * self.weights)
        self.average += AVERAGING / (AVERAGING + step) * (self.weights - self.average)


class Learner:
    def __init__(self, shape: tuple[int, int, int], start: Array) -> None:
        self.layers, self.steps, rest = [], 0, np.array(start) / (1 << WEIGHT_BITS)
        for rows, columns in layer_shapes(*shape):
            weights, rest = np.split(rest, [rows * columns])
            self.layers.append(Layer(weights.reshape(rows, columns)))

    def step(self, x: Array, error_of: Callable[[Array], Array], rate: float) -> None:
        """Learns from one batch. `error_of` gives the loss's gradient at the outputs."""
        self.steps += 1
        inputs = []
        for layer in self.layers:
            inputs.append(x)
            x = x @ layer.weights[:-1]
            x += layer.weights[-1]
            if layer is not self.layers[-1]:
                np.maximum(x, 0, out=x)
        error = error_of(x) / len(x)
        for layer, x in zip(self.layers[::-1], inputs[::-1], strict=True):
            gradient = np.vstack([x.T @ error, np.ones(len(x), np.float32) @ error])
            if layer is not self.layers[0]:
                error = error @ layer.weights[:-1].T
                error *= x > 0
            layer.update(gradient, self.steps, rate)

    def quantised(self) -> Array:
        flat = np.concatenate([layer.average.ravel() for layer in self.layers])
        return shorts(np.rint(flat * (1 << WEIGHT_BITS)), "the weights")


def fit_values(learner: Learner, pairs: Array, singles: Array, single: float, rate: float) -> None:
    """`single` is what the error of a single row counts for."""
    rows, count = np.vstack([pairs[:, :VALUE_ROW], pairs[:, VALUE_ROW:], singles]), len(pairs)
    targets = rows[:, TARGETS:FIRST_HEAD] * np.float32(1 / OUTPUT_ONE)
    knock = rows[:, FIRST_HEAD:] > 0
    one, other, alone = slice(count), slice(count, 2 * count), slice(2 * count, None)
    drawing = (rows[one, _DRAWING, None] > 0) & (rows[other, _DRAWING, None] > 0)

    def error_of(out: Array) -> Array:
        said = np.where(knock, out[:, HEADS:], out[:, :HEADS])
        error = (said - targets) * HEAD_WEIGHTS
        gap = (said[one, :1] - said[other, :1]) / WIDE_GAP
        apart = (error[one] - error[other]) * np.where(drawing, DRAWS, np.float32(1)) / (1 + gap**2)
        shared = (error[one] + error[other]) * (PAIR_MEAN / 2)
        error[one], error[other] = shared + apart, shared - apart
        error[alone] *= np.where(knock[alone], KNOCK, single)
        return np.hstack([error * ~knock, error * knock])

    learner.step(rows[:, :TARGETS] * np.float32(1 / ONE), error_of, rate)


def fit_beliefs(learner: Learner, rows: Array, rate: float) -> None:
    size, truths = CARD_SIZE, rows[:, TRUTHS : TRUTHS + BELIEF_HEADS]
    active = rows[:, SITUATION_SIZE:TRUTHS] + np.arange(len(rows))[:, None] * size
    counts = np.bincount(active.ravel(), minlength=len(rows) * size).reshape(-1, size)

    def error_of(out: Array) -> Array:
        error = np.zeros_like(out)
        chance = 0.5 + 0.5 * np.tanh(0.5 * out[:, :BELIEF_HEADS])
        error[:, :BELIEF_HEADS] = (chance - truths * np.float32(1 / SURE)) * (truths >= 0)
        return error

    situation = rows[:, :SITUATION_SIZE] * np.float32(1 / ONE)
    learner.step(np.hstack([counts, situation], dtype=np.float32), error_of, rate)
