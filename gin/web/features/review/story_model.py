"""What the review's summary shows: one thing to work on, and then the story of the match."""

from typing import NamedTuple

from gin.coach.grades import FAULTS
from gin.coach.grading import grades_of
from gin.coach.rating import rate
from gin.coach.story import Moment, costliest, luckiest_and_unluckiest, to_work_on
from gin.coach.walk import Walk
from gin.engine.seats import Seat
from gin.text import phrase, tr
from gin.text.advice import signed
from gin.text.principles import principle_name, principle_rule
from gin.text.review import badge, move_played
from gin.web.features.review.model import PENDING, figures

_DECISIONS = 3


class MoveLink(NamedTuple):
    """A button that opens the review at one move."""

    number: int
    step: int
    where: str
    what: str
    worth: str
    grade: str  # empty for a card's luck


class NextTime(NamedTuple):
    """The one thing to do differently, with the move that shows it."""

    text: str
    chapter: str = ""
    name: str = ""  # of that chapter
    moves: tuple[MoveLink, ...] = ()


class Story(NamedTuple):
    title: str
    resume: str
    done: float
    decisions: list[MoveLink]
    turns: list[MoveLink]  # the luckiest and unluckiest cards, and the opponent's worst decision
    total: dict[str, str]
    hands: dict[int, dict[str, str]]  # each hand's figures, by its number
    players: list[dict[str, object]]


def is_graded(walk: Walk) -> bool:
    return all(hand.graded(walk.seat) for hand in walk.hands.values())


def next_time(walk: Walk) -> NextTime:
    """Returns the advice once every move is graded, so that it cannot change as it is read."""
    if not is_graded(walk):
        return NextTime(tr("Still grading your moves…"))
    if not (found := to_work_on(walk.hands, walk.seat)):
        verdicts = (v for hand in walk.hands.values() for v in hand.verdicts_of(walk.seat))
        if all(verdict.grade == "forced" for verdict in verdicts):
            return NextTime(tr("You had nothing to decide."))
        return NextTime(tr("Play the same way. Every move was good or the best."))
    principle, moment = found
    moves = (_link(walk, "", phrase("Hand {number}"), moment),)
    if not principle:
        return NextTime(
            tr("You broke no rule of the course, but look again at this move."), moves=moves
        )
    return NextTime(principle_rule(principle), principle, principle_name(principle), moves)


def story(walk: Walk, opponent: str) -> Story:
    hands, seat = list(walk.hands.values()), walk.seat
    done, worst = walk.progress(hands), costliest(walk.hands, seat, _DECISIONS)
    resume = phrase("Back to hand {number}") if walk.step else phrase("Go through hand {number}")
    return Story(
        tr("The story of the match") if walk.match.over else tr("The match so far"),
        tr(resume, number=walk.number),
        done,
        [_link(walk, opponent, phrase("Hand {number}"), moment) for moment in worst],
        _turning_points(walk, opponent) if done == 1 else [],
        figures(walk, hands),
        {number: figures(walk, [hand]) for number, hand in walk.hands.items()},
        [_player(walk, seat, tr("You")), _player(walk, 1 - seat, opponent)],
    )


def _turning_points(walk: Walk, opponent: str) -> list[MoveLink]:
    lucky, unlucky = luckiest_and_unluckiest(walk.hands, walk.seat)
    cards = {
        phrase("Your luckiest card, hand {number}"): lucky,
        phrase("Your unluckiest card, hand {number}"): unlucky,
    }
    theirs = phrase("Their costliest decision, hand {number}")
    return [
        *(_link(walk, opponent, where, draw, luck=True) for where, draw in cards.items() if draw),
        *(_link(walk, opponent, theirs, each) for each in costliest(walk.hands, 1 - walk.seat, 1)),
    ]


def _link(walk: Walk, opponent: str, where: str, moment: Moment, luck: bool = False) -> MoveLink:
    number, index, points = moment
    hand = walk.hands[number]
    name, verdict = "" if hand.movers[index] == walk.seat else opponent, hand.verdicts[index]
    # A decision to draw was made before the card was seen, so it is told without the card.
    what = move_played(hand, index, name, sees_draw=luck)
    worth, grade = (signed(points), "") if luck else (badge(verdict), verdict.grade)
    return MoveLink(number, index + 1, tr(where, number=number), what, worth, grade)


def _player(walk: Walk, seat: Seat, name: str) -> dict[str, object]:
    hands = list(walk.hands.values())
    verdicts = [verdict for hand in hands for verdict in hand.verdicts_of(seat)]
    counts = {grade: sum(v.grade == grade for v in verdicts) for grade in FAULTS}
    rating = rate(grades_of(hands, seat, walk.meta).hands)
    value = margin = ""
    if walk.progress(hands) < 1 and not all(hand.graded(seat) for hand in hands):
        value = PENDING
    elif rating and rating.reliable:
        value, margin = str(rating.value), f"±{rating.margin}"
    return {"name": name, "rating": value, "margin": margin, **counts}
