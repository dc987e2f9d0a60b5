from pathlib import Path

from gin.profile.reminder import QUIET_SECONDS, REMINDER, Reminder

NOW = 1_800_000_000


def test_the_reminder_waits_for_five_matches_and_then_for_a_month():
    assert not Reminder(4).due(NOW)
    assert Reminder(5).due(NOW)
    for quiet in (Reminder(50, backed_up=NOW), Reminder(50, reminded=NOW)):
        assert not quiet.due(NOW + QUIET_SECONDS)
        assert quiet.due(NOW + QUIET_SECONDS + 1)
        assert REMINDER.format.load(REMINDER.format.dump(quiet)) == quiet


def test_version_1_opens():
    text = (Path(__file__).parents[1] / "fixtures/reminder-v1.json").read_text()
    assert REMINDER.format.load(text) == Reminder(3, NOW, 0)
