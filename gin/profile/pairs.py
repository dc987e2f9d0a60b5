"""Matches between two people on one device, and their stored form: docs/api.md.

They never enter the history, from which the owner's statistics and rating are worked out.
"""

from collections.abc import Iterable
from typing import NamedTuple

from gin.engine.cards import UNKNOWN
from gin.engine.errors import Malformed, Phrase
from gin.engine.fields import field, pair_field, seat_field
from gin.engine.record import Record, read_record, write_record
from gin.engine.seats import Seat
from gin.profile import meta as metas
from gin.profile.copies import supersedes
from gin.profile.players import Names, names_field, people
from gin.store.declarations import Collection, Format, Item, Json, read_only


class PairScore(NamedTuple):
    """Enough of a match to list it without a replay."""

    id: str
    date: str  # of its last move
    names: Names
    scores: tuple[int, ...]  # with the bonuses earned so far
    winner: Seat | None
    has_record: bool = True  # an earlier release kept only the result of an old match


PairMatch = Item[PairScore]  # its body is the record


def item_of(id: str, names: Names, record: Record) -> PairMatch:
    match = record.match
    score = PairScore(id, metas.now(), names, match.standing.totals, match.winner)
    return Item(score, write_record(record))


def record_of(item: PairMatch) -> Record:
    record = read_record(item.body)
    hands = record.match.hands
    if not hands or UNKNOWN in hands[-1].deck or record.match.winner != item.head.winner:
        raise Malformed("the saved match is damaged")
    return record


def wins(scores: Iterable[PairScore], names: Names) -> tuple[int, ...]:
    """The head-to-head record, in the order of `names`."""
    both = people(names)
    winners = [
        each.names[each.winner].casefold()
        for each in scores
        if each.winner is not None and people(each.names) == both
    ]
    return tuple(winners.count(name.casefold()) for name in names)


def _read(data: Json) -> PairScore:
    return PairScore(
        field(data, "id", str),
        field(data, "date", str),
        names_field(data),
        pair_field(data, "scores"),
        None if data.get("winner") is None else seat_field(data, "winner"),
        field(data, "has_record", bool, True),
    )


def _read_list(data: Json) -> list[PairMatch]:
    listed = ((each, field(each, "record", str, "")) for each in field(data, "matches", list))
    return [Item(_read(each)._replace(has_record=bool(text)), text) for each, text in listed]


def _merged(one: PairMatch, other: PairMatch) -> PairMatch | None:
    """Merges two copies of a match: the one that is further on, unless they went different ways."""
    covering = [a for a, b in ((one, other), (other, one)) if _covers(a, b)]
    return max(covering, key=lambda item: (item.head.date, repr(item)), default=None)


def _covers(one: PairMatch, other: PairMatch) -> bool:
    if not other.body:
        return (one.head.winner, one.head.scores) == (other.head.winner, other.head.scores)
    return bool(one.body) and supersedes(record_of(one), record_of(other))


_LIST = Format("gin-two-players", _read_list, read_only)
PAIR_MATCHES = Collection(
    "pair",
    Phrase("Two-player matches"),
    Format("gin-pair", _read, PairScore._asdict),
    _merged,
    worth_keeping=lambda score: any(score.scores),
    formerly={"two-players": _LIST, "two-players-finished": _LIST},
)
