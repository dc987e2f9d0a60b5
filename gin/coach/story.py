"""What decided a match: each player's choices, and the cards."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gin.coach.grades import FAULTS
from gin.coach.review import DEAL, HandReview
from gin.engine.seats import SEATS, Seat

_NOTABLE = 0.5  # a draw nearer than this to the average is neither lucky nor unlucky
Hands = Mapping[int, HandReview]  # by number


class Shares(NamedTuple):
    """A result in whole points, from one seat's side. The other three add up to it."""

    result: int
    mine: int  # what the seat's own choices cost it: 0 or less
    theirs: int  # what the opponent's choices gave it: 0 or more
    cards: int  # the rest


class Moment(NamedTuple):
    """A move that mattered."""

    number: int  # of its hand
    at: int  # its index there
    points: float  # what a decision cost its player, or what a draw was worth to them


def cost(hands: Iterable[HandReview], seat: Seat) -> int:
    """The points that the seat's choices lost, rounded hand by hand so that a table adds up."""
    return sum(round(sum(v.loss for v in hand.verdicts_of(seat))) for hand in hands)


def shares(hands: list[HandReview], seat: Seat) -> Shares | None:
    """Splits the result of finished hands by cause. None until both players' moves are graded."""
    if not hands or not all(hand.graded(each) for hand in hands for each in SEATS):
        return None
    result = sum(hand.result(seat) for hand in hands)
    mine, theirs = -cost(hands, seat), cost(hands, 1 - seat)
    return Shares(result, mine, theirs, result - mine - theirs)


def costliest(hands: Hands, seat: Seat, count: int) -> list[Moment]:
    """The seat's inaccuracies, mistakes and blunders that gave up most, the worst first."""
    found = [
        Moment(number, index, verdict.loss)
        for number, hand in hands.items()
        for index, verdict in hand.verdicts.items()
        if verdict.grade in FAULTS and hand.movers[index] == seat
    ]
    return sorted(found, key=lambda moment: -moment.points)[:count]


def luckiest_and_unluckiest(hands: Hands, seat: Seat) -> tuple[Moment | None, Moment | None]:
    """The luckiest card that the seat drew, and the unluckiest."""
    draws = [
        Moment(number, index, luck)
        for number, hand in hands.items()
        for index, luck in hand.luck[seat].items()
        if index != DEAL and abs(luck) >= _NOTABLE
    ]
    draws.sort(key=lambda moment: moment.points)
    return (
        draws[-1] if draws and draws[-1].points > 0 else None,
        draws[0] if draws and draws[0].points < 0 else None,
    )
