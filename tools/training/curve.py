"""Plots the learning curve."""

from collections.abc import Sequence
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure


def plot(curve: Sequence[tuple[int, float, float]], path: Path) -> None:
    hands, shares, points = zip(*curve, strict=True)
    figure = Figure(figsize=(8, 3), layout="constrained")
    panels = {"Matches won (%)": [100 * share for share in shares], "Points a hand": points}
    for axes, (title, values) in zip(figure.subplots(1, 2), panels.items(), strict=True):
        axes.semilogx(hands, values, marker=".", color="#1b6b43")
        axes.set(title=f"{title} against simple", xlabel="Hands of training")
        axes.grid(alpha=0.3)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "gin"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})
