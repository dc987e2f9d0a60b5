"""The course's positions, which `python -m tools.course` finds. See docs/getting-better.md."""

from hashlib import sha256
from pkgutil import get_data
from typing import NamedTuple

from gin.coach.chapters import CHAPTERS, Chapter, taught_by
from gin.coach.principle_codes import Principle
from gin.coach.principles import count
from gin.coach.puzzle_set import RULES, SEAT, read_moves, read_position
from gin.engine.cards import Card
from gin.engine.match import Match
from gin.engine.moves import Move
from gin.engine.rules import PRESETS
from gin.engine.scoring import Game, Standing
from gin.engine.view import View

FILE = "course.txt"
_USUAL_WIN = 20  # points, from which the number of hands won is made up


class Exercise(NamedTuple):
    """A line of the file. Its moves and position are written as a puzzle's are."""

    chapter: Chapter
    tempting: str  # the wrong move that the position is about
    position: str
    scores: str = "0-0"  # the player's first

    @property
    def id(self) -> str:
        return sha256(self.position.encode()).hexdigest()[:10]

    @property
    def trap(self) -> Move:
        return read_moves(self.tempting)[0]

    @property
    def match(self) -> Match:
        rules = PRESETS["oklahoma"] if self.chapter == "oklahoma" else RULES
        scores = tuple(map(int, self.scores.split("-")))
        won = tuple(score // _USUAL_WIN for score in scores)
        standing = Standing((Game(scores, won),), won)
        return read_position(self.position, rules)._replace(standing=standing)

    @property
    def view(self) -> View:
        return View.of(self.match, SEAT)


def exercises() -> dict[Chapter, list[Exercise]]:
    """Each chapter's positions. The first is its worked example."""
    lines = (get_data(__package__, FILE) or b"").decode().splitlines()
    every = [Exercise._make(line.split()) for line in lines]
    return {chapter: [each for each in every if each.chapter == chapter] for chapter in CHAPTERS}


def discard_points(view: View, card: Card, chapter: Chapter) -> dict[Principle, int]:
    """What each principle that has been taught so far adds to a discard's score."""
    counted = count(view, card)
    return {each: counted[each].points for each in taught_by(chapter) if each in counted}
