"""What a hint shows."""

from gin.coach.hint import Hint
from gin.text import tr
from gin.text.advice import advice
from gin.text.hint import headline, sequel
from gin.text.principles import principle_name, principle_rule


def texts(hint: Hint) -> dict[str, str]:
    """Returns the hint's texts by `data-text` name. The move is apart, to be shown in bold."""
    best, principle = advice(hint.hand, hint.best), hint.principle
    return {
        "idea": principle_name(principle) if principle else tr("Hint"),
        "best": best,
        "why": f"{headline(hint).removeprefix(best)} {sequel(hint)}".rstrip(),
        "rule": principle_rule(principle) if principle else "",
    }


def starred_button(hint: Hint) -> str:
    """The id of Knock or Discard, if the player has that choice to make as well."""
    choice = any(move.kind == "knock" for move in hint.losses) and hint.best.kind != "big-gin"
    return hint.best.kind if choice else ""
