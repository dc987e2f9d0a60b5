"""One month of the calendar, and the counts above it."""

from typing import Literal, NamedTuple

from gin.profile import daily
from gin.profile.daily import Day, Log
from gin.text import phrase, tr
from gin.web.features.daily.model import outcome

_MONTHS = (
    phrase("January {year}"),
    phrase("February {year}"),
    phrase("March {year}"),
    phrase("April {year}"),
    phrase("May {year}"),
    phrase("June {year}"),
    phrase("July {year}"),
    phrase("August {year}"),
    phrase("September {year}"),
    phrase("October {year}"),
    phrase("November {year}"),
    phrase("December {year}"),
)


class Cell(NamedTuple):
    number: int
    state: daily.State | Literal["future"]
    helped: bool
    today: bool
    heard: str


class Month(NamedTuple):
    title: str
    weeks: list[list[Cell | None]]  # from Monday
    earlier: bool
    later: bool


class Counts(NamedTuple):
    streak: int
    best: int
    played: int
    won: int


def counts(log: Log, now: float) -> Counts:
    results = {day: result for day in log.days if (result := log[day]).score}
    ends = (day for day in results if daily.shifted(day, 1) not in results)
    best = max(map(log.streak_on, ends), default=0)
    won = sum(result.state == "won" for result in results.values())
    return Counts(log.streak(now), best, len(results), won)


def month(log: Log, today: str, back: int) -> Month:
    """`back` counts months before today's."""
    year, number = divmod(int(today[:4]) * 12 + int(today[5:7]) - 1 - back, 12)
    first = f"{year}-{number + 1:02}-01"
    days = [day for n in range(31) if (day := daily.shifted(first, n))[:7] == first[:7]]
    blanks = (daily.midnight(first) // daily.DAY_SECONDS + 3) % 7  # 1970 began on a Thursday
    cells = [*[None] * blanks, *(_cell(day, log[day], today) for day in days)]
    weeks = [cells[start : start + 7] for start in range(0, len(cells), 7)]
    earlier = any(day < first for day in log.days[:1])
    return Month(tr(_MONTHS[number], year=year), weeks, earlier, back > 0)


def _cell(date: str, day: Day, today: str) -> Cell:
    heard = outcome(day) if day.score else tr("Not finished") if day.id else ""
    state = "future" if date > today and not day.id else day.state
    return Cell(int(date[8:]), state, day.helped and bool(day.score), date == today, heard)
