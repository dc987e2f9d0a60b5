"""What decided a match: each player's choices, and the cards."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gin.coach.grades import FAULTS
from gin.coach.principle_codes import Principle
from gin.coach.principles import favouring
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


def costliest(hands: Hands, seat: Seat, count: int | None = None) -> list[Moment]:
    """The seat's inaccuracies, mistakes and blunders that gave up most, the worst first."""
    found = [
        Moment(number, index, verdict.loss)
        for number, hand in hands.items()
        for index, verdict in hand.verdicts.items()
        if verdict.grade in FAULTS and hand.movers[index] == seat
    ]
    return sorted(found, key=lambda moment: -moment.points)[:count]


def to_work_on(hands: Hands, seat: Seat) -> tuple[Principle | None, Moment] | None:
    """The principle whose neglect cost the seat most, and the worst move that went against it.

    If no principle explains any fault, that is the worst fault alone. None if there was no fault.
    """
    faults, broken = costliest(hands, seat), dict[Principle, list[Moment]]()
    for moment in faults:
        if principle := _broken_by(hands[moment.number], moment.at):
            broken.setdefault(principle, []).append(moment)
    if not broken:
        return (None, faults[0]) if faults else None
    principle = max(broken, key=lambda each: sum(moment.points for moment in broken[each]))
    return principle, broken[principle][0]


def _broken_by(hand: HandReview, index: int) -> Principle | None:
    view = hand.view(index, hand.movers[index])
    return favouring(view, hand.verdicts[index].best, hand.hand.moves[index])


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
