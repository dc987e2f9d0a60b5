"""Whole matches, and the ways in which one starts, resumes and ends."""

import json
import re

from playwright.sync_api import expect

import gin
from gin.engine.cards import NAMES, each
from gin.engine.match import Match
from gin.engine.rules import PRESETS
from tests.browser import player
from tests.browser.player import button, show_choices
from tests.browser.stored import nearly_won, prepare


def test_a_match_by_clicking_ends_with_the_score_that_its_record_gives(page):
    player.start(page, "deal=whole&rules=oklahoma&level=beginner&speed=instant")
    dealt = Match.start(PRESETS["oklahoma"]).deal_from("whole").hand.held[0]
    assert sorted(player.state(page)["cards"]) == sorted(NAMES[card] for card in each(dealt))
    player.play_until(page, "match-over")

    record = player.export(page)
    result = gin.replay(record)
    assert (record["rules"], record["meta"]["level"]) == ({"preset": "oklahoma"}, "beginner")
    page.get_by_text("How it adds up").click()
    expect(page.locator("#final tfoot td")).to_have_text([str(n) for n in result["totals"]])
    expect(page.locator("#sheet-rows tr")).to_have_count(len(result["hands"]))
    for seat in (0, 1):
        items = page.locator(f"#final-rows td:nth-of-type({seat + 1})").all_inner_texts()
        assert sum(int(item or 0) for item in items) == result["totals"][seat]


def test_remembered_choices_show_while_loading_and_can_be_changed_then(page):
    kept = {"format": "gin-settings", "version": 1, "level": "master", "felt": "blue"}
    page.add_init_script(f"localStorage.setItem('gin-rummy:/:settings', '{json.dumps(kept)}')")
    held = []
    page.route("**/core.pack", lambda route: held.append(route))
    page.goto("?rules=oklahoma&speed=instant", wait_until="domcontentloaded")
    level, rules = page.locator("#landing input:checked"), page.locator("#landing [name=rules]")
    expect(level).to_have_value("master")
    expect(rules).to_have_value("oklahoma")
    expect(page.locator("html")).to_have_attribute("data-felt", "blue")

    show_choices(page)
    page.get_by_role("radio", name="Intermediate").check()
    button(page, "Play").click()
    held[0].continue_()
    player.state(page)
    saved = player.saved(page)
    assert (saved.match.rules, saved.meta["level"]) == (PRESETS["oklahoma"], "intermediate")


def test_the_notices_and_questions_of_a_start_are_accessible(page, axe):
    prepare(page, match=nearly_won())
    page.goto("./?rules=straight&level=god&speed=instant")
    page.wait_for_selector("#question[open]")
    expect(page.locator(".notice")).to_contain_text("'god'")
    axe(page)
    button(page, "Keep my match").click()
    expect(page).to_have_url(re.compile(r"\?speed=instant#table$"))
    button(page, "New match").click()
    expect(page.locator("#new-match")).to_contain_text("will wait for you")
    axe(page)
