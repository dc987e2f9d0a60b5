"""The daily deal: its game, and the log of each day's first try. docs/playing.md has its rules."""

import json
import re
from functools import lru_cache
from time import gmtime, localtime, strftime
from typing import Any, Literal, NamedTuple

from gin.bots import Level
from gin.engine.errors import GinError, Phrase
from gin.engine.fields import field
from gin.engine.match import Match
from gin.engine.record import Record
from gin.engine.rules import Rules
from gin.profile import meta as metas
from gin.store.declarations import Document, Format, Json, never

DAY_SECONDS = 24 * 3600
RULES = Rules(target=40, box_bonus=0, game_bonus=0, shutout_bonus=0)
LEVEL: Level = "intermediate"  # it plays by fixed rules, so it is the same for everyone
LONG_FLIGHT = 8 * 60  # minutes: a clock that moves this far forward may have skipped a whole date

State = Literal["new", "playing", "won", "lost"]


class Day(NamedTuple):
    """A day's first try. With no `id` there has been none, and the cards were seen elsewhere."""

    id: str = ""
    began: str = ""
    helped: bool = False
    hands: str = ""  # once it is over, a letter a hand: W won, L lost, - neither
    score: tuple[int, ...] = ()  # the player's, then the opponent's
    master: tuple[int, ...] = ()  # the same, with master in the player's seat
    utc_offset: int | None = None  # minutes, when it began; None from when days went by UTC

    @property
    def state(self) -> State:
        if self.score:
            return "won" if self.score[0] > self.score[1] else "lost"
        return "playing" if self.id else "new"


def day_at(seconds: float) -> str:
    """The date in the device's time zone."""
    return strftime("%Y-%m-%d", localtime(seconds))


def utc_offset(seconds: float) -> int:
    """How many minutes the device's clock is ahead of UTC."""
    return localtime(seconds).tm_gmtoff // 60


def utc_day(seconds: float) -> str:
    return strftime("%Y-%m-%d", gmtime(seconds))


def earliest_day(seconds: float) -> str:
    """The date in the westernmost time zone. No journey can bring back an earlier one."""
    return utc_day(seconds - DAY_SECONDS / 2)


