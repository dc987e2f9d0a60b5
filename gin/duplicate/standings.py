"""An event's rankings, a season's table, and the running record between two people.

Only first tries count in any of them.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from gin.profile.contests import Contest, ContestEntry

Losses = Mapping[str, Sequence[float]]  # by an entry's key: what it gave up in each hand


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
    since a browser may forget its storage between one club night and the next.
    """

    def __init__(self, contests: Iterable[Contest]) -> None:
        entries = (entry for contest in contests for entry in first_tries(contest))
        self._latest = {
            entry.player: entry for entry in sorted(entries, key=lambda entry: entry.named)
        }

    def name(self, entry: ContestEntry) -> str:
        return self._latest.get(entry.player, entry).name

    def identity(self, entry: ContestEntry) -> str:
        latest = self._latest.get(entry.player, entry)
        return latest.name.casefold() if latest.named else latest.player


def _place(value: float, field: Iterable[float]) -> int:
    """The highest comes first, and equals share a place."""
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
        nth = namesakes[entry.name.casefold()]
        name = f"{entry.name} ({nth})" if counts and nth > 1 else entry.name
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
    people, names = People(events), dict[tuple[str, int], str]()
    scores, lost = dict[tuple[str, int], list[float]](), dict[tuple[str, int], list[float | None]]()
    for event in events:
        field, namesakes = first_tries(event), Counter[str]()
        totals = [sum(entry.points) for entry in field]
        for entry, total in zip(field, totals, strict=True):
            namesakes[people.identity(entry)] += 1
            who = people.identity(entry), namesakes[people.identity(entry)]
            names[who] = people.name(entry) + (f" ({who[1]})" if who[1] > 1 else "")
            beaten = sum(other < total for other in totals) + (totals.count(total) - 1) / 2
            scores.setdefault(who, []).append(1 + beaten)
            lost.setdefault(who, []).extend(losses[event.id].get(entry.key, [None]))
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
        field = [] if contest.terms.event else first_tries(contest)
        mine = [entry for entry in field if entry.mine]
        theirs = [r for r in field if not r.mine and people.identity(r) == people.identity(rival)]
        if mine and theirs:
            gaps.append(sum(mine[0].points) - sum(theirs[0].points))
    return sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps), gaps.count(0)
