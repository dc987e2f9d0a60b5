"""The daily deal's calendar."""

from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from gin.profile import daily
from gin.profile.daily import Day, Log
from gin.web.features.daily.model import counts, month

FIXTURES = Path(__file__).parents[1] / "fixtures"
WON, LOST = Day("a", "10:00", False, "W", (44, 0)), Day("b", "11:00", False, "L", (0, 41))


pytestmark = pytest.mark.usefixtures("time_zone")


def log_of(days):
    log = Log()
    for day, result in days.items():
        log = log.noted(day, result)
    return log


def test_days_are_those_of_the_released_codes():
    for seconds in range(0, 5 * 10**9, 17 * 86400):
        day = datetime.fromtimestamp(seconds, UTC).date().isoformat()
        assert daily.midnight(day) == seconds
        assert daily.code_of(daily.day_at(seconds + 86399)) == f"daily-{day}"


def test_a_streak_counts_finished_days_and_waits_for_today():
    log = log_of({"2028-02-26": Day("c"), "2028-02-28": WON, "2028-02-29": LOST, "2028-03-01": WON})
    assert [log.streak(daily.midnight(f"2028-03-0{n}")) for n in (1, 2, 3)] == [3, 3, 0]
    assert counts(log, daily.midnight("2028-03-09")) == (0, 3, 3, 2)


@pytest.mark.parametrize("zone", range(-12, 15))
def test_a_calendar_kept_by_utc_goes_on_in_any_time_zone(time_zone, zone):
    time_zone(zone)
    for hour in range(24):
        dates = [f"2027-03-0{n}" for n in (1, 2, 3)]
        log = log_of({day: WON._replace(began=f"{day}T{hour:02}:30:00Z") for day in dates})
        last = daily.midnight(dates[-1]) + hour * 3600 + 1800
        # For as long as it would have lasted by UTC, and then it ends.
        assert {log.streak(last + later * 3600) for later in range(48 - hour)} == {3}
        assert log.streak(last + 72 * 3600) == 0
        now = last + 24 * 3600
        began = datetime.fromtimestamp(now, UTC).isoformat()
        log = log.noted(daily.day_at(now), Day("c", began, score=(40, 0), utc_offset=zone * 60))
        assert counts(log, now)[:3] == (len(log.days),) * 3


def test_a_month_starts_on_its_weekday():
    for back in range(30):
        weeks = month(Log(), "2028-03-09", back).weeks
        year, number = divmod(2028 * 12 + 2 - back, 12)
        for column, cell in (pair for week in weeks for pair in enumerate(week) if pair[1]):
            assert date(year, number + 1, cell.number).weekday() == column


@pytest.mark.parametrize(
    ("one", "other", "counted"),
    [
        (WON, LOST, WON),
        (WON, Day("a", "10:00"), WON),
        (WON, Day("b", "11:00"), WON),
        (WON, Day("", "11:00", True), WON),
        (LOST, Day("a", "10:00"), LOST._replace(helped=True)),
        (LOST, Day("", "10:00", True), LOST._replace(helped=True)),
        (WON, LOST._replace(master=(40, 3)), WON._replace(master=(40, 3))),
    ],
)
def test_two_devices_agree_on_which_try_was_first(one, other, counted):
    here, there = (log_of({"2027-01-01": day}) for day in (one, other))
    merged = here.merged(there)
    assert merged["2027-01-01"] == counted
    assert merged == there.merged(here) == merged.merged(there)


def test_version_1_opens_and_a_damaged_day_loses_no_other():
    text = (FIXTURES / "daily-1.json").read_text()
    assert daily.CALENDAR.format.load(text)["2026-12-25"][2:] == (
        True,
        "L-WW",
        (47, 12),
        (9, 52),
        None,
    )
    assert daily.CALENDAR.format.load(text).streak(daily.midnight("2026-12-26")) == 2
    damaged = daily.CALENDAR.format.load(text.replace('"L-WW"', "7"))
    assert damaged["2026-12-25"] == Day() and damaged["2026-12-24"].state == "lost"
