"""How the daily deal's dialog looks, and a real reload at its table."""

from datetime import datetime
from time import time

from playwright.sync_api import expect

from gin.profile import daily
from tests.browser.player import button, state, step
from tests.browser.stored import prepare, stored


def test_the_day_is_that_of_the_browsers_time_zone(new_page):
    page = new_page(timezone_id="America/Los_Angeles")
    page.clock.set_system_time(datetime.fromisoformat("2027-01-05T17:00-08:00"))
    page.goto("./?speed=instant")
    page.locator("#today").click()
    expect(page.locator("#table")).to_contain_text("Daily deal")
    log = daily.CALENDAR.format.load(stored(page, "daily"))
    assert log.days == ["2027-01-05"] and log["2027-01-05"].utc_offset == -480


def test_a_finished_day_is_shown_and_its_practice_outlasts_a_reload(new_page, axe):
    page, log = new_page(viewport={"width": 320, "height": 568}), daily.Log()
    for n in range(-9, 2):  # tomorrow too, as midnight may pass
        score = (103, 39) if n % 3 else (12, 47)
        log = log.noted(
            daily.shifted(daily.day_at(time()), n), daily.Day("a", "", n < 1, "W", score, (41, 0))
        )
    prepare(page, daily=daily.CALENDAR.format.dump(log))
    page.goto("./?speed=instant")
    page.locator("#today").click()
    expect(page.locator("#daily-master")).to_contain_text("Master won 41–0")
    button(page, "Share").click()
    expect(page.locator("#daily-line")).to_contain_text("days in a row")
    assert page.locator("#daily").evaluate("e => e.scrollWidth <= e.clientWidth")
    axe(page)

    button(page, "Practise it again").click()
    expect(page.locator("#table")).to_contain_text("Daily deal: practice")
    step(page)
    before = state(page)
    page.reload()
    assert state(page) == before
