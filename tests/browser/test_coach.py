"""Hints, take-back, the lesson and the fair deal."""

import re

from playwright.sync_api import expect

from gin.bots.master.evaluation import evaluate
from gin.bots.thinking import finish
from gin.coach.fingerprint import fingerprint
from gin.coach.hint import hint_from
from gin.coach.lesson import STEPS
from gin.engine.match import Match
from gin.engine.rules import Rules
from gin.engine.view import View
from gin.profile.lesson import LESSON_STEP
from gin.web.features.hint.model import texts
from tests.browser.player import button, from_home, phase, saved, viewport, wait_for
from tests.browser.positions import open_at
from tests.browser.stored import nearly_won, prepare, win
from tests.browser.test_sizes import FRAMES, WINDOWS, fits_everywhere

HAND = "#hand [data-card], #controls button"
BOXES = "selector => [...document.querySelectorAll(selector)].map(e => e.getBoundingClientRect())"
SMALL = [(390, 844), (320, 568), (667, 340)]
# What lies under the hint, or runs out of it.
COVERED = """() => {
  const hint = document.getElementById("hint-card"), box = hint.getBoundingClientRect();
  const others = document.querySelectorAll("#table :is(button, .face, .back, #discards, .mark)");
  const under = [...others].filter(element => {
    const other = element.getBoundingClientRect();
    return other.width && !hint.contains(element) && other.left < box.right
      && box.left < other.right && other.top < box.bottom && box.top < other.bottom;
  });
  const words = document.getElementById("hint-words");
  const cut = [hint, words].filter(e => e.scrollHeight > e.clientHeight + 1);
  return [...under, ...cut].map(element => element.outerHTML.slice(0, 90));
}"""

MAP_OVER_HAND = """() => document.getElementById("card-map").getBoundingClientRect().bottom
  > document.getElementById("hand").getBoundingClientRect().top"""


def at_each_size(page, sizes, script, argument=None):
    found = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(FRAMES)
        found[width, height] = page.evaluate(script, argument)
    return found


def longest_hint():
    """The texts of the longest hint, over the decisions of a few hands."""
    said = []
    for code in ("c83", "c5", "c38", "c52", "c173", "c123"):
        state = Match.start(Rules()).deal_from(code)
        while not state.hand.finished:
            view = View.of(state, state.hand.table.turn)
            hint = hint_from(view, finish(evaluate(view)))
            said.append(texts(hint))
            state = state.play(hint.best)
    return max(said, key=lambda texts: len(texts["best"] + texts["why"]))


def test_the_longest_hint_covers_nothing_and_leaves_the_hand_where_it_is(page, axe):
    crowded = {"show_discards": True, "show_taken": True}
    moves = ("pass", "take", "discard KD", "draw")
    open_at(page, *moves, settings=crowded, first="9C 9D 9S 2H 5H 6H KS QD JH AS")
    before = at_each_size(page, SMALL + WINDOWS, BOXES, HAND)
    button(page, "Hint").click()
    expect(page.locator("#hint-words b")).to_contain_text("Discard the")
    assert at_each_size(page, SMALL + WINDOWS, BOXES, HAND) == before
    for name, text in longest_hint().items():
        place = page.locator(f'#hint-card [data-text="{name}"]')
        place.evaluate("(element, text) => element.textContent = text", text)
    assert at_each_size(page, SMALL, COVERED) == {size: [] for size in SMALL}
    fits_everywhere(page, "#table button, #hint-words")
    page.set_viewport_size(viewport("phone"))
    axe(page)
    for name, dialog in (("Why not…?", "#why-not"), ("Map of the cards", "#card-map")):
        button(page, name).click()
        expect(page.locator(dialog)).to_be_visible()
        axe(page)
        assert at_each_size(page, SMALL, MAP_OVER_HAND) == dict.fromkeys(SMALL, False)
        page.keyboard.press("Escape")


def test_each_step_of_the_lesson_fits_its_pane(page, axe):
    page.goto("./?speed=instant")
    wait_for(page, "menu")
    page.set_viewport_size(viewport("phone"))
    for number, step in enumerate(STEPS, 1):
        page.evaluate(
            "step => localStorage['gin-rummy:/:lesson'] = step", LESSON_STEP.format.dump(step.name)
        )
        from_home(page, "Learn the game")
        expect(page.locator("#lesson small")).to_have_text(f"{number} of {len(STEPS)}")
        assert page.evaluate("lesson.scrollHeight <= lesson.clientHeight"), step.name
        if step.name in ("knock", "undercut"):
            fits_everywhere(page, "#table button:not(#lesson-next), #lesson-text, #table .face")
            page.set_viewport_size(viewport("phone"))
            axe(page)
        button(page, "Leave the lesson").press("Enter")


def test_the_fingerprint_comes_first_and_the_code_fits_it(page, axe):
    page.goto("?speed=instant&level=beginner")
    wait_for(page, "menu")
    from_home(page, "Fair deal")
    expect(page.locator("#fair")).to_be_visible()
    shown = page.locator('#fair [data-text="print"]').inner_text()
    button(page, "Close").click()
    button(page, "Play").click()
    phase(page)
    code = saved(page).meta["deal"]
    assert fingerprint(code) == shown

    button(page, "Fair deal").click()
    button(page, "Check the deal").click()
    button(page, "Cancel").click()
    assert code not in page.content()
    assert "help" not in saved(page).meta
    page.get_by_role("button", name="Link for a friend").click()
    button(page, "Reveal it").click()
    expect(page.locator("#fair-link")).to_have_value(re.compile(f"deal={code}.*level=beginner"))
    button(page, "Check the deal").click()
    expect(page.locator(".finding:not(.failed)")).to_have_count(2)
    assert saved(page).meta["help"] == ["known-deal"]
    page.locator("#fair summary").click()
    page.get_by_label("Fingerprint", exact=True).fill(shown)
    page.get_by_label("Its code").fill(code + "x")
    page.keyboard.press("Enter")
    expect(page.locator(".finding.failed")).to_contain_text("does not fit")
    axe(page)

    def deal(start):
        before = saved(page).meta["id"]
        start()
        button(page, "Start new match").click()
        expect(page.locator("#fair")).to_be_hidden()
        match, meta = saved(page)
        assert (meta["id"] != before, meta["help"]) == (True, ["known-deal"])
        button(page, "Fair deal").click()
        return meta["deal"], meta["seat"]

    assert deal(page.get_by_role("button", name="from the other seat").click) == (code, 1)
    page.get_by_label("Your own code").fill("Gran’s <b>code</b>")
    assert deal(button(page, "Deal").click) == ("Gran’s <b>code</b>", 0)


def test_the_code_is_revealed_at_the_end_and_stacked_cards_fail_the_check(page):
    prepare(page, match=nearly_won())  # its cards were set out by hand, not dealt from its code
    page.goto("./?speed=instant")
    win(page)
    page.get_by_text("How it adds up").click()
    button(page, "See the code, and check the deal").click()
    expect(page.locator('#fair [data-text="code"]')).to_have_text("test")
    button(page, "Check the deal").click()
    expect(page.locator(".finding.failed")).to_contain_text("does not deal the cards of hand 1")
