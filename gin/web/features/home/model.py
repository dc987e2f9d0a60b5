"""What the landing page says of the player's progress."""

from typing import NamedTuple

from gin.profile.daily import Day
from gin.profile.history import UNNAMED, Entry
from gin.profile.ladder import Suggestion
from gin.profile.summary import Tally
from gin.text import tr, trn
from gin.text.names import level_name
from gin.web.play.progress import PlayerProgress


class OpponentTile(NamedTuple):
    record: str
    advice: str


class Today(NamedTuple):
    note: str
    streak: str
    finished: bool


class LastMatch(NamedTuple):
    title: str = ""
    note: str = ""
    portrait: str = ""  # its name in static/characters


class Home(NamedTuple):
    opponents: dict[str, OpponentTile]  # by level
    today: Today
    last: LastMatch
    newcomer: bool  # so the lesson is offered in place of a result


def present(standing: PlayerProgress) -> Home:
    last, offer = standing.last, standing.suggestion
    opponents = {
        level: OpponentTile(_record(tally) if last else "", _advice(level, offer))
        for level, tally in standing.records.items()
    }
    return Home(
        opponents,
        _today(standing.daily, standing.streak),
        _last_match(last, offer) if last else LastMatch(),
        standing.known and not last,
    )


def _record(tally: Tally) -> str:
    if not tally.played:
        return tr("Not played")
    return tr("You won {won} of {played}", won=tally.won, played=tally.played)


def _advice(level: str, offer: Suggestion | None) -> str:
    return tr("Try next") if offer and offer.level == level else ""


def _today(day: Day, streak: int) -> Today:
    if day.score:
        score = {"mine": day.score[0], "theirs": day.score[1]}
        if day.state == "won":
            note = tr("You won, {mine} to {theirs}. See your calendar.", **score)
        else:
            note = tr("You lost, {mine} to {theirs}. See your calendar.", **score)
    elif day.state == "playing":
        note = tr("Under way. Carry on where you left off.")
    else:
        note = tr("A short match, with the same cards for everyone.")
    run = trn("{count}-day streak", "{count}-day streak", streak) if streak else ""
    return Today(note, run, bool(day.score))


def _last_match(entry: Entry, offer: Suggestion | None) -> LastMatch:
    if entry.level:
        name = level_name(entry.level)
    else:
        name = tr("Opponent") if entry.opponent == UNNAMED else entry.opponent
    score = {"mine": entry.my_total, "theirs": entry.their_total}
    if entry.result == "void":
        title, mood = tr("No result"), ""
    elif entry.result == "won":
        title, mood = tr("You won, {mine} to {theirs}", **score), "-rueful"
    else:
        title, mood = tr("You lost, {mine} to {theirs}", **score), "-pleased"
    if entry.ended and entry.result != "void":  # the score did not decide it
        title = tr("You won") if entry.result == "won" else tr("You lost")
    note = _reason(offer) if offer else _against(entry, name)
    return LastMatch(title, note, entry.level and entry.level + mood)


def _against(entry: Entry, name: str) -> str:
    if entry.daily:
        return tr("A daily deal, against {name}.", name=name)
    if entry.helped:
        return tr("Against {name}, with help.", name=name)
    return tr("Against {name}.", name=name)


def _reason(offer: Suggestion) -> str:
    names = {"name": level_name(offer.against), "other": level_name(offer.level)}
    if offer.up:
        return tr("You keep beating {name}. Ready for {other}?", **names)
    return tr("{name} is on a run. Try {other} for a while?", **names)
