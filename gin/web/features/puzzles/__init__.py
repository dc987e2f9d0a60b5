"""Puzzles: a dialog to choose them from, and each one on the real table."""

from gin.web.app import App
from gin.web.features.puzzles.controls import PuzzleControls


def mount(app: App) -> PuzzleControls:
    return PuzzleControls(app)
