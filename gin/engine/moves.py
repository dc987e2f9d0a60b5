"""Moves, and their text form."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeVar

from gin.engine.cards import ALL_CARDS, BY_NAME, NAMES, NARROW, UNKNOWN, Card, distinct, names
from gin.engine.errors import GinError, Malformed, Phrase, quote
from gin.engine.melds import Melds

MoveKind = Literal["pass", "take", "draw", "discard", "knock", "big-gin"]


class Move(NamedTuple):
    kind: MoveKind
    card: Card = UNKNOWN  # the discard; for a draw, the card drawn if it is known
    melds: Melds | None = None  # what a knock shows; None asks for the default

    def __str__(self) -> str:
        head = self.kind if self.card == UNKNOWN else f"{self.kind} {NAMES[self.card]}"
        return " ".join([head, *(names(meld, "-") for meld in self.melds)]) if self.melds else head


PASS, TAKE, DRAW, BIG_GIN = Move("pass"), Move("take"), Move("draw"), Move("big-gin")
DISCARDS = tuple(Move("discard", card) for card in ALL_CARDS)
_WITH_CARD: dict[str, MoveKind] = {"draw": "draw", "discard": "discard", "knock": "knock"}
_BARE: dict[str, Move] = {move.kind: move for move in (PASS, TAKE, DRAW, BIG_GIN)}
_NO_JOINS = str.maketrans("", "", "-_ \t\r\n")

T = TypeVar("T")


def parse_move(text: object) -> Move:
    if not isinstance(text, str):
        raise Malformed('a move is text such as "discard 7H", not {value}', value=quote(text))
    plain = (text if text.isascii() else text.translate(NARROW)).strip().removesuffix(".")
    kind, rest = [*plain.replace(":", " ", 1).split(None, 1), "", ""][:2]
    kind = kind.lower()
    if kind.startswith("big") and plain.lower().translate(_NO_JOINS) == "biggin":
        return BIG_GIN
    if kind in _BARE and not rest:
        return _BARE[kind]
    if kind in _WITH_CARD and (groups := _groups(rest)):
        (card,), *melds = groups
        if kind == "knock" or not melds:
            return Move(_WITH_CARD[kind], card, tuple(map(distinct, melds)) or None)
    raise Malformed(
        "{text} is not a move; the moves are pass, take, draw, discard CARD, "
        "knock CARD and big-gin",
        text=quote(text),
    )


def play_all(state: T, play: Callable[[T, Move], T], moves: Iterable[object]) -> T:
    """Plays moves given as text. An error says which move was wrong."""
    for number, text in enumerate(moves, 1):
        try:
            state = play(state, parse_move(text))
        except GinError as error:
            placed = Phrase(
                "move {number} ({move}): {cause}", number=number, move=quote(text), cause=error
            )
            raise error.of(placed) from None
    return state


def _groups(text: str) -> list[list[Card]]:
    """The cards after a move's verb, in groups: its own card alone, and then each meld."""
    try:
        groups = [[BY_NAME[name] for name in word.split("-")] for word in text.split()]
        if groups and len(groups[0]) == 1 and all(len(meld) > 2 for meld in groups[1:]):
            return groups
    except KeyError:
        pass
    from gin.engine.spelling import read_groups  # its patterns take time to compile

    return read_groups(text)
