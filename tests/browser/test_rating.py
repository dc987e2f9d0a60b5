"""An old match is graded in the page, and its leaks are reached by keyboard."""

from playwright.sync_api import expect

from tests.browser.player import viewport
from tests.browser.stored import open_stats, prepare
from tests.profile.matches import row_of
from tests.web.test_rating import rated_rows, with_mistake


def test_an_old_match_gets_a_rating_and_its_example_opens_in_the_review(new_page, axe):
    page = new_page(viewport=viewport("phone"))
    prepare(page, [*rated_rows(), row_of(with_mistake("old"))])
    page.goto("./?speed=instant")
    open_stats(page, "Rating")
    expect(page.locator("#rating-ladder .you")).to_be_visible()
    assert page.url.endswith("#rating")
    assert page.locator("#stats").evaluate("e => e.scrollWidth <= e.clientWidth")
    axe(page)

    page.locator("#leak-list summary").first.focus()
    leak = page.locator("#leak-list details").first
    for _ in range(leak.locator('[data-action="course.chapter"]').count() + 1):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#review-note")).to_contain_text("Can you find the better move?")
    page.go_back()
    expect(page.locator("#leaks")).to_be_visible()
