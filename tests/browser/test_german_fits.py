"""German has the longest words. No screen overflows in it, on the narrowest phone."""

import re

from playwright.sync_api import expect

from gin.duplicate.links import Parcel, write_link
from gin.site import bundles, languages
from gin.site.build import sources
from gin.web.play.navigation import Route
from tests.browser.player import card, phase, wait_for
from tests.browser.stored import nearly_won, prepare
from tests.browser.test_sizes import FRAMES
from tests.duplicate.players import TERMS, entry_by, result_link
from tests.profile.matches import row_of
from tests.web.test_rating import rated_rows, with_mistake
from tools.wander.wanderer import SCRIPTS

ROUTES = {name: Route(**fields) for name, fields in bundles.routes(sources()).items()}
PLACES = {name: route for name, route in ROUTES.items() if route.dialog}
OVERFLOWS = "wander.textFaults()"

TOO_TALL = """(place, texts) => texts.filter(text => {
  place.textContent = text;
  return place.getBoundingClientRect().bottom > place.parentElement.getBoundingClientRect().bottom;
})"""


def lesson_texts():
    entries = languages.read(sources())["de"].entries
    return [entry.forms[0] for entry in entries if "gin/text/lesson.py" in entry.files]


class Tour:
    def __init__(self, page):
        self.page, self.faults, self.dialogs = page, {}, set()

    def look(self, name, ready):
        expect(self.page.locator(ready).first).to_be_visible()
        self.page.evaluate(FRAMES)
        self.dialogs.update(self.ids("dialog[open]"))
        if found := self.page.evaluate(OVERFLOWS):
            self.faults[name] = found

    def ids(self, selector):
        return self.page.eval_on_selector_all(selector, "all => all.map(each => each.id)")

    def press(self, action, ready=None):
        self.page.locator(f'[data-action="{action}"]:visible').last.click()
        if ready:
            self.look(action, ready)

    def go(self, address, ready):
        self.page.evaluate("address => location.hash = address", address)
        self.look(address, ready)

    def close(self):
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog[open]")).to_have_count(0)
        # The page steps back in the history, which would undo an address that is set before then.
        expect(self.page).not_to_have_url(re.compile(f"[#/]({'|'.join(PLACES)})$"))

    def unfold(self, name):
        self.page.eval_on_selector_all("dialog[open] details", "all => all.map(d => d.open = true)")
        self.look(name, "dialog[open]")


def a_match(tour):
    page = tour.page
    card(page, "TS").click()
    tour.look("table", "#knock")
    tour.press("hint.ask", '[data-action="hint.why"]')
    tour.press("hint.why", "#why-not")
    tour.close()
    tour.press("drawer", "#drawer")
    tour.close()
    if card(page, "TS").get_attribute("aria-pressed") != "true":
        card(page, "TS").click()
    tour.press("knock")
    wait_for(page, "match-over")
    page.locator("#final summary").click()
    tour.look("result", "#final table")
    tour.press("review.open", '[data-action="review.close"]')
    page.locator("#story-name").click()
    tour.look("story", "#story-shares")
    page.locator('[data-action="review.hand"]').first.click()
    tour.look("reviewed hand", "#review-note")
    tour.go("home", "#landing")


def a_challenge(tour):
    terms = TERMS._replace(hands=1, host="annemarie")
    both = [entry_by("beginner", "Annemarie", terms), entry_by("intermediate", "Bo", terms)]
    tour.go(write_link(Parcel(terms, both)), "#challenge-withheld")
    tour.press("challenge.reveal", "#challenge-partings li")
    for seed in ("one", "two"):
        event = terms._replace(seed=seed, event="Skatfreunde", season="2027")
        tour.go(result_link("beginner", "Annemarie", event), "#event-play tr")
    tour.look("season", "#event-season-rows tr")
    tour.close()


def every_address(tour):
    for address, place in PLACES.items():
        tab = f':has([value="{place.tab}"]:checked)' if place.tab else ""
        tour.go(address, f"#{place.dialog}{tab}")
        if place.tab == "rating":
            expect(tour.page.locator("#rating-ladder .you")).to_be_visible()
        tour.unfold(address)
        tour.close()


def other_tables(tour):
    page = tour.page
    tour.go("score-pad", "#pad")
    tour.press("pad.start", '[data-action="pad.knocker"]')
    tour.press("pad.hands", "#pad-hands")
    page.keyboard.press("Escape")
    tour.press("pad.knocker", '[data-action="pad.count"]')
    for count in (*"425", "Enter"):
        page.locator(f'#pad button[value="{count}"]:visible').click()
    tour.look("pad line", '[data-action="pad.correct"]')
    tour.close()
    tour.go("analyse", "#board")
    page.locator("#board textarea").fill("4H 5H 6H 9C 9D 9S BP DP 2C 3D Karo-König")
    tour.look("answer", "#board-answer")
    tour.close()
    tour.go("puzzles", "#puzzles")
    page.locator('#puzzles [value="missed-take"]').click()
    tour.look("puzzle", "#puzzle-question")
    page.keyboard.press("t")
    tour.look("solved", "#puzzle-verdict")
    tour.press("course.chapter", "#chapter")
    tour.press("course.start", "#puzzle-verdict")
    tour.go("home", "#landing")
    page.locator("#match-options summary").click()
    tour.look("choices", "#landing .opponents")
    for menu in ("people", "learn"):
        page.keyboard.press("Escape")
        page.locator(f'#landing [value="{menu}"]').click()
        tour.look(menu, f"#{menu}")
    tour.press("lesson.start", "#lesson")
    assert page.locator("#lesson-text").evaluate(TOO_TALL, lesson_texts()) == []
    tour.go("home", "#landing")
    tour.go("two-players", "#pair")
    tour.press("pair.start", "#cover-lift")
    tour.press("pair.lift", "#pass")


def remaining_dialogs(tour):
    """Those that need a friend, a file or a rare hand are seen with the words of their markup."""
    for name in sorted(set(tour.ids("dialog")) - tour.dialogs):
        dialog = tour.page.locator(f"#{name}")
        dialog.evaluate("dialog => dialog.showModal()")
        tour.unfold(name)
        dialog.evaluate("dialog => dialog.close()")


def test_no_screen_overflows_in_german_at_320_px(new_page):
    page = new_page(viewport={"width": 320, "height": 568}, locale="de", reduced_motion="reduce")
    page.add_init_script(path=SCRIPTS[0])
    prepare(page, [*rated_rows(), row_of(with_mistake("old"))], match=nearly_won())
    page.goto("./?speed=instant")
    assert phase(page) == "discard"
    tour = Tour(page)
    for part in (a_match, a_challenge, every_address, other_tables, remaining_dialogs):
        part(tour)
    assert tour.faults == {}

    page.locator("#pass").evaluate("button => button.textContent = 'Kartenspiel'.repeat(4)")
    assert page.evaluate(OVERFLOWS), "the check notices a word that is too long"
