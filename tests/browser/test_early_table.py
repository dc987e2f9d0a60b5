"""Someone who comes back to a match sees their table before Python is up."""

import json
import time

from playwright.sync_api import expect

from tests.browser.player import button, moves, play_until, start, viewport, wait_for

PLACES = """() => [...document.querySelectorAll("#table button")].map((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return [each.dataset.card ?? each.id, ...[x, y, width, height].map(Math.round)];
})"""
PREFIX = "gin-rummy:/:"


def tap(page, selector, seconds_ago=0):
    """With no waiting for the button to be ready. A busy page gets a tap late."""
    box, devtools = page.locator(selector).bounding_box(), page.context.new_cdp_session(page)
    place = {"x": box["x"] + 10, "y": box["y"] + 20, "timestamp": time.time() - seconds_ago}
    for kind in ("mousePressed", "mouseReleased"):
        press = {"type": kind, "button": "left", "clickCount": 1}
        devtools.send("Input.dispatchMouseEvent", place | press)


def test_the_table_is_there_at_once_if_it_is_current_and_keeps_only_harmless_taps(new_page, axe):
    page = new_page(viewport=viewport("tablet"), reduced_motion="reduce")
    start(page)
    play_until(page, "discard")
    places, played, cards = page.evaluate(PLACES), moves(page), page.locator("#hand [data-card]")
    for download in ("**/core.pack", "**/*.wasm"):
        page.route(download, lambda route: None)
    page.reload(wait_until="domcontentloaded")
    expect(cards).to_have_count(11)
    wait_for(page, "loading")
    assert page.evaluate(PLACES) == places
    axe(page)

    page.set_viewport_size(viewport("phone-wide"))
    for index in (0, 10):
        expect(cards.nth(index)).to_be_in_viewport(ratio=1)
    page.set_viewport_size(viewport("tablet"))

    other_tab, stored = page.context.new_page(), page.evaluate("({ ...localStorage })")
    other_tab.goto("licences.txt")
    kept = json.loads(stored[f"{PREFIX}snapshot-match"])

    def store(key, text):
        other_tab.evaluate("entry => localStorage.setItem(...entry)", [PREFIX + key, text])

    for key, text in [
        ("match", stored[f"{PREFIX}match"].replace("intermediate", "expert")),
        ("settings", '{"arrange": "suit"}'),
        (kept["order"], "1 AC"),
        ("online", "{}"),
        ("at-table", "daily-match"),
        ("snapshot-match", json.dumps(kept | {"release": "older"})),
        ("snapshot-match", json.dumps(kept | {"version": 2})),
        ("snapshot-match", json.dumps(kept | {"sheet": None})),
    ]:
        store(key, text)
        expect(page.locator("#landing"), key).to_be_visible()
        expect(cards).to_have_count(0)
        other_tab.evaluate(
            "all => (localStorage.clear(), Object.assign(localStorage, all))", stored
        )
        expect(cards).to_have_count(11)
    store("snapshot-match", json.dumps(kept | {"texts": {"last-turn": "<b>bold</b>"}}))
    expect(page.locator("#last-turn")).to_have_text("<b>bold</b>")
    store("snapshot-match", json.dumps(kept))

    for address, count in [("?deal=other", 0), ("?#home", 0), ("?deal=test&speed=instant", 11)]:
        page.goto(address, wait_until="domcontentloaded")
        assert cards.count() == count, address

    chosen = "#hand [data-card]:nth-child(3)"
    for selector in (chosen, chosen, "#discard", "#knock", "#discard-pile", "#open-drawer"):
        tap(page, selector)
    began = time.time()
    page.unroute_all()  # which lets the downloads go on
    wait_for(page, "discard")
    button(page, "Close").click()
    expect(page.locator(chosen)).to_have_attribute("aria-pressed", "true")
    assert page.evaluate(PLACES) == places
    tap(page, "#discard", seconds_ago=time.time() - began)
    assert moves(page) == played
    tap(page, "#discard")
    assert moves(page) != played
