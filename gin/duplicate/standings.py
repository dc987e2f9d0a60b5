"""An event's rankings, a season's table, and the running record between two people.

Only first tries count in any of them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from gin.profile.contests import Contest, ContestEntry

Losses = Mapping[str, Sequence[float]]  # by an entry's key: what it gave up in each hand
Person = tuple[str, int]  # a name, or a device's id, and a number that tells namesakes apart


class Ranked(NamedTuple):
    entry: ContestEntry
    name: str  # numbered, if two players have the same
    place: int | None  # by points; None for a second try
    given_up: float | None  # None, like the next, until the coach has been through every entry
    place_by_play: int | None


class BestHand(NamedTuple):
    name: str
    hand: int  # from 1
    given_up: float
    average: float  # of everyone


class WidestHand(NamedTuple):
    hand: int
    lowest: int
    highest: int


class SeasonLine(NamedTuple):
    place: int
    name: str
    events: int
    score: float
    given_up: float | None  # a hand


class People:
    """Tells who is who across contests.

    A device's player goes by their latest name. A name that they chose also joins their devices,
    since a browser may forget its storage between one club night and the next. Two devices that
    have played in the same contest are namesakes, and stay apart.
    """

    def __init__(self, contests: Iterable[Contest]) -> None:
        entries = [(each, at) for at, it in enumerate(contests) for each in first_tries(it)]
        self._latest: dict[str, ContestEntry] = {}  # by device, like the next two
        self._numbers: dict[str, int] = {}
        played = defaultdict[str, set[int]](set)
        for entry, at in sorted(entries, key=lambda pair: pair[0].named):
            self._latest[entry.player] = entry
            played[entry.player].add(at)
        attended = defaultdict[Person, set[int]](set)
        for device in sorted(played):
            name, _ = self.person(self._latest[device])
            number = next(n for n in count(1) if not attended[name, n] & played[device])
            attended[name, number] |= played[device]
            self._numbers[device] = number

    def person(self, entry: ContestEntry) -> Person:
        latest = self._latest.get(entry.player, entry)
        name = latest.name.casefold() if latest.named else latest.player
        return name, self._numbers.get(entry.player, 1)

    def name(self, entry: ContestEntry) -> str:
        return _numbered(self._latest[entry.player].name, self._numbers[entry.player])


def _numbered(name: str, number: int) -> str:
    return f"{name} ({number})" if number > 1 else name


def _place(value: float, field: Iterable[float]) -> int:
    """The place of a value among all of them: the highest is first, and equals share a place."""
    return 1 + sum(other > value for other in field)


def first_tries(contest: Contest) -> list[ContestEntry]:
    return [entry for entry in contest.results if entry.number == 1]


def rankings(contest: Contest, losses: Losses) -> list[Ranked]:
    """Every result in the order of points, and the second tries last."""
    entries, field = contest.results, first_tries(contest)
    graded = all(entry.key in losses for entry in entries)
    lost = {entry.key: round(sum(losses[entry.key]), 1) for entry in entries if graded}
    by_points, by_play = [sum(r.points) for r in field], [-lost.get(r.key, 0) for r in field]
    namesakes, lines = Counter[str](), []
    for entry in entries:
        counts = entry.number == 1
        namesakes[entry.name.casefold()] += counts
        name = _numbered(entry.name, namesakes[entry.name.casefold()] if counts else 1)
        place = _place(sum(entry.points), by_points) if counts else None
        for_play = _place(-lost[entry.key], by_play) if counts and graded else None
        lines.append(Ranked(entry, name, place, lost.get(entry.key), for_play))
    return sorted(lines, key=lambda line: (not line.place, -sum(line.entry.points), line.name))


def best_hand(lines: Sequence[Ranked], losses: Losses) -> BestHand | None:
    """Where someone gave up the least, compared with everyone on the same cards."""
    field = [line for line in lines if line.place_by_play]
    found = [
        BestHand(line.name, number, lost, sum(column) / len(column))
        for number, column in enumerate(zip(*(losses[e.entry.key] for e in field), strict=True), 1)
        for line, lost in zip(field, column, strict=True)
        if lost < max(column)
    ]
    return max(found, key=lambda best: best.average - best.given_up, default=None)


def widest_hand(contest: Contest) -> WidestHand | None:
    """The hand whose points differ most between any two players, on average."""
    columns = enumerate(zip(*(entry.points for entry in first_tries(contest)), strict=True), 1)
    spreads = {
        WidestHand(number, min(points), max(points)): sum(
            abs(a - b) for a in points for b in points
        )
        for number, points in columns
        if min(points) < max(points)
    }
    return max(spreads, key=spreads.__getitem__, default=None)


def season_table(events: Sequence[Contest], losses: Mapping[str, Losses]) -> list[SeasonLine]:
    """An event earns 1, and 1 more for each player outscored, or a half for a tie.

    Points would not do: whoever missed a night of bad cards would gain by it.
    """
    people, names = People(events), dict[Person, str]()
    scores = defaultdict[Person, list[float]](list)
    lost = defaultdict[Person, list[float | None]](list)
    for event in events:
        field = first_tries(event)
        totals = [sum(entry.points) for entry in field]
        for entry, total in zip(field, totals, strict=True):
            who = people.person(entry)
            names[who] = people.name(entry)
            beaten = sum(other < total for other in totals) + (totals.count(total) - 1) / 2
            scores[who].append(1 + beaten)
            lost[who].extend(losses[event.id].get(entry.key, [None]))
    sums = [sum(each) for each in scores.values()]
    return sorted(
        SeasonLine(_place(sum(each), sums), names[who], len(each), sum(each), _mean(lost[who]))
        for who, each in scores.items()
    )


def _mean(values: Sequence[float | None]) -> float | None:
    return None if None in values else sum(filter(None, values)) / len(values)


def running_record(contests: Sequence[Contest], rival: ContestEntry) -> tuple[int, int, int]:
    """The challenges that the player has won, lost and drawn on points against that person."""
    people, gaps = People(contests), list[int]()
    for contest in contests:
        field = [] if contest.terms.event or contest.is_copy else first_tries(contest)
        mine = [entry for entry in field if entry.mine]
        theirs = [r for r in field if not r.mine and people.person(r) == people.person(rival)]
        if mine and theirs:
            gaps.append(sum(mine[0].points) - sum(theirs[0].points))
    return sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps), gaps.count(0)
