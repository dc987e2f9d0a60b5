"""The player's rating among the levels, and their leaks, from the latest graded matches."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from gin.coach import form
from gin.coach.rating import Rating, value_of
from gin.coach.scale import COACH, LEVEL_LOSSES
from gin.profile.grades import Grades, Kind, counted, is_due
from gin.profile.history import Entry
from gin.text import number, phrase, tr, trn
from gin.text.leaks import leak_advice, leak_name
from gin.text.names import level_name
from gin.web.features.stats.history_model import Day, opponent_of

RATED = 20  # the latest matches that count
_CHARTED = 40
_EXAMPLES = 3
_FEWEST = 3  # matches for a rating: one steady match would pass its test, and flatter
_SETTLED = 5  # matches, short of which a rating is called a first estimate
_TRENDS = {
    "better": phrase("Improving: from {before:.1f} to {after:.1f}"),
    "worse": phrase("Getting worse: from {before:.1f} to {after:.1f}"),
}

GradedMatches = Sequence[tuple[Entry, Grades]]  # oldest first


class ScaleMark(NamedTuple):
    """A bot's place on the rating scale, or with no `level` the player's. Places are 0 to 100."""

    level: str
    name: str
    value: int
    at: float
    low: float
    high: float


class LeakExample(NamedTuple):
    match_id: str
    place: str  # the hand's number and the move's, as the review takes them
    where: str
    detail: str


class LeakRow(NamedTuple):
    kind: Kind
    texts: dict[str, str]
    size: float  # against the largest
    direction: str  # better, worse, or empty
    examples: list[LeakExample]


class RatingChart(NamedTuple):
    texts: dict[str, str]
    points: list[tuple[float, float]]  # from 0 to 100, rightwards and downwards


class RatingModel(NamedTuple):
    waiting: str  # how many matches are still to be graded, if any
    headline: dict[str, str]  # empty if there is no rating yet
    ladder: list[ScaleMark]  # the highest first
    leaks: list[LeakRow]
    chart: RatingChart | None


def present(entries: Sequence[Entry], day: Day) -> RatingModel:
    due = sum(is_due(entry, COACH) for entry in entries)
    waiting = trn("Grading {count:,} match…", "Grading {count:,} matches…", due) if due else ""
    graded = list(islice(counted(entries), RATED + _CHARTED - 1))[::-1]
    matches = [grades for _, grades in graded]
    rating, leaks = _rating(matches), _leaks(graded[-RATED:], day)
    if not rating:
        return RatingModel(waiting, {}, _ladder(None), leaks, None)
    headline = _headline(rating, len(matches[-RATED:]))
    return RatingModel(waiting, headline, _ladder(rating), leaks, _chart(matches))


def _rating(matches: list[Grades]) -> Rating | None:
    """The rating after these matches. None until it rests on enough play."""
    rating = form.rating_of(matches[-RATED:])
    return rating if rating and rating.reliable and len(matches) >= _FEWEST else None


def _headline(rating: Rating, matches: int) -> dict[str, str]:
    basis = trn("From {count} match", "From your last {count} matches", matches)
    if matches < _SETTLED:
        basis = trn(
            "A first estimate, from {count} match",
            "A first estimate, from {count} matches",
            matches,
        )
    return {
        "value": str(rating.value),
        "margin": tr("give or take {margin}", margin=rating.margin),
        "basis": basis,
        "meaning": tr(
            "Your decisions lose {loss:.2f} points each, on average. "
            "Such play wins about {share:.0%} of matches against Expert.",
            loss=rating.loss,
            share=rating.share,
        ),
    }


def _ladder(rating: Rating | None) -> list[ScaleMark]:
    marks = [(level, level_name(level), value_of(loss), 0) for level, loss in LEVEL_LOSSES.items()]
    marks += [("", tr("You"), rating.value, rating.margin)] if rating else []
    bottom, top = max(0, min(mark[2] for mark in marks) - 300), value_of(0)

    def place(value: int) -> float:
        return round(100 * min(1, max(0, (value - bottom) / (top - bottom))), 1)

    placed = (
        ScaleMark(level, name, value, place(value), place(value - margin), place(value + margin))
        for level, name, value, margin in marks
    )
    return sorted(placed, key=lambda mark: -mark.value)


def _leaks(graded: GradedMatches, day: Day) -> list[LeakRow]:
    leaks, lines = form.leaks_of([grades for _, grades in graded]), []
    for kind, points, change in leaks:
        trend, direction = tr("No clear trend"), ""
        if change:
            before, after = change
            direction = "better" if after < before else "worse"
            trend = tr(_TRENDS[direction], before=before, after=after)
        texts = {
            "name": leak_name(kind),
            "points": number(points, ".1f"),
            "heard": tr("points a hand"),
            "trend": trend,
            "advice": leak_advice(kind),
        }
        examples = _examples(graded, kind, day)
        lines.append(LeakRow(kind, texts, points / leaks[0].points, direction, examples))
    return lines


def _examples(graded: GradedMatches, kind: Kind, day: Day) -> list[LeakExample]:
    """The worst mistakes of a kind, one from each match first so that no match fills the list."""
    found = []
    for entry, grades in reversed(graded):
        worst = sorted((m for m in grades.mistakes if m.kind == kind), key=lambda m: -m.loss)
        found += [(rank, mistake, entry) for rank, mistake in enumerate(worst)]
    found.sort(key=lambda each: (each[0], -each[1].loss))
    return [
        LeakExample(
            entry.id,
            f"{mistake.hand} {mistake.move}",
            tr("Hand {number} against {name}", number=mistake.hand, name=opponent_of(entry)),
            tr(
                "{points:.1f} points · {date}",
                points=mistake.loss,
                date=day(entry.finished) or tr("Undated"),
            ),
        )
        for _, mistake, entry in found[:_EXAMPLES]
    ]


def _chart(matches: list[Grades]) -> RatingChart | None:
    """The rating as it stood after each match."""
    ends = range(max(1, len(matches) - _CHARTED + 1), len(matches) + 1)
    ratings = (_rating(matches[:end]) for end in ends)
    values = [rating.value for rating in ratings if rating]
    if len(values) < _SETTLED:
        return None
    low, high = max(0, min(values) - 50) // 100 * 100, (max(values) + 149) // 100 * 100
    summary = tr("From {first} to {last}", first=values[0], last=values[-1])
    points = [
        (100 * place / (len(values) - 1), 100 * (high - value) / (high - low))
        for place, value in enumerate(values)
    ]
    return RatingChart({"low": str(low), "high": str(high), "summary": summary}, points)
