"""The moves of a reviewed hand in the past tense, and their grades."""

from typing import NamedTuple

from gin.coach.grades import Verdict
from gin.coach.review import HandReview
from gin.engine.cards import UNKNOWN, label
from gin.engine.moves import MoveKind
from gin.text import phrase, tr
from gin.text.advice import signed

SIGNS = {"best": "★", "good": "✓", "inaccuracy": "?!", "mistake": "?", "blunder": "??"}
_GRADES = {
    "forced": phrase("Forced"),
    "best": phrase("Best"),
    "good": phrase("Good"),
    "inaccuracy": phrase("Inaccuracy"),
    "mistake": phrase("Mistake"),
    "blunder": phrase("Blunder"),
}


class _Told(NamedTuple):
    mine: str
    theirs: str
    brief: str  # beside the player's name, in a list


_UNSEEN_DRAW = _Told(
    phrase("You drew from the stock"), phrase("{name} drew from the stock"), phrase("drew")
)
_DEEDS: dict[MoveKind, _Told] = {
    "draw": _Told(
        phrase("You drew the {card}"), phrase("{name} drew the {card}"), phrase("drew {card}")
    ),
    "take": _Told(
        phrase("You took the {card}"), phrase("{name} took the {card}"), phrase("took {card}")
    ),
    "pass": _Told(
        phrase("You passed the {card}"), phrase("{name} passed the {card}"), phrase("passed {card}")
    ),
    "discard": _Told(
        phrase("You discarded the {card}"),
        phrase("{name} discarded the {card}"),
        phrase("discarded {card}"),
    ),
    "knock": _Told(
        phrase("You knocked, discarding the {card}"),
        phrase("{name} knocked, discarding the {card}"),
        phrase("knocked, {card}"),
    ),
    "big-gin": _Told(
        phrase("You made big gin"), phrase("{name} made big gin"), phrase("made big gin")
    ),
}


def _told(hand: HandReview, index: int, sees_draw: bool) -> tuple[_Told, str]:
    kind, card = hand.hand.moves[index].kind, hand.card_of(index)
    if kind == "draw" and not sees_draw:
        return _UNSEEN_DRAW, ""
    return _DEEDS[kind], "" if card == UNKNOWN else label(card)


def deed(hand: HandReview, index: int, name: str, sees_draw: bool) -> str:
    """A move in the past tense. `name` is the opponent's if the move was theirs, or else empty."""
    told, card = _told(hand, index, sees_draw)
    return tr(told.theirs if name else told.mine, name=name, card=card)


def brief_deed(hand: HandReview, index: int, sees_draw: bool) -> str:
    told, card = _told(hand, index, sees_draw)
    return tr(told.brief, card=card)


def grade_name(grade: str) -> str:
    return tr(_GRADES[grade])


def badge(verdict: Verdict) -> str:
    name = grade_name(verdict.grade)
    return name if verdict.grade in ("best", "forced") else f"{name} {signed(-verdict.loss)}"
