"""Plays the compiled bots against each other, and has the coach grade them as the page would."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from gin.arena.tally import deal_code
from gin.bots.thinking import finish
from gin.coach.analyst import Analyst
from gin.coach.grading import grades_of
from gin.coach.review import hand_reviews
from gin.engine.match import Match
from gin.engine.rules import PRESETS
from gin.engine.seats import SEATS
from gin.profile.grades import Grades
from tools.training.duel import play_match
from tools.training.entrants import ENTRANTS, Entrant
from tools.training.seats import SHIPPED, new_player, shipped
from tools.training.shortcut import compiled_search


class Played(NamedTuple):
    """A player's matches. It has seat 0 in the even ones, and seat 1 in the odd ones."""

    matches: list[Match]

    @property
    def share(self) -> float:
        won = (match.winner == number % 2 for number, match in enumerate(self.matches))
        return sum(won) / len(self.matches)

    def graded(self) -> list[Grades]:
        found = []
        with compiled_search():
            for number, match in enumerate(self.matches):
                hands, seat = hand_reviews(match), SEATS[number % 2]
                for hand in hands:
                    finish(hand.judge_all(Analyst(), seat))
                found.append(grades_of(hands, seat, {}))
        return found


def play(player: Entrant, opponents: Sequence[str], seed: str, count: int) -> Played:
    """Under `classic` rules, on mirrored deals, against each opponent in turn."""
    mine, matches = new_player(player.style, shipped()), []
    theirs = [(ENTRANTS[name], new_player(ENTRANTS[name].style, shipped())) for name in opponents]
    for number in range(count):
        (opponent, seat), way = theirs[number // 2 % len(theirs)], -1 if number % 2 else 1
        entrants, seats = [player, opponent][::way], [mine, seat][::way]
        matches.append(play_match(entrants, seats, PRESETS["classic"], deal_code(seed, number)))
    return Played(matches)


def coach_name() -> str:
    return sha256(SHIPPED.read_bytes()).hexdigest()[:8]
