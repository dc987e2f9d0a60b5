"""The stored texts that a backup holds whole, and that a restore merges with what is here."""

from collections.abc import Callable
from typing import NamedTuple

from gin.profile import account, daily, friends, pads, pairs, puzzles, rule_sets, settings
from gin.text import phrase
from gin.web.shell import preferences
from gin.web.shell.storage import days
from gin.web.table.backs import ACCOUNT_KEY


class Kept(NamedTuple):
    format: str  # names it in the text's first 100 characters
    merge: Callable[[str | None, str], str]  # of what is here, and the backup's
    restored: str  # is said when a restore has changed it
    unreadable: str  # names it among what is set aside


# By storage key, which is also the kind of its item in a backup.
KEPT = {
    preferences.KEY: Kept(
        settings.FORMAT,
        settings.merge_text,
        phrase("Your settings are restored."),
        phrase("Settings that could not be read"),
    ),
    ACCOUNT_KEY: Kept(
        "gin-account",
        account.merge_text,
        phrase("Your online account is restored."),
        phrase("An online account that could not be read"),
    ),
    rule_sets.KEY: Kept(
        rule_sets.FORMAT,
        rule_sets.merge_text,
        phrase("Your house rules are restored."),
        phrase("House rules that could not be read"),
    ),
    friends.KEY: Kept(
        friends.FORMAT,
        friends.merge_text,
        phrase("Your friends are restored."),
        phrase("A list of friends that could not be read"),
    ),
    days.KEY: Kept(
        daily.FORMAT,
        daily.merge_text,
        phrase("Your calendar of daily deals is restored."),
        phrase("A calendar of daily deals that could not be read"),
    ),
    pads.KEY: Kept(
        pads.FORMAT,
        pads.merge_text,
        phrase("Your score pad is restored."),
        phrase("A score pad that could not be read"),
    ),
    puzzles.KEY: Kept(
        puzzles.FORMAT,
        puzzles.merge_text,
        phrase("Your puzzle progress is restored."),
        phrase("Puzzle progress that could not be read"),
    ),
    pairs.KEY: Kept(
        pairs.FORMAT,
        pairs.merge_text,
        phrase("Your unfinished two-player matches are restored."),
        phrase("Two-player matches that could not be read"),
    ),
    pairs.FINISHED_KEY: Kept(
        pairs.FORMAT,
        pairs.merge_text,
        phrase("Your two-player results are restored."),
        phrase("Two-player matches that could not be read"),
    ),
}
