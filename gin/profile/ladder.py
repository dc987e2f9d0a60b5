"""Suggests a harder or an easier opponent from the latest results."""

from typing import NamedTuple

from gin.bots import LEVELS, Level
from gin.profile.summary import Summary


class Suggestion(NamedTuple):
    level: Level  # the one to try
    up: bool
    against: Level  # the one that was played
    won: int
    played: int  # the latest matches under standard rules, leaving out wins with help


def _calls_for(recent: str, mark: str) -> bool:
    """Returns whether `mark` is three results of three, or four of five with the latest."""
    return recent == mark * 3 or (recent.endswith(mark) and recent.count(mark) >= 4)


def suggestion(summary: Summary) -> Suggestion | None:
    """Returns the level to suggest, but only straight after a match that speaks for it."""
    last = summary.last
    if last is None or last.level not in LEVELS or last.house_rules:
        return None
    tally, up = summary.records[last.level], last.result == "won"
    place = LEVELS.index(last.level) + (1 if up else -1)
    if (up and last.helped) or not 0 <= place < len(LEVELS):
        return None
    here, there = ("W", "L") if up else ("L", "W")
    # Someone who is between two levels is not sent back and forth.
    between = up and _calls_for(summary.records[LEVELS[place]].recent, there)
    if between or not _calls_for(tally.recent, here):
        return None
    return Suggestion(LEVELS[place], up, last.level, tally.recent.count("W"), len(tally.recent))
