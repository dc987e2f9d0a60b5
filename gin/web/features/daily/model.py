"""What the daily deal's dialog shows: the result, master's, the line to share and the calendar."""

from typing import Literal, NamedTuple

from gin.profile import daily
from gin.profile.daily import Day, Log
from gin.text import phrase, tr, trn
from gin.text.names import level_name

_DOTS = {"W": "●", "L": "○"}  # not emoji, which older tablets may lack


class DailyScore(NamedTuple):
    outcome: str
    score: str


class DailyResult(NamedTuple):
    mine: DailyScore
    master: DailyScore
    verdict: str


def _score(score: tuple[int, ...]) -> str:
    return f"{score[0]}–{score[1]}"


def _lead(score: tuple[int, ...]) -> int:
    return score[0] - score[1]


def outcome(day: Day) -> str:
    if day.state == "won":
        return tr("You won, with help") if day.helped else tr("You won")
    return tr("You lost, with help") if day.helped else tr("You lost")


def invitation(day: Day) -> str:
    """The text for a day that has no result yet."""
    if day.helped and not day.id:
        return tr("You have seen these cards already, so today’s try will be marked “with help”.")
    if day.id:
        return tr("Your first try is under way.")
    return tr(
        "The same cards for everyone: first to {target} points against {name}, in about five "
        "minutes. Your first try counts.",
        target=daily.RULES.target,
        name=level_name(daily.LEVEL),
    )


def result(day: Day, failed: bool) -> DailyResult:
    mine = DailyScore(outcome(day), _score(day.score))
    if not day.master:
        waiting = tr("Master is playing your cards…")
        trouble = tr("Master could not be downloaded. Open this again when you are online.")
        return DailyResult(mine, DailyScore(tr("Master"), "…"), trouble if failed else waiting)
    master = DailyScore(
        tr("Master won") if _lead(day.master) > 0 else tr("Master lost"), _score(day.master)
    )
    ahead = _lead(day.score) - _lead(day.master)
    if ahead > 0:
        verdict = trn(
            "You did {count} point better than Master, with the same cards and opponent.",
            "You did {count} points better than Master, with the same cards and opponent.",
            ahead,
        )
    elif ahead < 0:
        verdict = trn(
            "Master did {count} point better, with the same cards and opponent.",
            "Master did {count} points better, with the same cards and opponent.",
            -ahead,
        )
    else:
        verdict = tr("You did as well as Master, with the same cards and opponent.")
    return DailyResult(mine, master, verdict)


def at_table(day: Day, failed: bool) -> str:
    """The line about master that stands under the result on the table."""
    if not day.master:
        return "" if failed or not day.score else tr("Master is playing your cards…")
    if _lead(day.master) > 0:
        return tr("With your cards, Master won {score}", score=_score(day.master))
    return tr("With your cards, Master lost {score}", score=_score(day.master))


def next_deal(seconds: float) -> str:
    tomorrow = daily.midnight(daily.shifted(daily.day_at(seconds), 1))
    hours = round((tomorrow - 60 * daily.utc_offset(tomorrow) - seconds) / 3600)
    if not hours:
        return tr("The next deal comes within the hour.")
    return trn(
        "The next deal comes in about {count} hour.",
        "The next deal comes in about {count} hours.",
        hours,
    )


def share_line(date: str, day: Day, streak: int, url: str) -> str:
    """The line that Share copies. It names no card, nor how any hand ended."""
    facts = {"date": date, "score": _score(day.score)}
    if day.state == "won":
        head = tr("Gin Rummy daily {date}: won {score}", **facts)
    else:
        head = tr("Gin Rummy daily {date}: lost {score}", **facts)
    parts = [
        head,
        tr("with help") if day.helped else "",
        "".join(_DOTS.get(hand, "–") for hand in day.hands),
        trn("{count} day in a row", "{count} days in a row", streak) if streak > 1 else "",
        url,
    ]
    return " · ".join(filter(None, parts))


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


class CalendarCell(NamedTuple):
    number: int
    state: daily.State | Literal["future"]
    helped: bool
    today: bool
    heard: str


class Month(NamedTuple):
    title: str
    weeks: list[list[CalendarCell | None]]  # from Monday
    earlier: bool
    later: bool


class DailyCounts(NamedTuple):
    streak: int
    best: int
    played: int
    won: int


def counts(log: Log, now: float) -> DailyCounts:
    results = {day: result for day in log.days if (result := log[day]).score}
    ends = (day for day in results if daily.shifted(day, 1) not in results)
    best = max(map(log.streak_on, ends), default=0)
    won = sum(result.state == "won" for result in results.values())
    return DailyCounts(log.streak(now), best, len(results), won)


def month(log: Log, today: str, back: int) -> Month:
    """The calendar of the month that is `back` months before today's."""
    year, number = divmod(int(today[:4]) * 12 + int(today[5:7]) - 1 - back, 12)
    first = f"{year}-{number + 1:02}-01"
    days = [day for n in range(31) if (day := daily.shifted(first, n))[:7] == first[:7]]
    blanks = (daily.midnight(first) // daily.DAY_SECONDS + 3) % 7  # 1970 began on a Thursday
    cells = [*[None] * blanks, *(_cell(day, log[day], today) for day in days)]
    weeks = [cells[start : start + 7] for start in range(0, len(cells), 7)]
    earlier = any(day < first for day in log.days[:1])
    return Month(tr(_MONTHS[number], year=year), weeks, earlier, back > 0)


def _cell(date: str, day: Day, today: str) -> CalendarCell:
    heard = outcome(day) if day.score else tr("Not finished") if day.id else ""
    state = "future" if date > today and not day.id else day.state
    return CalendarCell(int(date[8:]), state, day.helped and bool(day.score), date == today, heard)
