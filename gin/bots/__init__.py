"""Bots: a view in, a move out."""

from gin.bots import simple
from gin.bots.thinking import Thinking, finish
from gin.engine.moves import Move
from gin.engine.view import View

LEVELS = ("beginner", "intermediate", "expert", "master")


def think(level: str, view: View) -> Thinking[Move]:
    yield
    return simple.choose(view)


def choose(level: str, view: View) -> Move:
    return finish(think(level, view))
