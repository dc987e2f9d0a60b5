"""Makes a compiled player, with the arrays that it works in."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from gin.bots import position as at
from gin.bots.master import weights as weights_file
from gin.bots.master.memory import BUFFERS, HEADS, Memory
from gin.bots.master.weights import SHAPES
from tools.training import samples, vectors
from tools.training.players import Player, Style

Weights = Sequence[Any]  # whole numbers, for the belief network and the value network
SHIPPED = Path(weights_file.__file__).with_name(weights_file.FILE)


@cache
def shipped() -> Weights:
    return weights_file.decode(SHIPPED.read_bytes())


def integers(size: int) -> Any:
    """Stands for a list of integers in compiled code."""
    return np.zeros(size, np.int64)


def new_player(style: Style, weights: Weights, rows: int = 0, seed: int = 1) -> Player:
    """A compiled player with its buffers. `rows` is the room for samples of each kind."""
    runs: list[Any] = [
        vectors.new_run(values, *shape) for values, shape in zip(weights, SHAPES, strict=True)
    ]
    notes = samples.Notes(
        integers(rows * samples.VALUE_ROW),
        integers(rows * samples.VALUE_ROW),
        integers(rows * samples.CARDS_NOTED * samples.BELIEF_ROW),
        integers(samples.MAX_STEPS * samples.VALUE_ROW),
        integers(samples.MARKS),
        integers((samples.MAX_STEPS + 1) * HEADS),
        integers(samples.RANDOM + 1),
    )
    notes.state[samples.RANDOM] = seed
    return Player(style, integers(at.SIZE), Memory(*runs, *map(integers, BUFFERS)), notes)
