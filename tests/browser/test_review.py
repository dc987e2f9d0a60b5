"""The review, from each way in."""

from playwright.sync_api import expect

from gin.bots.thinking import finish
from gin.coach.analyst import Analyst
from gin.coach.review import hand_review
from gin.coach.story import shares
from gin.engine.record import Record, record_to_json
from gin.text.advice import signed
from tests.browser.player import button, card, resume, viewport
from tests.browser.stored import nearly_won, open_stats, prepare, win
from tests.browser.test_coach import BOXES, SMALL, at_each_size
from tests.browser.test_sizes import WINDOWS, fits_everywhere
from tests.engine.deals import match

# The player takes the upcard, wrecks a run instead of going gin, and wins a turn later anyway.
MOVES = ("take", "discard 5H", "draw", "discard 2D", "draw", "knock TD")
DEALT = {"first": "4H 5H 6H 9C 9D 9S JS QS KS TD", "upcard": "7H", "stock": "2D 8H"}
ON_SHOW = "#table button:not(#review-moves *), #table .face, #review-note, #review-graph"


def done(page):
    expect(page.locator("#review-pane")).to_have_attribute("data-done", "true")


def next_mistake_places(page):
    return at_each_size(page, SMALL + WINDOWS, BOXES, "#review-fault")


def test_the_review_fits_every_window_and_next_mistake_stays_in_place(page, axe):
    played = match(*MOVES, **DEALT)
    expected = hand_review(played, 0)
    finish(expected.complete(Analyst()))
    resume(page, record_to_json(Record(played, {})))
    note = page.locator("#review-note")
    button(page, "Review").click()
    done(page)
    fits_everywhere(page, "#story-advice button, #story-name")
    axe(page)
    page.locator("#story-name").press("Enter")
    result, *parts = (signed(points, 0) for points in shares([expected], 0))
    expect(page.locator("#story-shares dd")).to_have_text([*parts, result])  # as CPython has them
    fits_everywhere(page, "#review-pane > * > button")
    axe(page)

    page.locator("#story-decisions button").first.click()
    expect(note).to_contain_text("Can you find")
    places = next_mistake_places(page)
    fits_everywhere(page, ON_SHOW)
    page.set_viewport_size(viewport("desktop"))
    axe(page)
    button(page, "Try again").click()
    fits_everywhere(page, ON_SHOW)
    assert next_mistake_places(page) == places
    card(page, "TD").click()
    button(page, "Gin").click()
    expect(note).to_contain_text("You found it")
    assert next_mistake_places(page) == places

    button(page, "Play on").click()
    expect(page.locator("#verdict")).to_contain_text("85 points to you")
    fits_everywhere(page, "#practice-tag, #bar button")
    button(page, "Back to review").click()
    page.get_by_role("slider", name="Move").press("End")
    expect(note).to_contain_text(f"Your result of {result}: your choices {parts[0]}")
    assert next_mistake_places(page) == places
    fits_everywhere(page, ON_SHOW)
    page.set_viewport_size(viewport("phone"))
    page.emulate_media(color_scheme="dark")
    axe(page)
    button(page, "Summary").click()
    axe(page)


def test_one_hand_earns_no_rating_in_the_review_or_the_statistics(page):
    prepare(page, match=nearly_won())
    page.goto("./?speed=instant")
    win(page)
    open_stats(page, "History")
    page.locator("#history-list").get_by_role("button", name="Review").click()
    done(page)
    page.locator("#story-name").click()
    expect(page.locator("#story-players .unrated").first).to_be_visible()
    expect(page.locator("#story-players .rated").first).to_be_hidden()
    button(page, "Close review").click()
    open_stats(page, "Rating")
    expect(page.locator("#rating-waiting")).to_be_empty()
    expect(page.locator("#rating-none")).to_be_visible()
