"""A summary of the history in a few kilobytes, so that Home need not read every match."""

from typing import Any, NamedTuple

from gin.bots import LEVELS
from gin.engine.errors import Malformed
from gin.engine.fields import field
from gin.profile.history import ENTRY, Entry
from gin.profile.statistics import Margin, Overview, Totals
from gin.store.declarations import Document, Format, Json, cache

RECENT = 5


class Tally(NamedTuple):
    """The record against one level. Like the statistics, it counts every decided match."""

    won: int = 0
    lost: int = 0
    helped: int = 0  # of the wins
    standard: int = 0  # of the wins: unaided, and under a preset's own rules
    run: int = 0  # wins in a row, up to the latest match
    run_helped: int = 0
    recent: str = ""  # W or L for the latest matches that say how good the player is

    @property
    def played(self) -> int:
        return self.won + self.lost

    def after(self, entry: Entry) -> "Tally":
        won = entry.result == "won"
        helped = won and entry.helped
        mark = "" if helped or entry.house_rules else "W" if won else "L"
        return Tally(
            self.won + won,
            self.lost + (not won),
            self.helped + helped,
            self.standard + (mark == "W"),
            self.run + 1 if won else 0,
            self.run_helped + helped if won else 0,
            (self.recent + mark)[-RECENT:],
        )


class Summary(NamedTuple):
    records: dict[str, Tally]  # for every level
    margins: dict[str, int]  # the widest win, by "LEVEL PRESET", since bonuses differ
    last: Entry | None = None  # the latest match, of any kind
    widest: bool = False  # whether that one beat an earlier margin
    overview: Overview | None = None  # None until it has been worked out

    @staticmethod
    def empty() -> "Summary":
        return Summary(dict.fromkeys(LEVELS, Tally()), {})

    def after(self, entry: Entry) -> "Summary":
        """Returns the summary with one more match, which ended after all the others."""
        records, margins, widest = self.records, self.margins, False
        if entry.level in records and entry.result != "void":
            records = records | {entry.level: records[entry.level].after(entry)}
            if entry.result == "won" and not entry.house_rules:
                key, margin = f"{entry.level} {entry.preset}", entry.my_total - entry.their_total
                if margin > margins.get(key, 0):
                    margins, widest = margins | {key: margin}, key in margins
        return Summary(
            records, margins, entry, widest, self.overview and self.overview.after(entry)
        )


def _write(summary: Summary | None) -> Json:
    assert summary
    records = {level: tally._asdict() for level, tally in summary.records.items()}
    last = ENTRY.dump(summary.last) if summary.last else ""
    return summary._asdict() | {"records": records, "last": last}


def _read(data: Json) -> Summary | None:
    records, margins = field(data, "records", dict), field(data, "margins", dict)
    last, overview = field(data, "last", str), field(data, "overview", list, [])
    return Summary(
        {level: _tally(field(records, level, dict)) for level in LEVELS},
        {key: field(margins, key, int) for key in margins},
        ENTRY.load(last) if last else None,
        field(data, "widest", bool),
        _overview(overview) if overview else None,
    )


def _overview(data: list[Any]) -> Overview:
    try:
        totals, by_rules, by_opponent, recent = data
        return Overview(
            _totals(totals),
            {name: _totals(each) for name, each in by_rules.items()},
            {name: _totals(each) for name, each in by_opponent.items()},
            [Margin(result, int(a), int(b), bool(helped)) for result, a, b, helped in recent],
        )
    except (AttributeError, TypeError, ValueError):
        raise Malformed("the history entry holds an impossible number") from None


def _totals(counts: list[Any]) -> Totals:
    return Totals._make(map(int, counts))


def _tally(data: object) -> Tally:
    return Tally._make(field(data, key, type(usual)) for key, usual in Tally()._asdict().items())


# None if it has to be worked out again.
SUMMARY: Document[Summary | None] = cache("summary", Format("", _read, _write), None)
