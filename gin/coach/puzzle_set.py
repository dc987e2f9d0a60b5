"""The bundled puzzles, which `python -m tools.puzzles.mine` mines.

The file has a line for each, from easy to hard, with its kind, difficulty, answers and position:

    loose-take easy d 1/7C3D4D8DTDJDKD6HTSKS8C/t-KDd-4C

A position is the dealer's seat (the player's is 0), the ten cards dealt with the upcard, and the
moves: p pass, t take, d draw, - discard and k knock. Only the player's draws name a card.
"""

import re
from hashlib import sha256
from pkgutil import get_data
from typing import Literal, NamedTuple, get_args

from gin.engine.cards import BY_NAME, NAMES, UNKNOWN, names
from gin.engine.hand import Hand
from gin.engine.match import Match
from gin.engine.moves import DRAW, Move, MoveKind
from gin.engine.rules import Rules
from gin.engine.seats import SEATS
from gin.engine.view import HandView, View
from gin.profile.grades import Kind

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)
FILE = "puzzles.txt"
RULES, SEAT = Rules(), SEATS[0]

_SIGNS: dict[MoveKind, str] = {"pass": "p", "take": "t", "draw": "d", "discard": "-", "knock": "k"}
_KINDS = {sign: kind for kind, sign in _SIGNS.items()}
_MOVE = "([ptdk-])([A2-9TJQK][CDHS])?"


class Puzzle(NamedTuple):
    """A line of the file. Its position is read only when it is played."""

    kind: Kind
    grade: Grade
    answers: str
    position: str

    @property
    def id(self) -> str:
        """A digest of the position alone, so that progress survives a new set of puzzles."""
        return sha256(self.position.encode()).hexdigest()[:10]

    @property
    def match(self) -> Match:
        return read_position(self.position)

    @property
    def view(self) -> View:
        return View.of(self.match, SEAT)


def read_moves(text: str) -> list[Move]:
    return [
        Move(_KINDS[sign], BY_NAME.get(name, UNKNOWN)) for sign, name in re.findall(_MOVE, text)
    ]


def write_moves(moves: tuple[Move, ...]) -> str:
    return "".join(_SIGNS[m.kind] + ("" if m.card == UNKNOWN else NAMES[m.card]) for m in moves)


def read_position(position: str, rules: Rules = RULES) -> Match:
    """A puzzle's position as a match, in which every card that SEAT has not seen is unknown."""
    dealer, cards, played = position.split("/")
    *dealt, upcard = (BY_NAME[name] for name in re.findall("..", cards))
    moves, hidden = read_moves(played), [UNKNOWN] * 10
    hands = [*hidden, *dealt] if int(dealer) == SEAT else [*dealt, *hidden]
    deck = [*hands, upcard, *(move.card for move in moves if move.kind == "draw")]
    deck += [UNKNOWN] * (52 - len(deck))
    hand = Hand.deal(rules, SEATS[int(dealer)], tuple(deck))
    for move in moves:
        hand = hand.play(DRAW if move.kind == "draw" else move)
    return Match.start(rules)._replace(hands=(hand,))


def write_position(hand: HandView) -> str:
    """A view as a puzzle's position. Whichever seat the view has, it becomes SEAT."""
    dealer = SEAT if hand.table.dealer == hand.seat else 1 - SEAT
    return f"{dealer}/{names(hand.dealt, '')}{NAMES[hand.table.upcard]}/{write_moves(hand.moves)}"


def bundled() -> dict[str, Puzzle]:
    """The bundled puzzles by id, in the order of the file."""
    lines = (get_data(__package__, FILE) or b"").decode().splitlines()
    puzzles = (Puzzle._make(line.split()) for line in lines)
    return {puzzle.id: puzzle for puzzle in puzzles}
