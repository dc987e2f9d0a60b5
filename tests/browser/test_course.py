"""The course in the real page: loaded only when asked for, and a chapter done by keyboard."""

from playwright.sync_api import expect

from gin.bots.master.evaluation import evaluate
from gin.bots.thinking import finish
from gin.coach.chapters import CHAPTERS
from gin.coach.course import exercises
from gin.profile.course import GOAL
from gin.text.course import chapter_name
from tests.browser.player import button, from_home, wait_for
from tests.browser.test_sizes import fits_everywhere

KEYS = {"take": "t", "draw": "s", "pass": "p"}


def test_the_first_chapter_is_done_by_keyboard_and_is_remembered(page, axe):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("?speed=instant")
    wait_for(page, "menu")
    assert not any("course" in url for url in fetched)
    from_home(page, "The course")
    for focused in ("#course-next", "#chapter-start", "#puzzle-next"):
        expect(page.locator(focused)).to_be_focused()
        axe(page)
        page.keyboard.press("Enter")
    assert any("course" in url for url in fetched)
    for exercise in exercises()[CHAPTERS[0]][1 : GOAL + 1]:
        expect(page.locator("#puzzle-question")).to_be_visible()
        page.keyboard.press(KEYS[finish(evaluate(exercise.view)).best.kind])
        expect(page.locator("#puzzle-verdict")).to_have_text("Correct")
        fits_everywhere(page, "#puzzle-after button, #puzzle header button, #hand")
        page.keyboard.press("Enter")
    expect(button(page, "See an example")).to_be_focused()
    page.wait_for_url("**/*#course/chapter")
    page.reload()
    expect(page.locator("#chapter-title")).to_have_text(chapter_name(CHAPTERS[1]))
    expect(page.locator("#course-chapters .finished")).to_have_count(1)
