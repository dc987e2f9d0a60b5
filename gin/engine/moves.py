"""Moves, and their text form."""

from typing import NamedTuple

from gin.engine.cards import NAMES, UNKNOWN, Card, names, parse_card, parse_cards
from gin.engine.errors import Malformed, quote
from gin.engine.melds import Melds


class Move(NamedTuple):
    kind: str  # pass, take, draw, discard, knock or big-gin
    card: Card = UNKNOWN  # the discard; for a draw, the card drawn if it is known
    melds: Melds | None = None  # what a knock shows; None asks for the default

    def __str__(self) -> str:
        card = [] if self.card == UNKNOWN else [NAMES[self.card]]
        return " ".join([self.kind, *card, *(names(meld, "-") for meld in self.melds or ())])


PASS, TAKE, DRAW, BIG_GIN = Move("pass"), Move("take"), Move("draw"), Move("big-gin")
_BARE = {move.kind: move for move in (PASS, TAKE, DRAW, BIG_GIN)}


def parse_move(text: object) -> Move:
    if not isinstance(text, str):
        raise Malformed(f'a move is text such as "discard 7H", not {quote(text)}')
    # Spaces around the dashes of a meld mean nothing.
    words = "-".join(part.strip() for part in text.split("-")).split()
    kind = words[0].lower() if words else ""
    if kind in _BARE and len(words) == 1:
        return _BARE[kind]
    if kind in ("draw", "discard", "knock") and len(words) == 2:
        return Move(kind, parse_card(words[1]))
    if kind == "knock" and len(words) > 2:
        return Move(kind, parse_card(words[1]), tuple(parse_cards(meld) for meld in words[2:]))
    raise Malformed(
        f"{quote(text)} is not a move; the moves are pass, take, draw, discard CARD, "
        "knock CARD and big-gin"
    )
