"""What the review's pane shows, as values."""

from typing import NamedTuple

from gin.coach.grades import FAULTS
from gin.coach.review import HandReview
from gin.coach.story import Shares, shares
from gin.coach.walk import Walk
from gin.engine.moves import Move
from gin.text import tr
from gin.text.advice import signed
from gin.text.review import SIGNS, brief_move, grade_name

PENDING, NONE = "…", "–"
_LEAST_SPAN = 8  # of the graph, in points each way


class ListedMove(NamedTuple):
    """A move in the list."""

    text: str
    grade: str
    heard: str
    sign: str
    current: bool
    tab_stop: bool


class Graph(NamedTuple):
    """The graph of expected points. Coordinates are in percent, from the top left."""

    spots: list[tuple[float, float]]
    dots: list[tuple[float, float, str]]  # the mistakes, with their grades
    zero: float
    at: float
    name: str
    value: str
    note: str
    done: float


def hand_names(walk: Walk) -> dict[str, str]:
    return {
        str(number): tr(
            "Hand {number} ({result})", number=number, result=signed(h.result(walk.seat), 0)
        )
        if h.hand.finished
        else tr("Hand {number}", number=number)
        for number, h in walk.hands.items()
    }


def figures(walk: Walk, hands: list[HandReview]) -> dict[str, str]:
    """The points from each player's choices and from the cards, over the finished hands."""
    seat, scored = walk.seat, [hand for hand in hands if walk.is_open(hand)]
    texts = dict.fromkeys(Shares._fields, PENDING if scored else NONE)
    if parts := shares(scored, seat):
        texts = {name: signed(points, 0) for name, points in parts._asdict().items()}
    elif scored:
        texts["result"] = signed(sum(hand.result(seat) for hand in scored), 0)
    return texts


def moves(walk: Walk) -> list[ListedMove]:
    hand, listed = walk.hand, []
    stop = min(max(walk.step - 1, 0), len(hand.movers) - 1)
    for index, mover in enumerate(hand.movers):
        grade = verdict.grade if (verdict := hand.verdicts.get(index)) else ""
        text = brief_move(hand, index, mover == walk.seat or walk.open_cards)
        heard, sign = grade and grade_name(grade), SIGNS[grade] if grade in FAULTS else ""
        listed.append(ListedMove(text, grade, heard, sign, index == walk.index, index == stop))
    return listed


def shown(walk: Walk) -> dict[str, bool]:
    """Which of the pane's elements are shown, by id."""
    story, hidden = walk.on_story, walk.answer_hidden
    return {
        **dict.fromkeys(("review-story", "story-title", "review-resume"), story),
        **dict.fromkeys(("review-hand", "review-summary", "review-cards"), not story),
        "review-board": walk.may_analyse and not story and not walk.trying,
        **dict.fromkeys(("review-figures", "review-graph", "review-note"), not story),
        **dict.fromkeys(("review-previous", "review-next"), not story and not walk.trying),
        **dict.fromkeys(("review-why", "review-play-on"), not story and not hidden),
        "review-moves": not story,
        "review-cancel": walk.trying,
        "review-try": hidden and not walk.trying,
        "review-answer": hidden,
    }


def enabled(walk: Walk) -> dict[str, bool]:
    is_open = walk.is_open(walk.hand)
    return {
        "review-previous": bool(walk.beside(-1)),
        "review-next": bool(walk.beside(1)),
        "review-why": walk.explainable,
        "review-play-on": is_open and walk.step < walk.last_step,
        "review-fault": bool(walk.next_fault),
        "review-cards": is_open and not walk.trying and walk.side == walk.seat,
    }


def badges(walk: Walk) -> list[tuple[Move, str, str]]:
    """The moves to mark on the table, each with its sign and its grade."""
    hand, index, verdict = walk.hand, walk.step - 1, walk.verdict
    if not verdict:
        return []
    seated = walk.mover == walk.side
    if not seated and hand.positions[index].table.phase == "discard":
        return []  # their cards are not buttons
    played = [*([walk.attempt] if walk.attempt else []), (hand.hand.moves[index], verdict)]
    found = [(move, SIGNS.get(judged.grade, "✓"), judged.grade) for move, judged in played]
    if verdict.loss and not walk.answer_hidden and (seated or walk.open_cards):
        found.append((verdict.best, SIGNS["best"], "best"))
    return found


def graph(walk: Walk) -> Graph:
    curve, hand = walk.curve(), walk.hand
    top, bottom = max([_LEAST_SPAN, *curve.values()]), min([-_LEAST_SPAN, *curve.values()])
    zero = 100 * top / (top - bottom)
    spots = {
        step: (100 * step / walk.last_step, zero - 100 * points / (top - bottom))
        for step, points in curve.items()
    }
    faults = [step for step in walk.faults(hand) if step in spots]
    latest = max((step for step in curve if step <= walk.step), default=None)
    done, name = walk.progress([hand]), tr("Expected points")
    if walk.side != walk.seat:
        name = tr("Your own expected points")
    return Graph(
        list(spots.values()),
        [(*spots[step], hand.verdicts[step - 1].grade) for step in faults],
        zero,
        100 * walk.step / walk.last_step,
        tr("Result") if latest == walk.last_step else name,
        "" if latest is None else signed(curve[latest], int(latest != walk.last_step)),
        _note(walk, done),
        done,
    )


def _note(walk: Walk, done: float) -> str:
    if done < 1 and walk.hand.graded(walk.seat):
        return tr("Weighing luck {percent}%", percent=int(100 * done))
    if done < 1:
        return tr("Grading {percent}%", percent=int(100 * done))
    if walk.index is None:
        return ""
    return tr("Move {number} of {total}", number=walk.step, total=walk.last_step - 1)
