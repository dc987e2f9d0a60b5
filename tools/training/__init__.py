"""Trains master by self-play, and measures bots in compiled form. Needs numba."""

import os

# Before numpy loads: threads inside a matrix product would only slow it and reorder its sums.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
