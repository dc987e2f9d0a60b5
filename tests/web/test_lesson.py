"""The lesson on a stand-in page."""

from pathlib import Path

import pytest

from gin.coach.lesson import STEPS
from gin.text.lesson import WORDS
from tests.web.fake_page import position

STORED = (Path(__file__).parent.parent / "fixtures/lesson-v1.json").read_text("utf-8").strip()


def do(page, step):
    kind, _, card = step.wanted.partition(" ")
    if card and page.find(f'#hand [data-card="{card}"]').getAttribute("aria-pressed") == "false":
        page.tap(card)
    if step.task == "move":
        page.click({"draw": "#stock"}.get(kind, f"#{kind}"))
    elif step.task != "tap":
        page.click("#next-hand" if step.task == "deal" else "#lesson-next")


def test_the_lesson_can_be_followed_and_leaves_the_saved_match_alone(open_page):
    page = open_page(position("take"))
    before = page.stored["match"]
    page.press("Home")
    page.press("Learn the game")
    for number, step in enumerate(STEPS, 1):
        assert page.text("#lesson small") == f"{number} of {len(STEPS)}"
        assert page.text("#lesson-text") == WORDS[step.name].text
        if step.name == "sets":
            page.press("Pass")
            assert page.text("#lesson-text") == WORDS["sets"].nudge
            assert page.shows("#discard-pile .mark")
        if step is not STEPS[-1]:
            do(page, step)
    page.press("Play Beginner")
    page.press("Keep my match")
    page.press("Start the course")
    assert (page.phase, page.stored["match"]) == ("menu", before) and page.shows("#course-next")


def test_the_end_of_the_lesson_leads_to_a_match_against_beginner(open_page):
    page = open_page(stored={"lesson": STORED.replace("layoff", "gin")})
    page.press("Learn the game")
    do(page, STEPS[-2])
    page.press("Play Beginner")
    assert page.saved.meta["level"] == "beginner" and not page.shows("#lesson")


def test_the_lesson_can_be_left_at_every_step_and_starts_afresh_once_finished(open_page):
    page = open_page()
    page.press("Learn the game")
    for step in STEPS[:-1]:
        cards, selected = page.cards, page.shows('#hand [aria-pressed="true"]')
        page.press("Leave the lesson")
        page.press("Learn the game")
        assert (page.text("#lesson-text"), page.cards) == (WORDS[step.name].text, cards)
        assert page.shows('#hand [aria-pressed="true"]') == selected
        if step.name == "layoff":
            assert page.stored["lesson"] == STORED
        do(page, step)
    page.press("Leave the lesson")
    assert page.find("#landing input:checked").value == "beginner"
    page.press("Learn the game")
    assert page.text("#lesson small") == "1 of 15"


def test_a_later_visit_takes_the_lesson_up_again_or_restarts_it(open_page):
    page = open_page(stored={"lesson": STORED})
    page.press("Learn the game")
    assert page.text("#lesson h2") == "Layoff 11 of 15"
    page.press("Restart the lesson")
    assert page.text("#lesson h2") == "Runs 1 of 15" and "lesson" not in page.stored


@pytest.mark.parametrize(
    "text", ["{", '{"version": 1, "step": "juggling"}', '{"version": 2, "step": "gin"}']
)
def test_a_step_that_cannot_be_read_starts_the_lesson_from_the_top(open_page, text):
    page = open_page(stored={"lesson": text})
    page.press("Learn the game")
    assert page.text("#lesson small") == "1 of 15" and text in page.stored.values()
