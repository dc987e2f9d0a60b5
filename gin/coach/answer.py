"""Answers `gin.hint`: reads a view or a position, and works out its hint without pausing."""

from typing import Any

from gin.bots.master.evaluation import evaluate
from gin.bots.thinking import finish
from gin.coach.hint import Hint, hint_from
from gin.engine.moves import Move
from gin.engine.position_json import is_position, position_from_json
from gin.engine.view_json import view_to_move


def answer(question: dict[str, Any], against: Move | None) -> Hint:
    position = position_from_json(question) if is_position(question) else None
    view = position.view() if position else view_to_move(question)
    hint = hint_from(view, finish(evaluate(view, every_draw=False)), against)
    return hint._replace(assumed_limit=position.assumed_limit) if position else hint
