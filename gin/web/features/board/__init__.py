"""The analysis board: set up any hand, ask the coach about it, and play on from there."""

from gin.web.app import App
from gin.web.features.board.board import Board


def mount(app: App) -> Board:
    return Board(app)
