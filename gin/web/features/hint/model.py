"""What a hint shows: its sentences, and a badge for each move."""

from gin.coach.hint import Hint
from gin.engine.moves import Move
from gin.text.advice import advice, signed
from gin.text.hint import why


def texts(hint: Hint) -> dict[str, str]:
    return {"best": advice(hint.hand, hint.best), "why": why(hint)}


def badges(hint: Hint) -> list[tuple[Move, str, str]]:
    """Each move with its badge's text and kind. A card shows the first that is meant for it."""
    return [
        (move, "★", "best") if move == hint.best else (move, signed(-loss, int(loss < 10)), "")
        for move, loss in hint.losses.items()
    ]


def starred_button(hint: Hint) -> str:
    """The id of Knock or Discard, if the player has that choice to make as well."""
    choice = any(move.kind == "knock" for move in hint.losses) and hint.best.kind != "big-gin"
    return hint.best.kind if choice else ""
