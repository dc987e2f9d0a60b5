"""Matches, finished or not."""

from functools import cache

from gin.engine.record import Record, write_record
from gin.profile.history import ENTRY, item_of
from gin.profile.matches import FINISHED
from tests.engine.deals import casual_match, match, rules

META = {"seat": 0, "level": "intermediate", "finished": "2026-12-01T10:00:00Z"}
read_entry, write_entry = ENTRY.load, ENTRY.dump


def row_of(record):
    return FINISHED.row(item_of(record))


def quick_win(name="a", **meta):
    """One knock for 64 ends it: 284 to 0 for seat 0."""
    return Record(match("take", "knock TS", under=rules(target=50)), META | {"id": name} | meta)


def playing(*moves, name="a", **meta):
    """The deal of `quick_win`, part played."""
    return Record(match(*moves, under=rules(target=50)), {"id": name, **meta})


def other_win(name="a", **meta):
    """The deal of `quick_win`, ended another way."""
    return playing("pass", "pass", "draw", "knock TS", name=name, **META | meta)


def nearly_won(name="test"):
    """As stored. Seat 0 is to discard, and a knock with the ten of spades wins 284 to 0."""
    return write_record(playing("take", name=name, seat=0, level="intermediate", deal="test"))


@cache
def _whole_match(preset, seed):
    return casual_match(rules(preset), seed)


def many(count):
    """Rows of full-length matches, at every level and under two rule sets."""
    levels = ["beginner", "intermediate", "expert", "master"]
    for n in range(count):
        played = _whole_match("oklahoma" if n % 3 == 0 else "classic", n % 23)
        when = f"2026-{1 + n * 12 // count:02}-01T00:00:00.{n:06}Z"
        yield row_of(Record(played, {"id": f"m{n}", "level": levels[n % 4], "finished": when}))
