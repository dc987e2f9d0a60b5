"""What the table shows and allows, position by position."""

from playwright.sync_api import expect

from tests.browser import player
from tests.browser.player import button, card, moves, wait_for
from tests.browser.positions import TWO_WAYS, open_at

GIN = {"first": "4H 5H 6H 9C 9D 9S JS QS KS 2D", "upcard": "7H"}


def test_only_legal_moves_are_offered_and_a_refusal_says_why(page):
    open_at(page, second="7H 8H 2C 2D 2S TC JC QC KD 4D")
    prompt, stock = page.locator("#prompt"), page.locator("#stock")
    expect(stock).to_be_disabled()
    stock.click(force=True)
    expect(prompt).to_have_text("The upcard is on offer, so take it or pass.")

    page.locator("#discard-pile").dblclick()
    assert moves(page) == ["take"]
    expect(page.locator("#hand .drawn")).to_have_attribute("data-card", "AC")
    expect(page.locator("#discard-pile")).to_be_disabled()
    button(page, "Discard").click(force=True)
    expect(prompt).to_have_text("Select a card first.")
    card(page, "AC").click()
    expect(prompt).to_contain_text("The A♣ was just taken from the pile")
    expect(button(page, "Discard")).to_be_disabled()

    card(page, "5H").click()
    expect(page.locator("#deadwood")).to_have_text("11")
    button(page, "Knock").click(force=True)
    expect(prompt).to_have_text("That leaves 11 deadwood, and the knock limit is 10.")
    assert moves(page) == ["take"]

    card(page, "TS").click()
    expect(page.locator("#deadwood")).to_have_text("1")
    button(page, "Knock").dblclick()
    wait_for(page, "hand-over")
    expect(page.locator("#verdict")).to_contain_text("14 − 1 = 13")
    expect(page.locator("#shown-theirs")).to_contain_text("laid off 7♥ 8♥, deadwood 14")
    laid = page.locator("#shown-mine .laid-off")
    assert laid.evaluate_all("cards => cards.map(card => card.dataset.key)") == ["7H", "8H"]


def test_discarding_a_gin_card_asks_first(page, axe):
    open_at(page, "take", house={"preset": "oklahoma"}, **GIN)
    card(page, "2D").click()
    expect(button(page, "Gin")).to_be_enabled()
    button(page, "Discard").click()
    page.wait_for_selector("#missed-gin[open]")
    axe(page)
    page.keyboard.press("Escape")
    assert moves(page) == ["take"]
    button(page, "Discard").click()
    button(page, "Go gin").click()
    expect(page.locator("#verdict")).to_contain_text("You went gin")


def test_big_gin_and_doubling_are_in_the_sum(page):
    house = {"preset": "modern", "spades_double": True}
    open_at(page, "take", house=house, first="4H 5H 6H 7H 9C 9D 9H JS QS KS", upcard="TS")
    expect(page.locator("#doubled")).to_be_visible()
    button(page, "Big gin").click()
    sum_ = "(65 deadwood + 31 big gin bonus) × 2 for a spade upcard = 192"
    expect(page.locator("#verdict")).to_contain_text(sum_)


def test_the_knocker_may_choose_which_melds_to_show(page, axe):
    open_at(page, "take", **TWO_WAYS)
    card(page, "KD").click()
    button(page, "Choose melds").click()
    expect(page.locator(".way")).to_contain_text(["deadwood 4", "deadwood 7"])
    axe(page)
    page.locator(".way").last.click()
    wait_for(page, "hand-over")
    assert moves(page)[-1] == "knock KD 2C-2D-2H 9S-TS-JS-QS-KS"


def test_the_aids_show_the_pile_and_what_the_opponent_took(page):
    aids = {"show_discards": True, "show_taken": True}
    open_at(
        page,
        "pass",
        "take",
        "discard KD",
        "draw",
        "discard TS",
        "draw",
        "discard QC",
        settings=aids,
    )
    expect(page.locator("#discards dd")).to_have_text(["Q", "K", "", "10"])
    expect(page.locator("#opponent-cards .face")).to_have_attribute("data-key", "AC")
    expect(page.locator("#last-turn")).to_have_text(
        "Intermediate drew from the stock and discarded the Q♣."
    )


WATCH_TRAVEL = """() => {
  window.travelled = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...args) {
    travelled.push(this.dataset.key);
    return animate.apply(this, args);
  };
}"""


def test_cards_travel_unless_motion_is_reduced(page):
    def travelled():
        return set(page.evaluate("travelled.splice(0)"))

    open_at(page, query="speed=fast", second="7H 8H 2C 2D 2S TC JC QC KD 4D")
    page.evaluate(WATCH_TRAVEL)
    page.locator("#discard-pile").click()
    assert "AC" in travelled()
    card(page, "TS").click()
    button(page, "Knock").click()
    assert {"4H", "2C", "7H", "8H"} <= travelled()
    button(page, "Next hand").click()
    assert {*player.state(page)["cards"], "back-0", "back-9"} <= travelled()
    expect(page.locator("#play-area [data-key]:visible")).to_have_count(21)  # once all are dealt

    player.play_until(page, "discard")
    travelled()
    player.step(page)
    thrown = player.state(page)["top"]
    assert thrown in travelled()

    page.emulate_media(reduced_motion="reduce")
    player.step(page)
    assert travelled() == set()
