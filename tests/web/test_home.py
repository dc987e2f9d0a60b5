"""Home: the opponents, today's deal, the menus and what to learn next."""

import pytest

from gin.engine.rules import PRESETS, Rules
from gin.profile.daily import Day
from gin.profile.history import Entry
from gin.profile.ladder import Suggestion
from gin.profile.lesson import FINISHED
from gin.profile.summary import Summary
from gin.web.features.home.model import present
from gin.web.play.progress import PlayerProgress
from tests.web.fake_page import position
from tests.web.saved_data import win

WON = Entry("a", "", "classic", False, "expert", "Expert", False, "won", "", 243, 86, 5, 3, 1, 0, 0)
NEW = PlayerProgress(True, Summary.empty().records, None, None, "2026-12-26", Day(), 0)


def test_a_first_visit_offers_the_lesson_and_shows_no_empty_records(open_page):
    page = open_page()
    assert page.texts("#learn .tile:has(.advice:not([hidden])) button") == ["Learn the game"]
    assert page.text("#match-note") == "Rules: Classic"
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
    assert page.text("#match-note") == "You keep beating Intermediate. Ready for Expert?"
    page.set("#landing [value=expert]")
    assert page.texts("#landing .opponent .advice") == [""] * 4
    assert page.text("#match-note") == "Rules: Classic"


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


def test_a_losing_run_suggests_an_easier_level():
    offer = Suggestion("intermediate", False, "expert", 0, 3)
    home = present(
        NEW._replace(last=WON._replace(result="lost"), suggestion=offer), Rules(), "", {}
    )
    assert home.match_note == "Expert is on a run. Try Intermediate for a while?"


def test_today():
    def today(day, streak):
        return present(NEW._replace(daily=day, streak=streak), Rules(), "", {}).today

    assert today(Day("a"), 0) == ("Carry on where you left off.", "", False)
    lost = "You lost, 12 to 43."
    assert today(Day("a", score=(12, 43)), 4) == (lost, "4-day streak", True)


@pytest.mark.parametrize(
    ("progress", "step", "action", "note"),
    [
        (NEW, "", "lesson.start", "New to gin? Start with the lesson."),
        (NEW, "melds", "lesson.start", "Carry on with the lesson."),
        (NEW, FINISHED, "course.open", "Next: chapter 1 of the course."),
        (NEW._replace(last=WON), "", "course.open", "Next: chapter 1 of the course."),
        # A history that is still being read is not taken for a first visit.
        (NEW._replace(known=False), "", "course.open", "Next: chapter 1 of the course."),
    ],
)
def test_learn_knows_what_comes_next(progress, step, action, note):
    assert present(progress, Rules(), step, {}).next_step == (action, note)


def test_a_menu_gives_way_to_what_is_chosen_from_it(open_page):
    page = open_page()
    page.click('#landing [value="people"]')
    assert {"Play online", "Two players", "Score pad"} <= set(page.buttons())
    page.press("Two players")
    assert page.app.dialogs.stack == ["pair"]
    assert page.browser.address.fragment == "#two-players" and page.browser.address.depth() == 1
