"""Everything that a backup holds. Only the backup imports this, since it loads every format."""

from gin.profile import (
    account,
    contests,
    course,
    daily,
    friends,
    lesson,
    matches,
    pads,
    pairs,
    puzzles,
    round_robins,
    rule_sets,
    settings,
)
from gin.store.declarations import Declaration

DOCUMENTS: list[Declaration] = [
    settings.SETTINGS,
    rule_sets.HOUSE_RULES,
    matches.MATCH,
    matches.DAILY_MATCH,
    matches.UNFINISHED,
    matches.FINISHED,
    daily.CALENDAR,
    lesson.LESSON_STEP,
    course.COURSE,
    puzzles.PUZZLES,
    pads.PADS,
    round_robins.ROUND_ROBINS,
    pairs.PAIR_MATCHES,
    contests.CONTESTS,
    account.ACCOUNT,
    friends.FRIENDS,
]
