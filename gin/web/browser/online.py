"""What only online play needs from the browser. It is loaded with that feature."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from gin.engine.errors import GinError
from gin.online.network import Transport
from gin.online.relay import Relay
from gin.web.browser.events import listen
from gin.web.browser.mqtt import MqttSocket
from gin.web.browser.parts import Browser
from gin.web.browser.peers import Broker, NobleGroup, webrtc_config
from gin.web.browser.site import Site

_PUBLIC = ("srflx", "relay")  # the kinds of address that a STUN and a TURN server give


def _has_webrtc() -> bool:
    """Tries WebRTC, since a setting or an extension may remove it or leave a stub that fails."""
    try:
        connection = window.RTCPeerConnection.new()
        connection.createDataChannel("test")
        connection.close()
    except (JsException, AttributeError, TypeError):
        return False
    return True


class BrowserCarriers:
    """The carriers that the site has set up and this browser can use."""

    def __init__(self, wake: Callable[[], object]) -> None:
        self.carriers: dict[Transport, Broker | Relay] = {}
        self._allowed: set[str] = set()  # the servers that the site's policy has not blocked
        self._wake = wake

    async def load(self, site: Site) -> None:
        """Loads the libraries, and contacts no server."""
        settings, wake = site.online, self._wake
        broker, relay = settings["broker"], settings["relay"]
        if broker and _has_webrtc():
            self.carriers["direct"] = Broker(
                await site.script("static/lib/peer.js"), settings, wake
            )
            self._allowed.add(window.URL.new(broker).host)
        if relay and window.isSecureContext:  # without which there is no WebCrypto
            self.carriers["relay"] = Relay(lambda: MqttSocket(site, relay, wake), time.time)
            self._allowed.add(window.URL.new(relay).host)
        if broker and not self.carriers:
            raise GinError(
                "online play needs WebRTC, and this browser has it turned off: "
                "turn it on, or use another browser"
            )
        if not self.carriers:
            raise GinError("online play needs this site to use https")
        listen(document, "securitypolicyviolation", self._blocked)

    @property
    def forbidden(self) -> bool:
        """True if the site's security policy has blocked every server."""
        return not self._allowed

    def hang_up(self) -> None:
        """Closes every connection. Whatever is still wanted afterwards registers again."""
        for carrier in self.carriers.values():
            carrier.hang_up()

    def _blocked(self, event: Any) -> None:
        """Notes a server that the site's policy forbids, which would otherwise seem to be down."""
        if event.disposition == "enforce":
            self._allowed -= set(event.blockedURI.split("/")[2:3])
            self._wake()


class OnlineServices:
    """The network, the group and the clock, as the online feature is given them."""

    def __init__(self, browser: Browser) -> None:
        self._site = browser.site

    async def connect(self, wake: Callable[[], object]) -> tuple[NobleGroup, BrowserCarriers]:
        """Loads the libraries. `wake` is called whenever the network has news."""
        site, carriers = self._site, BrowserCarriers(wake)
        _, group = await asyncio.gather(carriers.load(site), site.script("static/lib/group.js"))
        return NobleGroup(group), carriers

    async def stun_answers(self, seconds: float) -> bool:
        """Returns whether one of the site's STUN or TURN servers answers."""
        answered: asyncio.Future[bool] = asyncio.get_event_loop().create_future()

        def found(event: Any) -> None:
            if not answered.done() and (not event.candidate or event.candidate.type in _PUBLIC):
                answered.set_result(bool(event.candidate))

        with suppress(JsException, TimeoutError):
            connection = window.RTCPeerConnection.new(to_js(webrtc_config(self._site.online)))
            connection.onicecandidate = listener = create_proxy(found)
            try:
                connection.createDataChannel("check")
                await connection.setLocalDescription(await connection.createOffer())
                return await asyncio.wait_for(answered, seconds)
            finally:
                connection.onicecandidate = None
                connection.close()
                listener.destroy()
        return False

    def clock(self) -> float:
        """Seconds since 1970."""
        return time.time()

    def today(self) -> str:
        """The date in the player's time zone."""
        now = window.Date.new()
        return f"{now.getFullYear()}-{now.getMonth() + 1:02}-{now.getDate():02}"
