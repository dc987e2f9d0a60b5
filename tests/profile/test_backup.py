from pathlib import Path

import pytest

from gin.engine.errors import Malformed
from gin.engine.record import Record, read_record, write_record
from gin.profile import backup
from gin.profile.account import read_account
from gin.profile.history import checked, read_entry
from gin.profile.reminder import QUIET_SECONDS, Reminder, read_reminder, write_reminder
from gin.profile.settings import read_stored
from tests.engine.deals import match
from tests.profile.matches import quick_win

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_a_version_1_backup_opens_whole():
    head, *lines = (FIXTURES / "backup-v1.jsonl").read_bytes().splitlines()
    settings, playing, account, aside, finished = map(backup.read_item, lines)
    assert backup.read_head(head) == 5
    assert read_stored(settings.text)["felt"] == "blue"
    assert len(read_record(playing.text).match.hand.moves) == 2
    assert read_account(account.text).name == "Calm Owl"
    assert aside.text == '{"format": "gin-rec'
    assert checked(finished.row) == finished.row
    assert read_record(finished.text).match.over
    entry = read_entry(finished.entry)
    assert (entry.id, entry.result, entry.my_total, entry.accuracy) == ("first", "won", 284, 91.5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a backup"),
        ("[" * 10_000, "not a backup"),
        (write_record(quick_win()), "open it with Import match"),
        ('{"format": "gin-backup", "version": 2}', "from a newer release"),
    ],
)
def test_a_file_that_is_no_backup_is_named(text, message):
    with pytest.raises(Malformed, match=message):
        backup.read_head(text.encode())


def playing(*moves, name="a", **meta):
    return Record(match(*moves), {"id": name, **meta})


@pytest.mark.parametrize(
    ("here", "theirs", "fate"),
    [
        (None, playing("take"), "resume"),
        (quick_win("b"), playing("take"), "resume"),
        (playing("take"), playing("take", "discard TS"), "resume"),
        (playing("take", "discard TS"), playing("take"), "skip"),
        (playing("take"), playing("take"), "skip"),
        (None, quick_win(), "skip"),
        (playing("take"), playing("pass", "pass"), "aside"),
        (playing("take", name="b"), playing("take", "discard TS"), "aside"),
        (playing("take", help=["take-back"]), playing("take", "discard TS"), "aside"),
    ],
)
def test_a_restored_match_never_replaces_newer_play(here, theirs, fate):
    assert backup.match_fate(here, write_record(theirs)) == fate


def test_what_was_set_aside_is_described():
    assert backup.match_fate(None, "{") == "aside"
    assert backup.describe("{").startswith("A damaged save: the record is not valid JSON")
    assert "newer release" in backup.describe('{"format": "gin-record", "version": 2}')
    assert "An unfinished match against Master" in backup.describe(
        write_record(playing(level="master"))
    )


def test_the_reminder_waits_for_five_matches_and_then_for_a_month():
    now = 1_800_000_000
    assert not Reminder(4).due(now)
    assert Reminder(5).due(now)
    for quiet in (Reminder(50, backed_up=now), Reminder(50, reminded=now)):
        assert not quiet.due(now + QUIET_SECONDS)
        assert quiet.due(now + QUIET_SECONDS + 1)
        assert read_reminder(write_reminder(quiet)) == quiet
    assert read_reminder("[") == Reminder()
    assert read_reminder((FIXTURES / "reminder-v1.json").read_text()) == Reminder(3, now, 0)
