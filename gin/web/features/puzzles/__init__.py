"""Puzzles: a dialog to choose them from, and each one on the real table."""

from gin.web.app import App
from gin.web.features.puzzles.controls import Puzzles


def mount(app: App) -> Puzzles:
    return Puzzles(app)
