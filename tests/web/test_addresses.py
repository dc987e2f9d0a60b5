"""Back, Forward and a reload, on the whole page."""

import asyncio

import pytest

from tests.web.fake_page import position
from tests.web.saved_data import open_stats, win

OVER = {"house": {"target": 50}}


def where(page):
    """The address, and what is to be seen."""
    table, dialogs = page.find("#table"), page.document.querySelectorAll("dialog[open]")
    under = (table.getAttribute("data-look") or "table") if page.shows("#table") else "home"
    return page.browser.address.fragment, under, *sorted(dialog.id for dialog in dialogs)


def go(page, steps):
    page.do(lambda: page.browser.address.go(steps), wait=2)
    return where(page)


@pytest.fixture
def reload(open_page):
    def again(page):
        def same_tab(browser):
            old, new = page.browser.address, browser.address
            new._entries, new._at = list(old._entries), old._at

        fresh = open_page(
            stored=page.stored, rows=page.browser.database("history").rows, prepare=same_tab
        )
        fresh.wait(2)
        return fresh

    return again


def test_back_leaves_the_table_for_home_which_a_reload_keeps(open_page, reload):
    page = open_page()
    assert where(page) == ("", "home")
    page.press("Play")
    cards = page.cards
    assert where(page) == where(reload(page)) == ("#table", "table")
    assert go(page, -1) == ("#home", "home")
    page = reload(page)
    assert where(page) == ("#home", "home") and page.shows("#continue")
    assert go(page, +1) == ("#table", "table") and page.cards == cards


def test_a_bare_address_returns_to_the_match_with_home_behind_it(open_page):
    page = open_page(position())
    assert where(page) == ("#table", "table")
    page.press("Home")
    assert where(page) == ("#home", "home") and page.browser.address.depth() == 0
    assert where(open_page(stored=page.stored)) == ("#table", "table")


@pytest.mark.parametrize(
    ("address", "dialog"),
    [
        ("statistics", "stats"),
        ("history", "stats"),
        ("backup", "stats"),
        ("settings", "settings"),
        ("house-rules", "house-rules"),
        ("help", "help"),
        ("fair-deal", "fair"),
        ("daily", "daily"),
    ],
)
def test_a_screen_opens_by_its_address_over_home_or_the_table(open_page, address, dialog):
    for under, path in (("home", address), ("table", f"table/{address}")):
        page = open_page(position(), f"speed=instant#{path}")
        assert where(page) == (f"#{path}", under, dialog)
        assert go(page, -1) == (f"#{under}", under)
        assert go(page, +1) == (f"#{path}", under, dialog)


def test_a_tab_changes_the_address_but_adds_no_step(open_page, reload):
    page = open_page()
    open_stats(page, "backup")
    page = reload(page)
    assert where(page) == ("#backup", "home", "stats") and page.shows("#stats-backup")
    assert go(page, -1) == ("#home", "home")


def test_a_question_has_no_address_and_does_not_come_back(open_page, reload):
    page = open_page(position())
    page.press("New match")
    assert where(page) == ("#table", "table", "new-match")
    assert go(reload(page), -1) == ("#home", "home")
    assert go(page, -1) == go(page, +1) == ("#table", "table")


def test_the_review_is_a_step_beyond_the_table(open_page, reload):
    page = open_page(position("take", "knock TS"))
    page.press("Review", wait=30)
    assert where(page)[:2] == where(reload(page))[:2] == ("#table/review", "review")
    while page.browser.address.depth() > 1:
        go(page, -1)
    assert where(page) == ("#table", "table")
    assert go(page, +1)[:2] == ("#table/review", "review")


def test_back_from_a_review_of_an_old_match_returns_to_the_history(open_page):
    page = open_page(position("take", **OVER))
    win(page)
    page.press("Home")
    open_stats(page, "history")
    page.click('[data-action="stats.review"]', wait=30)
    assert where(page)[:2] == ("#history/review", "review")
    while page.browser.address.depth() > 1:
        go(page, -1)
    assert where(page) == ("#history", "home", "stats")
    assert go(page, +1)[:2] == ("#history/review", "review")


def test_forward_and_a_reload_find_the_daily_deal_and_the_lesson(open_page, reload):
    page = open_page(position(), "speed=instant&level=intermediate#home")
    page.click("#today")
    assert where(page) == where(reload(page)) == ("#table", "daily")
    go(page, -1)
    assert go(page, +1) == ("#table", "daily")
    go(page, -1)
    page.press("Learn the game")
    assert where(page) == where(reload(page)) == ("#lesson", "lesson")
    assert go(page, -1) == ("#home", "home")


def test_an_address_that_leads_nowhere_is_put_right(open_page):
    assert where(open_page(query="#table/settings")) == ("#home", "home")
    page = open_page(position(), "#nowhere")
    assert where(page) == ("#table", "table")
    for typed, found in [("#nowhere", ("#table", "table")), ("#help", ("#help", "home", "help"))]:
        page.browser.address.push(None, page.browser.address.page + typed)
        assert go(page, 0) == found


def test_a_frame_adds_nothing_to_the_history(open_page):
    page = open_page(prepare=lambda browser: setattr(browser.address, "framed", True))
    page.press("Play")
    page.press("Settings")
    assert page.browser.address._entries == [(None, "https://gin.test/?speed=instant")]


def test_no_move_is_asked_for_while_a_review_is_on_its_way(open_page):
    arrived = asyncio.Event()

    def slow_host(browser):
        add = browser.site.add

        async def add_later(path):
            if path == "review":
                await arrived.wait()
            await add(path)

        browser.site.add = add_later

    page = open_page(position(), "speed=instant#table/review", prepare=slow_host)
    assert page.shows("#hand") and page.phase == "waiting"
    page.do(arrived.set, wait=2)  # there is no finished hand to review
    assert where(page) == ("#table", "table") and page.phase == "offer"
