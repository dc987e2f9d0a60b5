"""Whole matches, and the ways in which one starts, resumes and ends."""

import json
import re

from playwright.sync_api import expect

import gin
from gin.engine.cards import NAMES, each
from gin.engine.match import Match
from gin.engine.rules import PRESETS
from tests.browser import player
from tests.browser.player import button, wait_for
from tests.browser.positions import open_at


def test_a_match_by_clicking_ends_with_the_score_that_its_record_gives(page):
    player.start(page, "deal=whole&rules=oklahoma&level=beginner&speed=instant")
    dealt = Match.start(PRESETS["oklahoma"]).deal_from("whole").hand.held[0]
    assert sorted(player.state(page)["cards"]) == sorted(NAMES[card] for card in each(dealt))
    player.play_match(page)

    record = player.export(page)
    result = gin.replay(record)
    assert (record["rules"], record["meta"]["level"]) == ({"preset": "oklahoma"}, "beginner")
    expect(page.locator("#final tfoot td")).to_have_text([str(n) for n in result["totals"]])
    expect(page.locator("#sheet-rows tr")).to_have_count(len(result["hands"]))
    for seat in (0, 1):
        items = page.locator(f"#final-rows td:nth-of-type({seat + 1})").all_inner_texts()
        assert sum(int(item or 0) for item in items) == result["totals"][seat]


def test_a_reload_resumes_each_phase_exactly(page):
    def reload_changes_nothing(phase):
        wait_for(page, phase)
        before = page.locator("#table").inner_text(), player.state(page), player.saved(page)
        page.reload()
        wait_for(page, phase)
        assert (
            page.locator("#table").inner_text(),
            player.state(page),
            player.saved(page),
        ) == before

    open_at(page, upcard="KH", house={"target": 150})
    reload_changes_nothing("offer")
    for phase in ("draw", "discard", "hand-over", "match-over"):
        player.play_until(page, phase, choose=player.losing_move)
        reload_changes_nothing(phase)


def test_a_reload_in_the_bots_turn_lets_it_finish_that_turn(page):
    open_at(page, "take", query="speed=slow")
    player.card(page, "TS").click()
    saved_when_shown = page.evaluate(
        """() => { document.querySelector("#discard").click();
            return [document.body.dataset.phase, localStorage.getItem("gin-rummy:/:match")] }"""
    )
    assert saved_when_shown[0] == "waiting"
    assert "discard TS" in saved_when_shown[1]
    page.reload()
    assert player.phase(page) == "draw"
    assert len(player.saved(page).match.hand.moves) == 4


def test_new_match_and_other_links_ask_first(page, axe):
    open_at(page, "take")
    button(page, "New match").click()
    expect(page.locator("#new-match")).to_contain_text("will be lost")
    axe(page)
    button(page, "Cancel").click()
    assert player.saved(page).meta["id"] == "test"

    page.goto("?rules=straight&speed=instant")
    page.wait_for_selector("#question[open]")
    axe(page)
    button(page, "Keep my match").click()
    expect(page).to_have_url(re.compile(r"\?speed=instant$"))
    assert player.saved(page).meta["id"] == "test"

    page.goto("?rules=straight&deal=other&speed=instant")
    button(page, "Open the link").click()
    expect(page.locator("#scoreboard")).to_contain_text("Gin only")
    assert player.saved(page).meta["deal"] == "other"

    button(page, "New match").click()
    page.locator("#new-match [name=rules]").select_option("modern")
    button(page, "Start").click()
    expect(page.locator("#sheet")).to_contain_text("Modern")
    expect(page).to_have_url(re.compile(r"\?speed=instant$"))

    button(page, "Home").click()
    button(page, "Play").click()
    button(page, "Keep my match").click()
    button(page, "Continue match").click()
    assert player.phase(page) == "draw"


def test_bad_url_options_fall_back_with_a_notice_that_stays_text(page, axe):
    page.goto(f"?rules=<b>x</b>&level=god&deal={'x' * 65}&speed=instant")
    wait_for(page, "menu")
    expect(page.locator(".notice")).to_contain_text(["over 64 characters", "'<b>x</b>'", "'god'"])
    axe(page)
    button(page, "Play").click()
    page.wait_for_selector("#hand [data-card]")
    saved = player.saved(page)
    assert (saved.match.rules, saved.meta["level"]) == (PRESETS["classic"], "intermediate")


def test_remembered_choices_show_while_loading_and_can_be_changed_then(page):
    kept = {"format": "gin-settings", "version": 1, "level": "master", "felt": "blue"}
    page.add_init_script(f"localStorage.setItem('gin-rummy:/:settings', '{json.dumps(kept)}')")
    held = []
    page.route("**/core.pack", lambda route: held.append(route))
    page.goto("?rules=oklahoma&speed=instant", wait_until="domcontentloaded")
    level, rules = (page.locator(f"#landing [name={name}]") for name in ("level", "rules"))
    expect(level).to_have_value("master")
    expect(rules).to_have_value("oklahoma")
    expect(page.locator("html")).to_have_attribute("data-felt", "blue")

    level.select_option("intermediate")
    button(page, "Play").click()
    held[0].continue_()
    player.state(page)
    saved = player.saved(page)
    assert (saved.match.rules, saved.meta["level"]) == (PRESETS["oklahoma"], "intermediate")