def midnight(day: str) -> int:
    """When the day begins in UTC, in seconds. `datetime` would add to every visit's download."""
    year, month, number = map(int, day.split("-"))
    year, month = divmod(year * 12 + month - 3, 12)  # from March, so that a leap day comes last
    leaps = year // 4 - year // 100 + year // 400
    return (year * 365 + leaps + (153 * month + 2) // 5 + number - 719469) * DAY_SECONDS


@lru_cache(64)  # a streak asks for the same few days again and again
def shifted(day: str, days: int) -> str:
    return utc_day(midnight(day) + days * DAY_SECONDS)


def _seconds(time: str) -> int:
    """Seconds since 1970 of an ISO time in UTC, to the minute. 0 if it is not one."""
    found = re.match(r"(\d{4}-\d\d-\d\d)T(\d\d):(\d\d)", time)
    return midnight(found[1]) + int(found[2]) * 3600 + int(found[3]) * 60 if found else 0


def code_of(day: str) -> str:
    return f"daily-{day}"


def day_dealt(meta: metas.Meta) -> str:
    """The day whose cards a match has, however it was started. Empty for any other deal."""
    code = metas.deal_code(meta)
    return code[6:] if code.startswith("daily-") and _is_day(code[6:]) else ""


def _is_day(text: str) -> bool:
    return bool(re.fullmatch(r"2[0-9]{3}-(0[1-9]|1[0-2])-[0-3][0-9]", text))


def is_practice(meta: metas.Meta) -> bool:
    return meta.get("practice") is True


def dealt(day: str, so_far: Day, now: str) -> Record:
    """Deals the day's game: practice if it has a result, or the same try if its save was lost."""
    meta = metas.new_meta(level=LEVEL, deal=code_of(day), daily=day, date=now)
    if so_far.score:
        meta["practice"] = True
    elif so_far.id:
        meta |= {"id": so_far.id, "date": so_far.began}
    if so_far != Day():
        meta = metas.with_help(meta, "known-deal")
    return Record(Match.start(RULES).deal_from(code_of(day)), meta)


def spoiled(meta: metas.Meta, so_far: Day) -> bool:
    """Returns whether a try is helped, because its cards were seen in another match."""
    other_try = so_far.id not in ("", metas.text(meta, "id"))
    return (so_far.helped or other_try) and not metas.help_used(meta)


def try_of(record: Record) -> Day:
    """What the calendar keeps of a first try."""
    match, meta = record
    day = Day(metas.text(meta, "id"), metas.text(meta, "date"), bool(metas.help_used(meta)))
    if not match.over:
        return day
    hands = "".join(
        "-" if result.winner is None else "WL"[result.winner]
        for result in (hand.result for hand in match.hands)
    )
    return day._replace(hands=hands, score=match.standing.totals)


def joined(one: Day, other: Day) -> Day:
    """Merges two copies of a day. A result beats none, and of two tries the earlier counts."""
    if Day() in (one, other):
        return other if one == Day() else one
    first, second = sorted(
        (one, other), key=lambda d: (not d.score, not d.id, d.began, d.id, d.hands, d.score)
    )
    # Cards that were seen before a try make it one with help. Seen afterwards, they do not.
    seen = second.helped if second.id == first.id else second.began < first.began
    if second.id == first.id:
        offsets = (each.utc_offset for each in (one, other) if each.utc_offset is not None)
        first = first._replace(utc_offset=min(offsets, default=None))
    return first._replace(helped=first.helped or seen, master=max(first.master, second.master))


class Log:
    """The calendar of first tries. A day is parsed only on demand, to keep start-up fast."""

    def __init__(self, days: Json | None = None) -> None:
        self._days = days or {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log) and self._days == other._days

    def __getitem__(self, day: str) -> Day:
        """A missing or damaged day reads as one with no try."""
        data = self._days.get(day)
        if data is None:
            return Day()
        try:
            return Day(
                field(data, "id", str, ""),
                field(data, "began", str, ""),
                field(data, "helped", bool, False),
                field(data, "hands", str, ""),
                _score(field(data, "score", list, [])),
                _score(field(data, "master", list, [])),
                _offset(data.get("utc_offset")),
            )
        except GinError:
            return Day()

    @property
    def days(self) -> list[str]:
        return sorted(filter(_is_day, self._days))

    def to_json(self) -> Json:
        return {"days": dict(sorted(self._days.items()))}

    def noted(self, day: str, news: Day) -> "Log":
        """A calendar with `news` merged into that day, or this one if it adds nothing."""
        new = joined(self[day], news)
        return self if new == self[day] else Log(self._days | {day: _day_to_json(new)})

    def merged(self, other: "Log") -> "Log":
        both = self._days.keys() & other._days.keys()
        differing = (day for day in both if self._days[day] != other._days[day])
        news = {day: _day_to_json(joined(self[day], other[day])) for day in differing}
        return Log(self._days | other._days | news)

    def streak(self, now: float) -> int:
        """Days in a row with a finished first try, won or lost. Today's may be still to come."""
        today = day_at(now)
        later = (shifted(today, days) for days in (1, 2))  # played before a journey west
        return max(map(self.streak_on, (self.yesterday(now), today, *later)))

    def streak_on(self, day: str) -> int:
        """The streak as it stood once that day was finished. 0 if it was not."""
        count = 0
        while self._finished(day):
            count, before = count + 1, shifted(day, -1)
            if not self._finished(before):
                before = self._before(day, _seconds(self[day].began), self[day].utc_offset)
            day = before
        return count

    def yesterday(self, now: float) -> str:
        """The day that must have been finished for today's try to continue a streak."""
        return self._before(day_at(now), now, utc_offset(now))

    def _before(self, day: str, now: float, offset: int | None) -> str:
        """The day before `day`, or the one before that if moving the clock forward cost a date."""
        gap, earlier = shifted(day, -1), shifted(day, -2)
        last = self[earlier]
        old = last.utc_offset or 0
        if offset is None or offset <= old or not last.id or self._finished(gap):
            return gap
        flown = last.utc_offset is not None and offset - old >= LONG_FLIGHT
        next_by_old_clock = utc_day(now + old * 60) <= gap
        next_by_new_clock = utc_day(_seconds(last.began) + offset * 60) >= gap
        return earlier if flown or next_by_old_clock or next_by_new_clock else gap

    def _finished(self, day: str) -> bool:
        data = self._days.get(day)
        return isinstance(data, dict) and "score" in data


def _offset(value: object) -> int | None:
    return value if type(value) is int and abs(value) < 24 * 60 else None


def _score(values: list[Any]) -> tuple[int, ...]:
    return tuple(values) if list(map(type, values)) == [int, int] else ()


def _day_to_json(day: Day) -> Json:
    filled = {
        key: value for key, value in day._asdict().items() if value != Day._field_defaults[key]
    }
    return dict(json.loads(json.dumps(filled)))


CALENDAR = Document(
    "daily",
    Phrase("Calendar of daily deals"),
    Format("gin-daily", lambda data: Log(field(data, "days", dict)), Log.to_json),
    empty=Log(),
    merge=Log.merged,
    worth_keeping=never,  # a day with a result has a match in the history too
)
