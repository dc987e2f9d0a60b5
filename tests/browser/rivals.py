"""Pages that play each other online."""

import json

from playwright.sync_api import expect

from gin.engine.record import record_from_json
from tests.browser.player import export, step
from tools import webrtc

SHORT_MATCH = {"preset": "modern", "target": 1, "knock_limit": 30}
# Puts the page's clock forward, by too little to look like a sleep, and wakes its online client.
_SKIP = """() => {
  const before = Date.now;
  Date.now = () => before() + 5000;
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_HURRY = f"""([selector, words]) =>
  document.querySelector(selector)?.innerText.includes(words) || ({_SKIP})()"""


def visit(page, address="", script="", **stored):
    """Opens the site with these values in its storage. `script` runs before each load."""
    page.context.add_init_script(webrtc.LOOPBACK_ONLY + script)
    settings = {"format": "gin-settings", "version": 1, "speed": "instant"}
    stored["settings"] = settings | stored.get("settings", {})
    for key, value in stored.items():
        name, text = json.dumps(f"gin-rummy:/:{key}"), json.dumps(json.dumps(value))
        page.context.add_init_script(
            f"if (location.host && !localStorage[{name}]) localStorage[{name}] = {text}"
        )
    page.sockets = []
    page.on("websocket", lambda opened: page.sockets.append(opened.url))
    page.goto(address)
    return page


def now(page):
    return page.evaluate("document.body.dataset.phase")


def skip_five_seconds(page):
    page.evaluate(_SKIP)


def hurry(page, selector, words):
    """Runs the page's clock fast until the element says these words."""
    page.wait_for_function(_HURRY, arg=[selector, words], polling=50)


def play(pages, until):
    """Whoever can move does, until the test is satisfied."""
    for _ in range(20_000):
        # Read once: a card that arrived between two readings would be played unseen by `until`.
        phases = [now(page) for page in pages]
        if until(phases):
            return
        assert set(phases) != {"match-over"}, "the match ended too soon"
        idle = ("waiting", "loading", "match-over")
        movers = [page for page, phase in zip(pages, phases, strict=True) if phase not in idle]
        if movers:
            step(movers[0])
        else:
            pages[0].wait_for_timeout(25)
    raise AssertionError("the match is stuck")


def finish(pages):
    play(pages, lambda phases: set(phases) == {"match-over"})


def dealt(*pages):
    for page in pages:
        expect(page.locator("#table")).to_have_attribute("data-look", "online")
        expect(page.locator("#hand [data-card]")).to_have_count(10)
    return pages


def cards(page):
    return sorted(page.eval_on_selector_all("#hand [data-card]", "l => l.map(c => c.dataset.card)"))


def same_audited_match(pages):
    one, other = (record_from_json(export(page)) for page in pages)
    assert one.match == other.match and one.match.over and one.match.ended is None
    assert all(sorted(hand.deck) == list(range(52)) for hand in one.match.hands)
    assert {one.meta["seat"], other.meta["seat"]} == {0, 1}
