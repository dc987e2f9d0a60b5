"""The list of matches, newest first, a page at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gin.bots import LEVELS
from gin.coach.rating import rate
from gin.profile.grades import grades_in
from gin.profile.history import UNNAMED, Entry, Result
from gin.profile.statistics import Margin
from gin.text import phrase, tr, trn
from gin.text.names import end_reason, level_name, preset_name

PAGE = 20
_OUTCOMES: dict[Result, str] = {
    "won": phrase("Won {score}"),
    "lost": phrase("Lost {score}"),
    "void": phrase("No result {score}"),
    "unfinished": phrase("Unfinished {score}"),
}
_BUTTONS = (
    phrase("Review: {score} against {name}, {date}"),
    phrase("Export: {score} against {name}, {date}"),
)
# A review or an export would show cards that are still to be played.
_UNFINISHED_BUTTONS = (
    phrase("Continue: {score} against {name}, {date}"),
    phrase("Delete: {score} against {name}, {date}"),
)

Day = Callable[[str], str]  # an ISO time as a local date, or empty


class HistoryLine(NamedTuple):
    id: str
    result: Result
    outcome: str
    against: str
    details: list[str]
    buttons: tuple[str, str]  # their names for a screen reader
    level: str  # empty unless the opponent was one of the characters
    helped: bool


class HistoryPage(NamedTuple):
    lines: list[HistoryLine]
    place: str
    newer: bool
    older: bool


def present(entries: Sequence[Entry], start: int, day: Day) -> HistoryPage:
    """`start` counts from the newest."""
    shown, total = entries[::-1][start : start + PAGE], len(entries)
    end = start + len(shown)
    place = tr("{first:,}–{last:,} of {total:,}", first=start + 1, last=end, total=total)
    return HistoryPage([_line(entry, day) for entry in shown], place, start > 0, end < total)


def outcome(entry: Entry | Margin) -> str:
    """The result and the score. A stored entry may hold any text as its result."""
    return tr(_OUTCOMES.get(entry.result, _OUTCOMES["void"]), score=_score(entry))


def _score(entry: Entry | Margin) -> str:
    return f"{entry.my_total}–{entry.their_total}"


def opponent_of(entry: Entry) -> str:
    if entry.level in LEVELS:
        return level_name(entry.level)
    return tr("Opponent") if entry.opponent == UNNAMED else entry.opponent


def _line(entry: Entry, day: Day) -> HistoryLine:
    name, date = opponent_of(entry), day(entry.finished) or tr("Undated")
    preset, grades = preset_name(entry.preset), grades_in(entry)
    rating = rate(grades.hands) if grades else None
    rules = tr("{preset}, house rules", preset=preset) if entry.house_rules else preset
    details = [
        date,
        tr("Daily deal") if entry.daily else rules,
        trn("{count} hand", "{count} hands", entry.hands),
        tr("online") if entry.kind == "online" else "",
        end_reason(entry.ended),
        tr("played like {rating}", rating=rating.value) if rating and rating.reliable else "",
    ]
    facts = {"score": _score(entry), "name": name, "date": date}
    first, second = _UNFINISHED_BUTTONS if entry.result == "unfinished" else _BUTTONS
    return HistoryLine(
        entry.id,
        entry.result,
        tr("Won {score} by a claim", score=_score(entry)) if entry.claimed else outcome(entry),
        tr("against {name}", name=name),
        [detail for detail in details if detail],
        (tr(first, **facts), tr(second, **facts)),
        entry.level if entry.level in LEVELS else "",
        entry.helped,
    )
