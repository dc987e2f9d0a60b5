"""What a tournament counts, and the figures that follow from it."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from gin.engine.match import Match
from gin.engine.seats import Seat

Z95 = 1.96


class HandScore(NamedTuple):
    """How a finished hand ended."""

    outcome: str
    side: int | None  # that scored
    points: int


class Outcome(NamedTuple):
    """The result of one match. Side 0 is A and side 1 is B, whichever seat each had."""

    winner: int
    hands: int
    lead: int  # A's points from hands, less B's
    seconds: tuple[float, ...] = (0.0, 0.0)
    moves: tuple[int, ...] = (0, 0)
    forfeit: str = ""  # why the loser forfeited
    endings: tuple[HandScore, ...] = ()
    record: str = ""  # if the plan keeps them


def lead_of(match: Match, seat: Seat) -> int:
    return sum(hand.result.points_for(seat) for hand in match.hands)


def endings_of(match: Match, a_seat: Seat) -> tuple[HandScore, ...]:
    results = (hand.result for hand in match.hands if hand.finished)
    return tuple(
        HandScore(r.outcome, int(r.winner != a_seat) if r.points else None, r.points)
        for r in results
    )


def deal_code(seed: str, number: int) -> str:
    """A match's deal code. Matches 2n and 2n + 1 share one, and are played from opposite seats."""
    return f"{seed}/{number // 2}"


class ArenaTally(NamedTuple):
    """A tournament's figures, from side A's point of view."""

    outcomes: Sequence[Outcome]  # in the order of their numbers

    @property
    def wins(self) -> int:
        return sum(outcome.winner == 0 for outcome in self.outcomes)

    @property
    def share(self) -> float:
        return self.wins / len(self.outcomes)

    @property
    def hands(self) -> int:
        return sum(outcome.hands for outcome in self.outcomes)

    @property
    def points_a_hand(self) -> float:
        return sum(outcome.lead for outcome in self.outcomes) / max(1, self.hands)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for A's share.

        Mirrored matches are not independent, so the sample size is the one that would give the
        variance seen between pairs. With few pairs that is too noisy to shrink the interval by.
        """
        size, share = float(len(self.outcomes)), self.share
        won = [outcome.winner == 0 for outcome in self.outcomes]
        pairs = [(a + b) / 2 for a, b in zip(won[::2], won[1::2], strict=False)]
        spread = sum((pair - share) ** 2 for pair in pairs)
        if spread and len(pairs) > 1:
            effective = share * (1 - share) * len(pairs) * (len(pairs) - 1) / spread
            size = effective if len(pairs) >= 100 else min(size, effective)
        extra = Z95**2 / size
        centre = (share + extra / 2) / (1 + extra)
        half = Z95 * sqrt(share * (1 - share) / size + extra / (4 * size)) / (1 + extra)
        return max(0.0, centre - half), min(1.0, centre + half)

    @property
    def scoreless(self) -> int:
        return sum(each.side is None for outcome in self.outcomes for each in outcome.endings)

    def scores(self, side: int, *outcomes: str) -> list[int]:
        """The points of each hand that the side won in one of these ways."""
        endings = (ending for outcome in self.outcomes for ending in outcome.endings)
        return [each.points for each in endings if each.side == side and each.outcome in outcomes]

    def seconds_a_move(self, side: int) -> float:
        moves = sum(outcome.moves[side] for outcome in self.outcomes)
        return sum(outcome.seconds[side] for outcome in self.outcomes) / max(1, moves)
