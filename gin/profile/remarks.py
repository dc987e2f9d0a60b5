"""Chooses the remark under a finished match against a bot, such as a first win or a comeback."""

from typing import Literal, NamedTuple

from gin.engine.record import Record
from gin.engine.scoring import standings
from gin.profile import meta as metas
from gin.profile.history import Entry, entry_of, usable_id
from gin.profile.summary import Summary, Tally

Kind = Literal[
    "first",
    "first-helped",
    "first-daily",
    "first-house",
    "first-unaided",
    "first-standard",
    "run",
    "comeback",
    "shutout",
    "widest",
    "close",
    "first-match",
    "record",
]


class Remark(NamedTuple):
    kind: Kind
    number: int = 0  # wins, or points
    played: int = 0
    helped: int = 0  # of those wins


def remark(record: Record, summary: Summary | None) -> Remark | None:
    """Returns the best remark. It mentions other matches only if the summary is up to date."""
    if not record.match.over or not metas.level(record.meta):
        return None
    entry = entry_of(usable_id(record.meta), record)
    if entry.result == "void" or "imported" in metas.help_used(record.meta):
        return None
    if not summary or not summary.last or summary.last._replace(grades="") != entry:
        return _of_the_play(record)
    tally = summary.records[entry.level]
    if entry.result == "won" and (first := _first(entry, tally)):
        return Remark(first)
    if tally.run >= 3:
        return Remark("run", tally.run, helped=tally.run_helped)
    if found := _of_the_play(record):
        return found
    if summary.widest and not entry.helped and tally.standard >= 3:
        return Remark("widest", entry.my_total - entry.their_total)
    if tally.played == 1:
        return Remark("first-match")
    return Remark("record", tally.won, tally.played, tally.helped)


def _first(win: Entry, tally: Tally) -> Kind | None:
    if win.helped:
        return "first-helped" if tally.won == 1 else None
    if tally.won == 1:
        return "first-daily" if win.daily else "first-house" if win.house_rules else "first"
    if tally.won - tally.helped == 1:
        return "first-unaided"
    return "first-standard" if tally.standard == 1 and not win.house_rules else None


def _of_the_play(record: Record) -> Remark | None:
    match, seat = record.match, metas.seat(record.meta)
    if match.ended or match.rules.hollywood:  # neither is one race to the target
        return None
    target, scores = match.rules.target, match.standing.scores
    if match.winner != seat:
        short = target - scores[seat]
        return Remark("close", short) if 0 < short <= target // 10 else None
    race = standings(match.rules, (hand.result for hand in match.hands))
    behind = max(each.scores[1 - seat] - each.scores[seat] for each in race[:-1])
    if behind >= max(20, target * 2 // 5):
        return Remark("comeback", behind)
    return None if scores[1 - seat] else Remark("shutout")
