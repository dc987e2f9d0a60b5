"""What Home says of the player's progress."""

from typing import NamedTuple

from gin.coach.chapters import next_chapter, number_of
from gin.engine.rules import Rules
from gin.profile.course import Solved
from gin.profile.daily import Day
from gin.profile.ladder import Suggestion
from gin.profile.lesson import FINISHED
from gin.profile.summary import Tally
from gin.text import tr, trn
from gin.text.names import level_name, rules_name
from gin.web.play.progress import PlayerProgress


class OpponentTile(NamedTuple):
    record: str
    advice: str


class Today(NamedTuple):
    note: str
    streak: str
    finished: bool


class NextStep(NamedTuple):
    """What this player should do next to learn."""

    action: str  # of a button in the Learn menu
    note: str


class Home(NamedTuple):
    opponents: dict[str, OpponentTile]  # by level
    match_note: str  # under the opponent's name: the rules, or why to try another level
    today: Today
    next_step: NextStep


def present(progress: PlayerProgress, rules: Rules, lesson_step: str, solved: Solved) -> Home:
    offer = progress.suggestion
    opponents = {
        level: OpponentTile(_record(tally) if progress.last else "", _advice(level, offer))
        for level, tally in progress.records.items()
    }
    return Home(
        opponents,
        _reason(offer) if offer else tr("Rules: {rules}", rules=rules_name(rules)),
        _today(progress.daily, progress.streak),
        _next_step(progress, lesson_step, solved),
    )


def _next_step(progress: PlayerProgress, lesson_step: str, solved: Solved) -> NextStep:
    newcomer = progress.known and not progress.last and not solved
    if newcomer and not lesson_step:
        return NextStep("lesson.start", tr("New to gin? Start with the lesson."))
    if newcomer and lesson_step != FINISHED:
        return NextStep("lesson.start", tr("Carry on with the lesson."))
    if chapter := next_chapter(solved):
        note = tr("Next: chapter {number} of the course.", number=number_of(chapter))
        return NextStep("course.open", note)
    return NextStep("puzzles.open", tr("Next: the puzzle of the day."))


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
            note = tr("You won, {mine} to {theirs}.", **score)
        else:
            note = tr("You lost, {mine} to {theirs}.", **score)
    elif day.state == "playing":
        note = tr("Carry on where you left off.")
    else:
        note = tr("The same cards for everyone.")
    run = trn("{count}-day streak", "{count}-day streak", streak) if streak else ""
    return Today(note, run, bool(day.score))


def _reason(offer: Suggestion) -> str:
    names = {"name": level_name(offer.against), "other": level_name(offer.level)}
    if offer.up:
        return tr("You keep beating {name}. Ready for {other}?", **names)
    return tr("{name} is on a run. Try {other} for a while?", **names)
