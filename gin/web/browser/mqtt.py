"""Adapts MQTT.js and WebCrypto to the interfaces of gin.online.relay."""

import asyncio
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from gin.online.relay import MAX_FRAME, SocketState
from gin.online.terms import new_secret
from gin.web.browser.emitter import Listener
from gin.web.browser.failures import LoadError
from gin.web.browser.site import Site

_MOST_HELD = 1000  # frames between two turns
_OPTIONS = {
    "reconnectPeriod": 0,  # gin.online decides when to try again
    "queueQoSZero": False,
    "timerVariant": "native",  # its default, a worker, would need more of a security policy
}


class WebCipher:
    def __init__(self, cipher: Any, wake: Callable[[], object]) -> None:
        self._cipher, self._wake = cipher, wake

    def seal(self, number: int, text: str, then: Callable[[str | None], None]) -> None:
        self._cipher.seal(number, text).then(then)

    def unseal(self, number: int, box: str, then: Callable[[str | None], None]) -> None:
        def opened(text: str | None) -> None:
            then(text)
            self._wake()

        self._cipher.unseal(number, box).then(opened)


class MqttSocket(Listener):
    """One connection to the relay. The library is downloaded when the first is made."""

    def __init__(self, site: Site, url: str, wake: Callable[[], object]) -> None:
        super().__init__(None, wake)
        self.state: SocketState = "opening"
        self.public_key = ""
        self._arrived: list[tuple[str, str]] = []
        self._task = asyncio.ensure_future(self._open(site, url))

    def cipher(self, their_key: str, secret: str, sending: str, receiving: str) -> WebCipher:
        return WebCipher(self._keys.cipher(their_key, secret, sending, receiving), self._wake)

    def subscribe(self, topic: str) -> None:
        self._source.subscribe(topic)

    def unsubscribe(self, topic: str) -> None:
        self._source.unsubscribe(topic)

    def publish(self, topic: str, text: str) -> None:
        if self.state == "open":
            self._source.publish(topic, text)

    def receive(self) -> list[tuple[str, str]]:
        arrived, self._arrived = self._arrived, []
        return arrived

    def close(self) -> None:
        self._become("down")
        if client := self._source:
            self._stop_listening()
            self._source = None
            client.on("error", window.Boolean)  # an error that nobody hears is thrown
            client.end(not client.connected)

    async def _open(self, site: Site, url: str) -> None:
        try:
            library, crypto = await asyncio.gather(
                site.script("static/lib/mqtt.js"), site.script("static/lib/cipher.js")
            )
            self._keys = await crypto.keyPair()
            if self.state != "opening":
                return
            options = _OPTIONS | {"clientId": new_secret()[:22]}
            self._source = library.connect(url, to_js(options))
        except (LoadError, JsException):  # the second: an https page may not open ws://
            self._become("down")
            return
        self.public_key = self._keys.publicKey
        self._on("connect", lambda *_: self._become("open"))
        self._on("close", lambda *_: self._become("down"))
        self._on("error", self._failed)
        self._on("text", self._hear)

    def _become(self, state: SocketState) -> None:
        if self.state in ("opening", "open"):
            self.state = state

    def _failed(self, error: Any) -> None:
        """Notes a failure. It has a numeric code only if the server refused the connection."""
        self._become("refused" if isinstance(getattr(error, "code", None), int) else "down")

    def _hear(self, topic: str, text: str) -> None:
        if len(self._arrived) < _MOST_HELD and len(text) <= MAX_FRAME:
            self._arrived.append((topic, text))
