"""A match's entry in the history.

An entry is worked out once from the record and stored beside it, so that thousands of matches
can be counted without replaying any.
"""

from typing import Any, Literal, NamedTuple

from gin.engine.errors import Malformed
from gin.engine.fields import field
from gin.engine.record import Record, write_record
from gin.engine.rules import house_rules
from gin.profile import meta as metas
from gin.store.declarations import Format, Item, Json, digest

UNNAMED = "Opponent"  # what an entry stores for an opponent whom the record does not name

Kind = Literal["bot", "helped", "online"]
Result = Literal["won", "lost", "void", "unfinished"]


class Entry(NamedTuple):
    id: str
    finished: str  # ISO 8601; when it began if it is unfinished; empty if the record does not say
    preset: str
    house_rules: bool
    level: str  # empty for an online match
    opponent: str  # for a bot, its level with a capital
    helped: bool
    result: Result
    ended: str  # why the match stopped early, if it did
    my_total: int
    their_total: int
    hands: int
    hands_won: int
    gins: int  # big gins too
    undercuts: int
    undercuts_against: int
    daily: str = ""  # the date of a daily deal, first try or practice
    grades: str = ""  # as gin.profile.grades writes them; they are read only when wanted
    corrections: int = 0  # how often an online result has been overturned

    @property
    def kind(self) -> Kind:
        if self.helped:
            return "helped"
        return "bot" if self.level else "online"

    @property
    def claimed(self) -> bool:
        """Whether it is a win that the player claimed, which the other page may yet make void."""
        return self.result == "won" and self.ended in ("abandoned", "timed out")


def usable_id(meta: metas.Meta) -> str:
    """Returns the record's id, or "" if it is missing, too long or not printable."""
    name = metas.text(meta, "id")
    return name if len(name) <= 100 and name.isprintable() else ""


def item_of(record: Record) -> Item[Entry]:
    text = write_record(record)
    return Item(entry_of(usable_id(record.meta) or digest(text), record), text)


def entry_of(name: str, record: Record) -> Entry:
    match, meta = record
    seat = metas.seat(meta)
    results = [hand.result for hand in match.hands if hand.finished]
    mine = [result.outcome for result in results if result.winner == seat]
    theirs = [result.outcome for result in results if result.winner == 1 - seat]
    result: Result = "void" if match.winner is None else "won" if match.winner == seat else "lost"
    return Entry(
        id=name,
        finished=(metas.text(meta, "finished") or metas.text(meta, "date"))[:40],
        preset=match.rules.preset,
        house_rules=bool(house_rules(match.rules)),
        level=metas.level(meta),
        opponent=metas.level(meta).title() or metas.text(meta, "opponent")[:40] or UNNAMED,
        helped=bool(metas.help_used(meta)),
        result=result if match.over else "unfinished",
        ended=str(match.ended.reason)[:40] if match.ended else "",
        my_total=match.standing.totals[seat],
        their_total=match.standing.totals[1 - seat],
        hands=len(results),
        hands_won=len(mine),
        gins=mine.count("gin") + mine.count("big-gin"),
        undercuts=mine.count("undercut"),
        undercuts_against=theirs.count("undercut"),
        daily=metas.text(meta, "daily")[:10],
    )


_REQUIRED = Entry._fields[: -len(Entry._field_defaults)]
_TYPES = [str, str, str, bool, str, str, bool, str, str, *[int] * 7]


def _read(data: Json) -> Entry:
    values: list[Any] = [data.get(key) for key in _REQUIRED]
    if list(map(type, values)) != _TYPES:  # the quick test first: it runs thousands of times
        values = [field(data, key, kind) for key, kind in zip(_REQUIRED, _TYPES, strict=True)]
    if not all(0 <= count < 10**9 for count in values[-7:]):
        raise Malformed("the history entry holds an impossible number")
    optional = Entry._field_defaults.items()
    return Entry._make(values + [field(data, key, type(usual), usual) for key, usual in optional])


def _write(entry: Entry) -> Json:
    return {key: value for key, value in entry._asdict().items() if value or key in _REQUIRED}


ENTRY = Format("", _read, _write)
