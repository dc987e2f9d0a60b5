"""Counts over the history. Every function takes entries oldest first."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gin.profile.history import Entry, Result

CHARTED = 40  # matches


class Totals(NamedTuple):
    matches: int
    won: int
    hands: int
    hands_won: int
    gins: int
    undercuts: int
    undercuts_against: int
    streak: int  # wins in a row up to now
    best_streak: int
    helped: int  # matches
    helped_wins: int


class Margin(NamedTuple):
    """A decided match, as the chart of recent results needs it."""

    result: Result
    my_total: int
    their_total: int
    helped: bool


class Overview(NamedTuple):
    """All that the Results page shows of some matches."""

    totals: Totals
    by_rules: dict[str, Totals]
    by_opponent: dict[str, Totals]
    recent: list[Margin]  # oldest first

    @staticmethod
    def of(entries: Sequence[Entry]) -> "Overview":
        entries = decided(entries)
        by_rules, by_opponent = totals_by(entries, rule_set), totals_by(entries, opponent)
        return Overview(totals(entries), by_rules, by_opponent, _margins(entries[-CHARTED:]))

    def after(self, entry: Entry) -> "Overview":
        """Returns the overview with one more match, which ended after all the others."""
        if entry.result == "void":
            return self
        rules, who = rule_set(entry), opponent(entry)
        return Overview(
            _after(self.totals, entry),
            self.by_rules | {rules: _after(self.by_rules.get(rules), entry)},
            self.by_opponent | {who: _after(self.by_opponent.get(who), entry)},
            [*self.recent, *_margins([entry])][-CHARTED:],
        )


class Filter(NamedTuple):
    """Which matches to count. An empty field lets every match through."""

    opponent: str = ""
    rules: str = ""
    unaided: bool = False


def opponent(entry: Entry) -> str:
    return entry.level or "online"


def rule_set(entry: Entry) -> str:
    """Returns the group that a match counts in. House rules change the odds, so count apart."""
    return "daily" if entry.daily else "house" if entry.house_rules else entry.preset


def select(entries: Sequence[Entry], wanted: Filter) -> list[Entry]:
    return [
        entry
        for entry in entries
        if (not wanted.opponent or wanted.opponent == opponent(entry))
        and (not wanted.rules or wanted.rules == rule_set(entry))
        and not (wanted.unaided and entry.helped)
    ]


def decided(entries: Sequence[Entry]) -> list[Entry]:
    """Leaves out void matches, which stay in the history but count for nothing."""
    return [entry for entry in entries if entry.result != "void"]


def totals(entries: Sequence[Entry]) -> Totals:
    counted = decided(entries)
    won = streak = best = 0
    for entry in counted:
        streak = streak + 1 if entry.result == "won" else 0
        won, best = won + bool(streak), max(best, streak)
    helped = [entry.result for entry in counted if entry.helped]
    return Totals(
        matches=len(counted),
        won=won,
        hands=sum([entry.hands for entry in counted]),
        hands_won=sum([entry.hands_won for entry in counted]),
        gins=sum([entry.gins for entry in counted]),
        undercuts=sum([entry.undercuts for entry in counted]),
        undercuts_against=sum([entry.undercuts_against for entry in counted]),
        streak=streak,
        best_streak=best,
        helped=len(helped),
        helped_wins=helped.count("won"),
    )


def totals_by(entries: Sequence[Entry], key: Callable[[Entry], str]) -> dict[str, Totals]:
    groups: dict[str, list[Entry]] = {}
    for entry in decided(entries):
        groups.setdefault(key(entry), []).append(entry)
    return {name: totals(group) for name, group in groups.items()}


def _after(before: Totals | None, entry: Entry) -> Totals:
    summed = Totals._make(map(sum, zip(before or totals([]), totals([entry]), strict=True)))
    streak = summed.streak if entry.result == "won" else 0
    return summed._replace(
        streak=streak, best_streak=max(streak, before.best_streak if before else 0)
    )


def _margins(entries: Sequence[Entry]) -> list[Margin]:
    return [Margin(each.result, each.my_total, each.their_total, each.helped) for each in entries]
