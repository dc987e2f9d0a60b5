"""Puzzles on the stand-in page, with a few of its own whose answers are plain."""

import pytest

from gin.coach.puzzle_set import Puzzle, bundled
from gin.profile import daily
from gin.profile.puzzles import PUZZLES
from gin.web.features.puzzles import finder
from gin.web.features.puzzles.finder import BundledPuzzles
from gin.web.play import days
from tests.web import saved_data
from tests.web.coached import assert_said_by_the_command
from tests.web.fake_page import position
from tests.web.pseudo_language import english_in
from tests.web.test_addresses import go, reload, where  # noqa: F401

DAY = "2027-01-01"
# The ten of spades is on the pile, and completes a run.
TEN = Puzzle(
    "missed-take", "easy", "t", "1/4H5H6H9C9D9SJSQS2C3DKD/ppd8C-8Ct-KHd7D-7Dt-8Cd2H-2Hd-TS"
)
# A queen is on offer, and is of no use.
QUEEN = Puzzle("loose-take", "easy", "p", "1/4H5H6H9C9D9SAS2S2C3DQC/")
# Three cards count 6, on the first turn.
KNOCK = Puzzle("late-knock", "hard", "kKD", "1/4H5H6H7H9C9D9SAS2CKDQC/ppd3D")


@pytest.fixture(autouse=True)
def clock(monkeypatch, time_zone):
    now = {"day": DAY}
    monkeypatch.setattr(days, "time", lambda: daily.midnight(now["day"]) + 3600)
    monkeypatch.setattr(finder, "bundled", lambda: {p.id: p for p in (TEN, QUEEN, KNOCK)})
    return now


def choose(page, run):
    if not page.shows("#puzzles"):
        page.press("Puzzles")
    page.click(f'#puzzles [value="{run}"]')


def progress(page):
    return PUZZLES.format.load(page.stored["puzzles"])


def test_a_puzzle_shows_all_that_the_player_would_know_whatever_the_settings(open_page):
    page = open_page()
    choose(page, "mixed")
    assert (page.phase, page.text("#puzzle-question")) == ("draw", "Take the 10♠, or draw?")
    assert page.texts("#puzzle-seen dd") == ["K♥8♣10♠", "8♣7♦", "8♣7♦2♥", "", "K♦"]
    assert page.texts("#puzzle-seen .gone") == ["8♣", "8♣", "7♦"]
    assert [each.dataset.key for each in page.find("#opponent-cards").children][9:] == ["7D"]
    assert page.shows("#discards") and page.texts("#discards dd") == ["8", "K", "2 K", "10"]
    assert "They took: eight of clubs, discarded again; seven of diamonds." in page.heard
    assert not page.shows("#hint") and not page.shows("#puzzle-answer")


def test_a_right_answer_gets_the_hint_s_reason_and_the_next_puzzle(open_page):
    page = open_page()
    choose(page, "mixed")
    page.click("#discard-pile")
    assert page.text("#puzzle-verdict") == "Correct" and page.shows("#discard-pile .mark")
    said = " ".join(page.texts("#puzzle-answer p"))
    assert_said_by_the_command(said, TEN.match, "draw")
    assert progress(page)[TEN.id].solved == DAY
    page.key("w")
    assert page.shows("#why-not")
    page.press("Close")
    page.key("n")
    assert page.text("#puzzle-question") == "Take the Q♣, or pass?" and not page.shows(".mark")
    page.press("Pass")
    page.press("Next puzzle")
    assert page.text("#puzzle small") == "Hard · Classic"
    page.press("Knock")
    assert page.text("#puzzle-verdict") == "Correct"
    page.press("Next puzzle")
    assert page.notices == ["There are no more of these puzzles today."]
    assert page.texts("#puzzles-kinds small")[:2] == ["2 of 2", "1 of 1"]
    assert page.text("#puzzles-total") == "Solved in all: 3"


def test_a_wrong_answer_is_marked_once_and_comes_back(open_page, clock):
    page = open_page()
    choose(page, "missed-take")
    page.click("#stock")
    assert page.text("#puzzle-verdict") == "Not the best" and page.shows("#stock .mark")
    assert page.text('#puzzle [data-text="after"]') == "This puzzle returns in 1 day."
    page.click("#discard-pile")
    assert not progress(page)[TEN.id].solved
    page.press("Next puzzle")
    assert where(page) == ("#puzzles", "home", "puzzles")
    clock["day"] = daily.shifted(DAY, 1)
    choose(page, "missed-take")
    page.press("Show answer")
    assert page.text('#puzzle [data-text="after"]') == "This puzzle returns in 3 days."


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_what_is_due_comes_first_at_any_difficulty(open_page, clock, grade):
    page = open_page()
    for days_on, kind in enumerate(("late-knock", "loose-take")):
        clock["day"] = daily.shifted(DAY, days_on)
        choose(page, kind)
        page.press("Show answer")
        page.press("Leave the puzzle")
    clock["day"] = daily.shifted(DAY, 2)
    page.set(f'#puzzles [value="{grade}"]')
    choose(page, "mixed")
    for phase in ("discard", "offer", "draw"):  # the longest due, the other, and then a new one
        assert page.phase == phase
        page.press("Show answer")
        page.press("Next puzzle")


