"""Two players and the score pad, where they need a real reload, layout or wake lock."""

from playwright.sync_api import expect

from gin.engine.record import write_record
from tests.browser.player import button, card, from_home, wait_for
from tests.browser.stored import prepare
from tests.web.fake_page import position

# Notes any card that is ever put in the hand, and stands in for a lock that hiding would release.
WATCH = """
window.seen = [];
new MutationObserver(() => document.querySelector("#hand [data-card]") && seen.push(1))
  .observe(document, { childList: true, subtree: true });
window.locks = [];
Object.defineProperty(navigator, "wakeLock", { value: { async request() {
  locks.push({ released: false, release() { this.released = true; } });
  return locks.at(-1);
} } });
"""
# Lands where the cover's button has just come, as the second half of a bounce would.
BOUNCE = """() => {
  document.querySelector("#pass").click();
  document.querySelector("#cover-lift").click();
}"""
FITS = "e => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight"


def test_the_cover_outlasts_a_reload_and_the_pad_keeps_the_screen_awake(new_page, axe):
    page = new_page(viewport={"width": 320, "height": 568})
    page.add_init_script(WATCH)
    prepare(page, match=write_record(position("take")))
    page.goto("./?speed=instant")
    wait_for(page, "discard")
    page.evaluate("dispatchEvent(new Event('pagehide'))")  # stores a sketch of the bot's match
    button(page, "Menu").click()
    button(page, "Home").click()
    from_home(page, "Two players")
    page.get_by_role("textbox", name="Name of player 1").fill("Wilhelmina-Charlotte")
    axe(page)
    button(page, "Start").click()
    page.locator("#cover-lift").click()
    wait_for(page, "offer")
    held = page.locator("#hand [data-card]").first.get_attribute("data-card")
    page.evaluate(BOUNCE)
    wait_for(page, "waiting")
    expect(card(page, held)).to_have_count(0)

    page.reload()
    expect(page.locator("#cover-lift")).to_be_enabled()
    assert page.evaluate("seen") == []
    assert page.locator("#table").evaluate(FITS)
    axe(page)

    button(page, "Menu").click()
    button(page, "Home").click()
    from_home(page, "Score pad")
    button(page, "Start").click()
    for key in ("Player 1", "4", "2", "5", "OK"):
        page.locator("#pad-entry").get_by_role("button", name=key, exact=True).click()
    expect(page.locator("#pad-total")).to_have_text("Score210")
    assert page.locator("#pad").evaluate(FITS)
    axe(page)
    page.evaluate("locks[0].release(), document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("locks.length === 2 && !locks[1].released")
    button(page, "Close").click()
    page.wait_for_function("locks.every(lock => lock.released)")


def test_a_round_robin_fits_a_small_phone_and_is_printed_whole_and_alone(new_page, axe):
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto("./?speed=instant#score-pad")
    button(page, "Three or more players").click()
    page.get_by_role("combobox", name="Way of playing").select_option("round-robin")
    page.get_by_role("textbox", name="Player 1", exact=True).click()
    for name in ("Wilhelmina-Charlotte", "Bob", "Cy", "Di", "Eve"):
        page.keyboard.type(f"{name}\n")
    axe(page)
    page.keyboard.press("Enter")
    button(page, "Bob plays Cy").click()
    for key in ("Cy", "Gin", "8"):
        page.locator("#pad-entry").get_by_role("button", name=key, exact=True).click()
    page.reload()
    for key in ("0", "OK", "Standings"):
        page.locator("#pad-entry").get_by_role("button", name=key, exact=True).click()
    expect(page.locator("#pad-placings tr").first).to_have_text("1Cy1/1+320")
    assert page.locator("#pad").evaluate("e => e.scrollWidth <= e.clientWidth")
    axe(page)
    page.emulate_media(media="print")
    expect(page.locator("#landing")).to_be_hidden()
    assert page.locator("#pad").evaluate(FITS)
