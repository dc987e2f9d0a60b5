"""Matches through each real server: the broker, a relay, Mosquitto and coturn, all on loopback.

tests/online/test_relay.py and tests/web/test_connection_words.py have what needs no browser.
"""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from gin.site import broker, online
from gin.site.build import build
from tests.browser.gateway import Gateway
from tests.browser.player import button, from_home
from tests.browser.rivals import (
    SHORT_MATCH,
    dealt,
    finish,
    hurry,
    play,
    same_audited_match,
    skip_five_seconds,
    visit,
)
from tests.browser.test_hosting import POLICY
from tools import servers, webrtc
from tools.hosts import FaultyHost

STATUS = "dialog[open] .online-status"
QUICK = {"rules": SHORT_MATCH}
ACCOUNT = {"format": "gin-account", "version": 1, "ledger": {}, "name": "Annabel", "avatar": ""}
# Keeps what the page has sent to the relay.
WATCH = """
window.published = "";
const sendBytes = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
  if (this.protocol === "mqtt") published += new TextDecoder("latin1").decode(data);
  sendBytes.call(this, data);
};
"""
NO_WEBRTC = """
for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"]) {
  window[name] = function () { console.error("a WebRTC connection was made"); };
}
"""
# The kinds of the two ends of each route that is in use.
ROUTES = """() => Promise.all(
  connections.filter((each) => each.connectionState === "connected").map(async (each) => {
    const stats = await each.getStats();
    const transport = [...stats.values()].find((entry) => entry.type === "transport");
    const pair = stats.get(transport.selectedCandidatePairId);
    return [pair.localCandidateId, pair.remoteCandidateId].map((id) => stats.get(id).candidateType);
  }))"""


def needs(program):
    return pytest.mark.skipif(not servers.find(program), reason=f"needs {program}")


@pytest.fixture(scope="module")
def chromium(launch):
    with launch(*webrtc.FLAGS) as browser:
        yield browser


@pytest.fixture
def visitor(chromium, new_page):
    def open_page(url, script="", **stored):
        page = new_page(
            chromium, base_url=url, permissions=webrtc.PERMISSIONS, ignore_https_errors=True
        )
        return visit(page, url, WATCH + script, **stored)

    return open_page


def invite(page):
    from_home(page, "Play online")
    button(page, "Invite a friend").click()


def link_of(page):
    return page.get_by_role("textbox", name="Invite link").input_value()


def sit(*pages):
    for page in pages:
        button(page, "Lobby").click()
        page.get_by_role("button", name="50 coins").click()
    for page in pages:
        expect(page.locator("dialog[open]")).to_have_count(0)
    dealt(*pages)


def says(page, words):
    expect(page.locator(STATUS)).to_contain_text(words)


@contextmanager
def frozen(page):
    """None of the page's code runs, as its one thread waits for an answer that is held back."""
    held = []
    page.route("**/thaw", lambda route: held.append(route))
    with page.expect_request("**/thaw"):
        page.evaluate(
            """void setTimeout(() => {
              const request = new XMLHttpRequest();
              request.open("GET", "thaw", false);
              request.send();
            })"""
        )
    yield
    held[0].fulfill(body="")


def is_sealed(page):
    published = page.evaluate("published")
    return "data " in published and not any(
        word in published for word in ("Annabel", '"hello"', '"steps"')
    )


def test_a_match_starts_and_goes_on_whatever_the_broker_and_the_route_do(visitor, host, problems):
    with (
        broker.running() as address,
        broker.relaying() as relay,
        Gateway(address) as to_broker,
        Gateway(relay) as to_relay,
    ):
        url = host(build(online.as_source(broker.settings(to_broker.url, to_relay.url)))).url
        to_broker.stalling = to_relay.stalling = True
        ann = visitor(url, webrtc.ROUTE_SWITCH, settings=QUICK, account=ACCOUNT)
        from_home(ann, "Play online")
        expect(ann.locator("#online-lobby")).to_be_visible()
        assert not ann.evaluate("performance.getEntries().some(e => e.name.includes('mqtt.js'))")
        button(ann, "Invite a friend").click()
        assert to_broker.stalled.wait(90) and to_relay.stalled.wait(90)
        hurry(ann, STATUS, "has not answered yet")
        to_broker.stalling = to_relay.stalling = False
        says(ann, "Ready")

        # The host switches apps: its page is frozen, and both servers give it up.
        link = link_of(ann)
        with frozen(ann):
            to_broker.drop()
            to_relay.drop()
            ben = visitor(link, webrtc.ROUTE_SWITCH)
            button(ben, "Join").click()
            says(ben, "your friend")
            hurry(ben, STATUS, "No answer from your friend yet")
        pages = ann, ben
        dealt(*pages)

        # The direct route goes silent in mid-hand.
        ben.wait_for_function("window.matchChannel?.readyState === 'open'")
        play(pages, lambda phases: "discard" in phases)
        for page in pages:
            page.evaluate("window.noRoute = true; published = ''")
        skip_five_seconds(ben)  # who dials, and so decides when to give the route up
        finish(pages)
        same_audited_match(pages)
        assert is_sealed(ann) and is_sealed(ben)

        # Strangers, with no route from the start.
        sit(*pages)
        expect(ben.locator("#scoreboard")).to_contain_text("Annabel")
        assert is_sealed(ann)
        for page in pages:
            page.close()
    problems[:] = [problem for problem in problems if "WebSocket" not in problem]


@needs("mosquitto")
def test_a_site_with_one_mosquitto_has_invites_and_a_lobby_and_no_webrtc(visitor):
    with servers.mosquitto() as relay, FaultyHost({}) as site:
        site.files = build(online.as_source(broker.settings(None, relay)))
        site.headers = {"Content-Security-Policy": POLICY.replace("wss://0.peerjs.com", relay)}
        ann = visitor(site.url, NO_WEBRTC, settings=QUICK, account=ACCOUNT)
        invite(ann)
        says(ann, "Ready")
        ben = visitor(link_of(ann), NO_WEBRTC)
        expect(ben.get_by_text("this name, but not your IP address")).to_be_visible()
        button(ben, "Join").click()
        pages = dealt(ann, ben)
        finish(pages)
        same_audited_match(pages)
        sit(*pages)
        assert ann.sockets[0] == relay and set(ann.sockets + ben.sockets) == {relay}
        assert is_sealed(ann) and is_sealed(ben)
        for page in pages:
            page.close()


@needs("turnserver")
def test_a_match_is_finished_through_turn_once_the_broker_stops_refusing(visitor, host):
    with broker.running() as address, Gateway(address) as gateway, servers.coturn() as turn:
        url = host(build(online.as_source(broker.settings(gateway.url) | {"turn": [turn]}))).url
        gateway.refusing = True
        ann = visitor(url, webrtc.TURN_ONLY, settings=QUICK)
        invite(ann)
        says(ann, "turned this page away")
        gateway.refusing = False
        ben = visitor(link_of(ann), webrtc.TURN_ONLY)
        button(ben, "Join").click()
        pages = dealt(ann, ben)
        finish(pages)
        same_audited_match(pages)
        routes = ann.evaluate(ROUTES)
        assert routes and all("relay" in ends for ends in routes)
        for page in pages:
            page.close()
