"""What is said of a day: its result, master's beside it, and the line to share."""

from typing import NamedTuple

from gin.profile import daily
from gin.profile.daily import Day
from gin.text import tr, trn
from gin.text.names import level_name

_DOTS = {"W": "●", "L": "○"}  # not emoji, which older tablets may lack


class Side(NamedTuple):
    outcome: str
    score: str


class DailyResult(NamedTuple):
    mine: Side
    master: Side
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
    """For a day with no result yet."""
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
    mine = Side(outcome(day), _score(day.score))
    if not day.master:
        waiting = tr("Master is playing your cards…")
        trouble = tr("Master could not be downloaded. Open this again when you are online.")
        return DailyResult(mine, Side(tr("Master"), "…"), trouble if failed else waiting)
    master = Side(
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
    """Under the daily's result."""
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
    """It names no card, nor how any hand ended."""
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
