"""Converts weights and samples to 16-bit integers, and refuses those that numpy would wrap."""

from typing import Any

import numpy as np


def shorts(values: Any, what: str) -> Any:
    if values.size and not -(1 << 15) <= values.min() <= values.max() < 1 << 15:  # or is NaN
        raise OverflowError(f"{what} run from {values.min()} to {values.max()}, past 16 bits")
    return values.astype(np.int16)
