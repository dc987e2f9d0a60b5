"""Friends and the connection check, through real servers on loopback.

tests/web/test_friends_page.py and tests/web/test_connection_check.py have what needs no browser.
"""

import socketserver
import struct
import threading

import pytest
from playwright.sync_api import expect

from gin.site import broker, online
from gin.site.build import build
from tests.browser.gateway import Gateway
from tests.browser.player import button, from_home
from tests.browser.rivals import dealt, visit
from tools import webrtc

WITH_OUR_STUN = "proto.setLocalDescription = setLocalDescription;"


class Stun(socketserver.BaseRequestHandler):
    """Tells whoever asks that they are at this server's own address."""

    def handle(self):
        request, socket = self.request
        port, address = socket.getsockname()[1] ^ 0x2112, 0x7F000001 ^ 0x2112A442
        mapped = struct.pack("!HHHHI", 0x20, 8, 1, port, address)
        socket.sendto(b"\x01\x01\x00\x0c" + request[4:20] + mapped, self.client_address)


@pytest.fixture
def stun():
    with socketserver.UDPServer(("127.0.0.1", 0), Stun) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"stun:127.0.0.1:{server.server_address[1]}"
        server.shutdown()


@pytest.fixture
def to_broker():
    with broker.running() as address, Gateway(address) as gateway:
        yield gateway


@pytest.fixture
def visitor(launch, stun, to_broker, host, new_page):
    with launch(*webrtc.FLAGS) as browser, broker.relaying() as relay:
        settings = broker.settings(to_broker.url, relay) | {"stun": [stun]}
        server = host(build(online.as_source(settings)))
        pages = []

        def open_page(url=""):
            pages.append(new_page(browser, base_url=server.url, permissions=webrtc.PERMISSIONS))
            return visit(pages[-1], url, WITH_OUR_STUN)

        yield open_page
        for page in pages:  # before their servers go
            page.close()


def test_the_connection_is_checked_and_two_friends_play_again(visitor, to_broker, axe):
    ann = visitor()
    from_home(ann, "Play online")
    expect(button(ann, "Check my connection")).to_be_visible()
    assert ann.sockets == []
    to_broker.refusing, findings = True, ann.locator("#check-list span")
    button(ann, "Check my connection").click()
    expect(findings).to_have_text(["Turned this page away.", "Not tried.", "Works."])
    expect(ann.locator("#check-advice")).to_contain_text("You can play from here")
    axe(ann)
    to_broker.refusing = False
    button(ann, "Check again").click()
    expect(findings).to_have_text(["Works.", "Works at your end.", "Works."])
    button(ann, "Done").click()

    button(ann, "Invite a friend").click()
    expect(ann.locator("#online-qr path[d]")).to_have_count(1)
    ben = visitor(ann.get_by_role("textbox", name="Invite link").input_value())
    button(ben, "Join").click()
    dealt(ann, ben)
    ben.locator("#online-presence").click()
    button(ben, "Resign…").click()
    ben.locator("#question").get_by_role("button", name="Resign").click()
    button(ben, "Keep as a friend").click()
    button(ben, "Let them see").click()
    expect(ann.locator("#friend-kept")).to_contain_text("has kept you")
    axe(ann)
    button(ann, "Keep as a friend").click()
    button(ann, "Let them see").click()
    for page in (ann, ben):
        button(page, "Lobby").click()
    expect(ann.locator("#friend-list")).to_contain_text("Online You lead 1–0")
    axe(ann)
    button(ben, "Play again").click()
    button(ann, "Answer").click()
    axe(ann)
    ann.locator("#friend").get_by_role("button", name="Accept").click()
    dealt(ann, ben)