def test_the_puzzle_of_the_day_goes_by_the_date_alone_and_only_its_first_try_counts(open_page):
    first, second = open_page(), open_page(settings={"level": "master"})
    choose(second, "mixed")
    second.press("Show answer")
    second.press("Home")
    for page in (first, second):
        page.press("Puzzles")
        page.click("#puzzles-daily")
    assert first.cards == second.cards and first.text("#puzzle-title") == "Puzzle of the day"
    first.press("Show answer")
    missed = first.stored["puzzles"]
    first.press("Leave the puzzle")
    first.click("#puzzles-daily")
    first.click({"draw": "#discard-pile", "offer": "#pass", "discard": "#knock"}[first.phase])
    assert first.text("#puzzle-verdict") == "Correct" and first.stored["puzzles"] == missed


def test_no_puzzle_of_the_day_repeats_until_all_have_had_their_day():
    every = BundledPuzzles(bundled())
    dates = [daily.shifted(DAY, n) for n in range(len(every.puzzles))]
    assert set(map(every.of_the_day, dates)) == set(every.puzzles)


def test_progress_outlives_a_change_of_set(open_page, monkeypatch):
    page = open_page()
    choose(page, "mixed")
    page.click("#discard-pile")
    page.press("Next puzzle")
    page.press("Pass")
    later = {p.id: p for p in (KNOCK._replace(grade="easy"), TEN._replace(kind="feeding"))}
    monkeypatch.setattr(finder, "bundled", lambda: later)
    page = open_page(stored=page.stored)
    page.press("Puzzles")
    assert page.texts("#puzzles-kinds small")[0] == "1 of 2"
    assert page.text("#puzzles-total") == "Solved in all: 2"


def after_a_match_with_a_missed_take(open_page, **options):
    dealt = {"first": "4H 5H 6H 9C 9D 9S JS QS 2D KC", "upcard": "TS", "stock": "KS"}
    page = open_page(position("pass", "pass", "draw", house={"target": 30}, **dealt), **options)
    page.click("#knock")
    assert page.phase == "match-over"
    page.wait(10)
    page.click('#menu [data-action="home"]')
    return page


def test_a_mistake_of_one_s_own_comes_back_until_it_is_solved(open_page, clock):
    page = open_page()
    page.press("Puzzles")
    assert not page.enabled("#puzzles-own")
    page = after_a_match_with_a_missed_take(open_page)
    choose(page, "own")
    assert page.text("#puzzle-title") == "From your match" and page.phase == "offer"
    assert not page.shows("#opponent-cards .face")
    page.press("Pass")
    assert page.text('#puzzle [data-text="after"]').startswith("Your move in the match: Pass.")
    page.press("Next puzzle")
    assert page.text("#puzzles-own small") == "The next returns in 1 day."
    page.press("Close")
    clock["day"] = daily.shifted(DAY, 1)
    choose(page, "own")
    page.press("Take")
    page.press("Next puzzle")
    assert page.text("#puzzles-own small").startswith("None for now.")


def test_practising_a_leak_gives_one_s_own_mistakes_of_that_kind_and_then_the_set_s(open_page):
    page = after_a_match_with_a_missed_take(open_page)
    page.press("Your rating")
    page.click('.practise[data-kind="missed-take"]')
    assert page.text("#puzzle-title") == "From your match"
    page.press("Take")
    page.press("Next puzzle")
    assert (page.text("#puzzle-title"), page.phase) == ("Missed takes", "draw")
    page.press("Leave the puzzle")
    assert page.shows(".practise")


def test_back_forward_and_a_reload_follow_a_run_and_leave_the_match_alone(open_page, reload):  # noqa: F811
    page = open_page(position("take"))
    saved = page.stored["match"]
    page.press("Home")
    choose(page, "mixed")
    page.click("#stock")
    page.press("Next puzzle")
    cards = page.cards
    assert where(page) == ("#puzzles/puzzle", "puzzle")
    assert go(page, -1) == ("#puzzles", "home", "puzzles")
    assert go(page, 1) == ("#puzzles/puzzle", "puzzle")
    page = reload(page)
    assert (where(page), page.cards) == (("#puzzles/puzzle", "puzzle"), cards)
    page.press("Leave the puzzle")
    assert where(page) == ("#puzzles", "home", "puzzles") and page.stored["match"] == saved


def test_a_backup_brings_progress_to_another_device_beside_its_own(open_page):
    one, other = open_page(), open_page()
    for page, run in ((one, "missed-take"), (other, "loose-take")):
        choose(page, run)
        page.click("#discard-pile")
    assert "Also restored: Puzzle progress." in saved_data.restore(other, saved_data.backed_up(one))
    assert progress(other)[TEN.id].solved and progress(other)[QUEEN.id].missed


@pytest.mark.parametrize("text", ["{", '{"format": "gin-puzzles", "version": 2}'])
def test_progress_that_cannot_be_read_is_not_lost_and_puzzles_go_on(open_page, text):
    page = open_page(stored={"puzzles": text})
    choose(page, "mixed")
    page.click("#discard-pile")
    assert "It has been set aside" in page.text("#notices")
    page.press("Next puzzle")
    assert page.phase == "offer" and text in page.stored.values()


def test_no_english_is_left(open_page, language):
    page = after_a_match_with_a_missed_take(open_page, sources=language)
    for control in (
        '[data-action="puzzles.open"]',
        *("#puzzles-own", "#pass", "#puzzle-next", '#puzzles [value="mixed"]', "#discard-pile"),
        *("#puzzle-next", "#puzzle-show", "#puzzle-next", "#knock", "#puzzle-next"),
    ):
        page.click(control)
        assert english_in(page) == set()
