"""The coach's part: what a player gave up, where two players parted, and who played better."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from gin.bots.thinking import Thinking
from gin.coach.analyst import Analyst
from gin.coach.grades import Verdict
from gin.coach.review import HandReview, hand_review
from gin.duplicate.hands import SEAT, replay
from gin.engine.match import Match
from gin.profile.contests import ContestEntry, ContestTerms

# The least gap, in points given up, that decides one hand. Chance grows with the root of the
# number of hands. `python -m tools.measure_duplicate` chooses it.
MARGIN = 6.5


class Parting(NamedTuple):
    """The first move at which two players differed, in a position that was the same for both."""

    move: int  # its index in the hand
    hands: tuple[HandReview, ...]
    verdicts: tuple[Verdict, ...]


def given_up(analyst: Analyst, match: Match) -> Thinking[float]:
    """The expected points that the player's moves lost in one hand."""
    review = hand_review(match, 0)
    yield from review.judge_all(analyst, SEAT)
    return round(sum(verdict.loss for verdict in review.verdicts_of(SEAT)), 1)


def losses(analyst: Analyst, terms: ContestTerms, entry: ContestEntry) -> Thinking[list[float]]:
    found = []
    for index, moves in enumerate(entry.moves):
        found.append((yield from given_up(analyst, replay(terms, index, moves))))
    return found


def parting(
    analyst: Analyst, terms: ContestTerms, entries: Sequence[ContestEntry], index: int
) -> Thinking[Parting | None]:
    """Finds and judges the first move of a hand on which two entries differ, if there is one."""
    hands = tuple(hand_review(replay(terms, index, entry.moves[index]), 0) for entry in entries)
    for at, moves in enumerate(zip(*(each.hand.moves for each in hands), strict=False)):
        if moves[0] != moves[1]:
            verdicts = []
            for hand, move in zip(hands, moves, strict=True):
                verdicts.append((yield from hand.judge(analyst, at, move)))
            return Parting(at, hands, tuple(verdicts))
    return None


def better_player(
    first: Sequence[float], second: Sequence[float], margin: float = MARGIN
) -> int | None:
    """Who played better, 0 or 1, given what each gave up in each hand. None if it is too close."""
    gap = round(sum(first) - sum(second), 1)
    return int(gap > 0) if abs(gap) > margin * sqrt(len(first)) else None
