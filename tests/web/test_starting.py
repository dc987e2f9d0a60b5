"""The ways in which a match starts and resumes."""

from gin.engine.rules import PRESETS
from tests.web.fake_page import position
from tests.web.reading import seen


def test_a_reload_resumes_each_phase_exactly(open_page):
    def reloaded(phase):
        again = open_page(stored=dict(page.stored))
        assert page.phase == again.phase == phase
        assert (seen(again, "#sheet"), again.saved) == (seen(page, "#sheet"), page.saved)
        part = "#results" if phase.endswith("over") else "#play-area"
        assert seen(again, part) == seen(page, part)
        return again

    page = open_page(position(upcard="KH"))
    page = reloaded("offer")
    page.press("Pass")
    page = reloaded("draw")
    page.click("#stock")
    reloaded("discard")
    for phase, target in (("hand-over", 150), ("match-over", 50)):
        page = open_page(position("take", house={"target": target}))
        page.tap("TS")
        page.press("Knock", wait=5)
        reloaded(phase)


def test_a_reload_in_the_bots_turn_lets_it_finish_that_turn(open_page):
    page = open_page(position("take"), "speed=slow")
    page.tap("TS")
    page.press("Discard", wait=0)
    assert (page.phase, page.moves) == ("waiting", ["take", "discard TS"])
    page = open_page(stored=dict(page.stored))
    assert (page.phase, len(page.moves)) == ("draw", 4)


def test_new_match_and_other_links_ask_first(open_page):
    page = open_page(position("take"))
    page.press("New match")
    assert "will wait for you" in seen(page, "#new-match")
    page.press("Cancel")
    assert page.saved.meta["id"] == "test"

    page = open_page(stored=page.stored, query="rules=straight&speed=instant")
    page.press("Keep my match")
    assert page.browser.address.query() == {"speed": "instant"}
    assert page.saved.meta["id"] == "test"

    page = open_page(stored=page.stored, query="rules=straight&deal=other&speed=instant")
    page.press("Open the link")
    assert "Gin only" in page.text("#scoreboard") and page.saved.meta["deal"] == "other"

    page.press("New match")
    page.set("#new-match [name=rules]", "modern")
    page.press("Start")
    assert "Modern" in page.text("#sheet")
    assert page.browser.address.query() == {"speed": "instant"}

    page.press("Home")
    page.press("Play")
    page.press("Keep my match")
    page.press("Continue match")
    assert page.phase == "draw"


def test_bad_url_options_fall_back_with_a_notice_that_stays_text(open_page):
    page = open_page(query=f"rules=<b>x</b>&level=god&deal={'x' * 65}&speed=instant")
    causes = ["over 64 characters", "'<b>x</b>'", "'god'"]
    assert all(cause in notice for cause, notice in zip(causes, page.notices, strict=True))
    page.press("Play")
    match, meta = page.saved
    assert (match.rules, meta["level"]) == (PRESETS["classic"], "intermediate")
