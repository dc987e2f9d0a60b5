"""The bot as a character at the table: its portrait, and how it takes a result."""

from typing import Literal, NamedTuple

from gin.engine.integers import Seat
from gin.engine.showdown import Result
from gin.profile import meta as metas
from gin.profile.settings import Settings
from gin.text import phrase, tr

# When the player wins the hand, and when the character does.
_SAYINGS = {
    "gin": (phrase("Well played!"), phrase("Gin!")),
    "big-gin": (phrase("Well played!"), phrase("Big gin!")),
    "undercut": (phrase("You got me!"), phrase("Undercut!")),
}


class Reaction(NamedTuple):
    portrait: str = ""
    saying: str = ""


def character(meta: metas.Meta, settings: Settings) -> str:
    """Returns the opponent's portrait by name. Empty for a person, or if characters are off."""
    return metas.level(meta) if settings.characters else ""


def portrait(name: str, mood: Literal["pleased", "rueful"]) -> str:
    return f"{name}-{mood}" if name else ""


def reaction(name: str, result: Result, seat: Seat) -> Reaction:
    if not name or result.outcome not in _SAYINGS:
        return Reaction()
    pleased = result.winner != seat
    saying = tr(_SAYINGS[result.outcome][pleased])
    return Reaction(portrait(name, "pleased" if pleased else "rueful"), saying)
