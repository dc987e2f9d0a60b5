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
from gin.web.browser.peers import Broker, NobleGroup
from gin.web.browser.site import Site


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

    def __init__(
        self, carriers: dict[Transport, Broker | Relay], urls: list[str], wake: Callable[[], object]
    ) -> None:
        self.carriers, self._wake = carriers, wake
        self._allowed = {window.URL.new(url).host for url in urls}
        listen(document, "securitypolicyviolation", self._blocked)

    @staticmethod
    async def load(
        site: Site, clock: Callable[[], float], wake: Callable[[], object]
    ) -> "BrowserCarriers":
        """Loads the libraries, and contacts no server."""
        settings, urls = site.online, []
        carriers: dict[Transport, Broker | Relay] = {}
        if settings["broker"] and _has_webrtc():
            carriers["direct"] = Broker(await site.script("static/lib/peer.js"), settings, wake)
            urls.append(settings["broker"])
        if settings["relay"] and window.isSecureContext:  # without which there is no WebCrypto
            carriers["relay"] = Relay(lambda: MqttSocket(site, settings["relay"], wake), clock)
            urls.append(settings["relay"])
        if carriers:
            return BrowserCarriers(carriers, urls, wake)
        if settings["broker"]:
            raise GinError(
                "online play needs WebRTC, and this browser has it turned off: "
                "turn it on, or use another browser"
            )
        raise GinError("online play needs this site to use https")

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


_PUBLIC = ("srflx", "relay")  # the kinds of address that a STUN and a TURN server give


async def stun_answers(settings: dict[str, Any], seconds: float) -> bool:
    """Returns whether one of the site's STUN or TURN servers answers."""
    servers = [{"urls": url} for url in settings["stun"]] + settings["turn"]
    answered: asyncio.Future[bool] = asyncio.get_event_loop().create_future()

    def found(event: Any) -> None:
        if not answered.done() and (not event.candidate or event.candidate.type in _PUBLIC):
            answered.set_result(bool(event.candidate))

    with suppress(JsException, TimeoutError):
        connection = window.RTCPeerConnection.new(to_js({"iceServers": servers}))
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


class OnlineServices:
    def __init__(self, browser: Browser) -> None:
        self._site = browser.site

    async def connect(self, wake: Callable[[], object]) -> tuple[NobleGroup, BrowserCarriers]:
        """Loads the libraries. `wake` is called whenever the network has news."""
        carriers, group = await asyncio.gather(
            BrowserCarriers.load(self._site, self.clock, wake),
            self._site.script("static/lib/group.js"),
        )
        return NobleGroup(group), carriers

    async def stun_answers(self, seconds: float) -> bool:
        return await stun_answers(self._site.online, seconds)

    def clock(self) -> float:
        """Seconds since 1970."""
        return time.time()

    def today(self) -> str:
        """The date in the player's time zone."""
        now = window.Date.new()
        return f"{now.getFullYear()}-{now.getMonth() + 1:02}-{now.getDate():02}"
