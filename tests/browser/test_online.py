"""Two browsers play each other, through a broker on this machine and nothing else.

Only what needs real WebRTC, styles or axe is here. tests/web/test_online_play.py has the rest.
"""

import socket
from functools import cache

import pytest
from playwright.sync_api import expect

from gin.site import broker, online
from gin.site.build import build
from tests.browser.player import SIZES, button, from_home, viewport, wait_for
from tests.browser.rivals import (
    SHORT_MATCH,
    cards,
    dealt,
    finish,
    hurry,
    now,
    play,
    same_audited_match,
    visit,
)
from tools import webrtc

RUDE_NAME = "<img src=x><b>Al"


@pytest.fixture(scope="module")
def broker_address():
    with broker.running() as address:
        yield address


@pytest.fixture(scope="module")
def chromium(launch):
    with launch(*webrtc.FLAGS) as browser:
        yield browser


@cache
def built(broker_address, **settings):
    return build(online.as_source(broker.settings(broker_address) | settings))


@pytest.fixture
def site_with(broker_address, chromium, host, new_page):
    """site_with(**settings) gives a function that opens a new player's browser on that site."""

    def serve(**settings):
        server = host(built(broker_address, **settings))

        def visitor(address="", **stored):
            page = new_page(chromium, base_url=server.url, permissions=webrtc.PERMISSIONS)
            return visit(page, address, **stored)

        return visitor

    return serve


def reload_in_mid_turn(pages):
    play(pages, lambda phases: "discard" in phases)
    page = pages[0]  # the host, who must get its address back from the broker
    before, held = now(page), cards(page)
    page.reload()
    wait_for(page, before)
    assert cards(page) == held
    for page in pages:
        expect(page.locator("#online-state")).to_have_text("Online")


def fits_everywhere(page):
    for size in SIZES:
        page.set_viewport_size(viewport(size))
        assert page.evaluate(
            """[...document.querySelectorAll("html, dialog[open], #bar, #after")]
                 .every(box => box.scrollWidth <= box.clientWidth + 1)"""
        ), size
    page.set_viewport_size(viewport("desktop"))


def test_friends_finish_a_match_by_invite_and_meet_again_in_the_lobby(site_with, axe):
    visitor = site_with()
    host = visitor(settings={"rules": SHORT_MATCH})
    from_home(host, "Play online")
    expect(host.locator("#online-lobby")).to_be_visible()
    axe(host)
    fits_everywhere(host)
    host.get_by_role("button", name="1,000 coins").click()
    button(host, "Collect").dblclick()
    host.get_by_role("button", name="Harbour").click()
    button(host, "Buy").click()
    expect(host.locator(".online-balance")).to_contain_text("900")
    host.emulate_media(color_scheme="dark")
    axe(host)
    fits_everywhere(host)
    host.emulate_media(color_scheme="light")
    host.keyboard.press("Escape")
    assert host.sockets == []

    button(host, "Invite a friend").click()
    expect(host.locator("#online-qr path[d]")).to_have_count(1)
    expect(host.get_by_text("Ready. Waiting").first).to_be_visible()
    axe(host)
    fits_everywhere(host)
    guest = visitor(host.get_by_role("textbox", name="Invite link").input_value())
    guest.get_by_role("button", name="Edit profile").click()
    guest.get_by_label("Name", exact=True).fill(RUDE_NAME)
    guest.get_by_role("radio", name="Panda").check()
    axe(guest)
    button(guest, "Done").click()
    axe(guest)
    assert guest.sockets == []
    button(guest, "Join").click()
    pages = host, guest
    dealt(*pages)
    expect(host.locator("#scoreboard")).to_contain_text(RUDE_NAME)
    style = host.eval_on_selector("#stock .back", "b => getComputedStyle(b).backgroundImage")
    assert "harbour.svg" in style

    guest.locator("#online-presence").click()
    axe(guest)
    button(guest, "Good luck!").click()
    expect(host.locator("#announcer")).to_contain_text(f"{RUDE_NAME}: Good luck!")
    for script, told in [  # the channel cuts both short before the protocol sees them
        ("matchChannel.send('x'.repeat(100000))", "too large"),
        ("for (let i = 0; i < 5000; i++) matchChannel.send('nonsense')", "far too many"),
    ]:
        guest.evaluate(script)
        expect(host.locator("#notices")).to_contain_text(told)

    reload_in_mid_turn(pages)
    guest.evaluate("matchChannel.close()")
    finish(pages)
    same_audited_match(pages)
    axe(host)
    fits_everywhere(host)

    # Pairing rests on the broker's refusal of an address that is taken.
    for page in pages:
        button(page, "Lobby").click()
        page.get_by_role("button", name="50 coins").click()
        button(page, "Connect").click()
        if page is host:
            expect(host.locator("#online-wait")).to_contain_text("Nobody else is at this table")
            axe(host)
    dealt(*pages)
    assert all(url.startswith("ws://127.0.0.1:") for url in host.sockets + guest.sockets)
    guest.goto("about:blank")
    hurry(host, "#online-alert", "You can claim the win in")
    hurry(host, "#online-alert", "has been away too long")
    expect(button(host, "Claim the win")).to_be_visible()
    axe(host)
    button(host, "Claim the win").click()
    expect(host.get_by_role("heading", name="You have claimed the win")).to_be_visible()
    expect(host.locator("#final-verdict")).to_be_hidden()


def test_a_site_with_no_coins_and_an_unreachable_broker(site_with, problems):
    with socket.socket() as silent:  # ours, and not listening
        silent.bind(("127.0.0.1", 0))
        page = site_with(coins=False, broker=f"http://127.0.0.1:{silent.getsockname()[1]}/")()
        from_home(page, "Play online")
        expect(page.locator(".online-table")).to_be_visible()  # and there is only one
        assert "coin" not in page.inner_text("#online-lobby").lower()
        page.locator(".online-table").click()
        button(page, "Connect").click()
        expect(page.locator("#online-wait")).to_contain_text("cannot be reached")
        page.close()
    problems[:] = [problem for problem in problems if "WebSocket" not in problem]


@pytest.mark.parametrize("stub", ["undefined", "function () { throw new Error('blocked'); }"])
def test_a_browser_with_webrtc_switched_off_is_told_so(site_with, stub):
    page = site_with()(script=f"window.RTCPeerConnection = {stub};")
    from_home(page, "Play online")
    expect(page.locator("#notices")).to_contain_text("this browser has it turned off")
    assert page.sockets == []


def test_an_owner_can_turn_off_online_play(site_with):
    page = site_with(online=False)("#join=" + "0" * 32)
    expect(page.locator("#notices")).to_contain_text("turned off on this site")
    button(page, "Play with people").click()
    expect(button(page, "Two players")).to_be_visible()
    expect(button(page, "Play online")).to_be_hidden()
    assert page.sockets == []
