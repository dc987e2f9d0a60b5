"""A challenge and a club night, between two browser profiles that share nothing but the links."""

from playwright.sync_api import expect

from gin.text.advice import signed
from tests.browser.player import (
    button,
    close_dialog,
    from_home,
    phase,
    play_out,
    play_until,
    state,
    viewport,
    wait_for,
)
from tests.duplicate.players import TERMS, entry_by, result_link


def link_in(page, name):
    return page.get_by_role("textbox", name=name, exact=True).input_value()


def follow(page, link):
    page.goto(link.replace("#", "?speed=instant&fbclid=x#") + ").")


def totals(page):
    expect(page.locator("#challenge-partings li")).to_have_count(4)
    return page.locator("#challenge-totals td").all_inner_texts()


def test_a_challenge_goes_there_and_back(new_page, axe):
    ann, bob = new_page(), new_page(viewport=viewport("phone"))
    ann.goto("?speed=instant")
    wait_for(ann, "menu")
    from_home(ann, "Challenge a friend")
    button(ann, "Start").click()
    expect(ann.locator("#table-title")).to_have_text("Hand 1 of 4")
    dealt = state(ann)["cards"]
    play_out(ann)
    link = link_in(ann, "Challenge link")
    assert len(link) < 1000

    follow(bob, link)
    button(bob, "Start").click()
    expect(bob.locator("#table-title")).to_have_text("Hand 1 of 4")
    assert state(bob)["cards"] == dealt
    play_until(bob, "hand-over")
    bob.reload()
    assert phase(bob) == "hand-over"
    play_out(bob)
    bob.get_by_role("textbox", name="Your name").fill("Bob")
    button(bob, "QR code").click()
    expect(bob.locator("#contest-send path[d]")).to_be_visible()
    theirs = totals(bob)
    axe(bob)

    follow(ann, link_in(bob, "Result link"))
    expect(ann.locator("#challenge-result")).to_contain_text("Your record against Bob")
    assert totals(ann) == [theirs[1], theirs[0], theirs[3], theirs[2]]
    expect(ann.locator(".verdicts")).to_contain_text("played better")

    # Results that CPython played have the same points in the browser, which replays the bot.
    event = TERMS._replace(event="Monday")
    close_dialog(ann)
    follow(ann, "./" + result_link("beginner", "Cy", event))
    button(ann, "Paste results").click()
    ann.get_by_role("textbox", name="whole chat").fill(result_link("intermediate", "Di", event))
    button(ann, "Open").click()
    points = [sum(entry_by(level, "x").points) for level in ("beginner", "intermediate")]
    expect(ann.locator("#event-points td")).to_have_text([signed(each, 0) for each in points])
    expect(ann.locator("#event-play tr")).to_have_count(2)
    axe(ann)
    with ann.expect_download() as download:
        button(ann, "Export as CSV").click()
    assert download.value.suggested_filename == "Monday.csv"
    ann.emulate_media(media="print")
    expect(ann.locator("#event-points")).to_be_visible()
    expect(ann.locator("button:visible")).to_have_count(0)
