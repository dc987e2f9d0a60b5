"""The player's page: the opponents, today's deal and the last result."""

import pytest

from gin.engine.rules import PRESETS
from gin.profile.daily import Day
from gin.profile.history import Entry
from gin.profile.ladder import Suggestion
from gin.profile.summary import Summary
from gin.web.features.home.model import present
from gin.web.play.progress import PlayerProgress
from tests.web.fake_page import position
from tests.web.kept import win

WON = Entry("a", "", "classic", False, "expert", "Expert", False, "won", "", 243, 86, 5, 3, 1, 0, 0)
NEW = PlayerProgress(True, Summary.empty().records, None, None, "2026-12-26", Day(), 0)


def test_a_first_visit_offers_the_lesson_and_shows_no_empty_records(open_page):
    page = open_page()
    assert page.shows("#first-steps") and not page.shows("#last-match")
    assert page.texts("#landing .record") == [""] * 4
    page.set("#landing [value=master]")
    assert open_page(stored=page.stored).find("#landing input:checked").value == "master"
    page.press("Play")
    assert page.saved.meta["level"] == "master"


def test_choices_made_while_loading_are_kept(open_page):
    def choose(browser):
        browser.document.querySelector("#landing [value=beginner]").checked = True
        browser.document.querySelector("#landing select").value = "oklahoma"
        browser.document.body.setAttribute("data-play-pressed", "1")

    match, meta = open_page(prepare=choose, settings={"level": "expert"}).saved
    assert (match.rules, meta["level"]) == (PRESETS["oklahoma"], "beginner")


def test_three_wins_show_in_the_record_and_suggest_the_next_level(open_page):
    stored, rows = {}, {}
    for name in "abc":
        gin = {"first": "AS 2S 3S 4H 5H 6H 9C 9D 9H TS", "upcard": "7H"}
        gin["second"] = "KC KD QH QS JC JD TH TC 8S 8D"
        page = open_page(position("take", meta={"id": name}, **gin), stored=stored, rows=rows)
        page.press("Gin", wait=5)
        page.press("Home")
    records = ["Not played", "You won 3 of 3", "Not played", "Not played"]
    assert page.texts("#landing .record") == records
    assert page.texts("#landing .opponent .advice") == ["", "", "Try next", ""]
    assert "You keep beating Intermediate. Ready for Expert?" in page.text("#last-match")
    page.set("#landing [value=expert]")
    assert page.texts("#landing .opponent .advice") == [""] * 4
    assert page.text("#last-match").endswith("to 0 Against Intermediate.")


def test_another_match_starts_at_once_with_the_same_opponent_and_rules(open_page):
    page = open_page(position("take", house={"target": 50}, meta={"level": "beginner"}))
    rules = page.saved.match.rules
    win(page)
    page.do(lambda: page.app.actions.run("another-match"))
    match, meta = page.saved
    assert (match.over, match.rules, meta["level"]) == (False, rules, "beginner")


def test_the_new_match_dialog_offers_the_same_opponents(open_page):
    page = open_page(position())
    page.press("New match")
    page.set("#new-match [value=beginner]")
    page.press("Start")
    assert page.saved.meta["level"] == page.find("#landing input:checked").value == "beginner"


@pytest.mark.parametrize(
    ("changes", "shown"),
    [
        ({}, ("You won, 243 to 86", "Against Expert.", "expert-rueful")),
        ({"helped": True}, ("You won, 243 to 86", "Against Expert, with help.", "expert-rueful")),
        (
            {"result": "lost", "ended": "resigned"},
            ("You lost", "Against Expert.", "expert-pleased"),
        ),
        ({"result": "void", "level": "", "opponent": "Ann"}, ("No result", "Against Ann.", "")),
    ],
)
def test_the_last_result(changes, shown):
    assert present(NEW._replace(last=WON._replace(**changes))).last == shown


def test_a_losing_run_suggests_an_easier_level():
    offer = Suggestion("intermediate", False, "expert", 0, 3)
    home = present(NEW._replace(last=WON._replace(result="lost"), suggestion=offer))
    assert home.last.note == "Expert is on a run. Try Intermediate for a while?"


def test_today():
    def today(day, streak):
        return present(NEW._replace(daily=day, streak=streak)).today

    assert today(Day("a"), 0) == ("Under way. Carry on where you left off.", "", False)
    lost = "You lost, 12 to 43. See your calendar."
    assert today(Day("a", score=(12, 43)), 4) == (lost, "4-day streak", True)


def test_a_history_that_is_still_being_read_is_not_taken_for_a_first_visit():
    assert present(NEW).newcomer and not present(NEW._replace(known=False)).newcomer
