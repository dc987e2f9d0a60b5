"""Adapts PeerJS and @noble/curves to the interfaces of gin.online."""

from collections.abc import Callable
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from gin.engine.errors import Malformed
from gin.online.messages import MAX_LENGTH
from gin.online.network import BURST, Channel, ChannelState, EndpointState, PeerAddress
from gin.online.shuffle import NOT_AN_ELEMENT
from gin.web.browser.emitter import Listener

# The errors by which the broker itself turns a page away.
_REFUSALS: dict[str, EndpointState] = {
    "unavailable-id": "taken",
    "server-error": "refused",
    "invalid-key": "refused",
}


def webrtc_config(settings: dict[str, Any]) -> dict[str, Any]:
    """The site's STUN and TURN servers, as RTCPeerConnection takes them."""
    return {"iceServers": [{"urls": url} for url in settings["stun"]] + settings["turn"]}


class NobleGroup:
    """ristretto255, as a `PrimeGroup`."""

    def __init__(self, module: Any) -> None:
        self._module, self.order = module, int(module.order, 16)

    def element(self, digest: bytes) -> str:
        return str(self._module.element(digest.hex()))

    def multiply(self, element: str, scalar: int) -> str:
        if product := self._module.multiply(element, f"{scalar:x}"):
            return str(product)
        raise Malformed.of(NOT_AN_ELEMENT)


class PeerChannel(Listener):
    """A PeerJS data connection, as a `Channel`."""

    def __init__(self, connection: Any, wake: Callable[[], object]) -> None:
        super().__init__(connection, wake)
        self.address = connection.peer
        self._arrived: list[str] = []
        self._on("data", self._hear)
        for event in ("open", "close", "error", "iceStateChanged"):
            self._on(event)

    @property
    def state(self) -> ChannelState:
        if self._source.open:
            return "open"
        inner = self._source.peerConnection
        if not inner:
            return "closed"
        return "answered" if inner.remoteDescription else "opening"

    def _hear(self, data: object) -> None:
        # Just enough is kept for the protocol to recognise a flood or an oversized message.
        if len(self._arrived) <= BURST:
            self._arrived.append(data[: MAX_LENGTH + 1] if isinstance(data, str) else "")

    def send(self, text: str) -> None:
        if self._source.open and self._source.dataChannel.readyState == "open":
            self._source.send(text)

    def receive(self) -> list[str]:
        arrived, self._arrived = self._arrived, []
        return arrived

    def close(self) -> None:
        self._stop_listening()
        self._source.close()


class PeerEndpoint(Listener):
    """One address held at the PeerJS broker, as an `Endpoint`."""

    def __init__(self, peer: Any, wake: Callable[[], object]) -> None:
        super().__init__(peer, wake)
        self._refusal: EndpointState | None = None
        self._channels: list[PeerChannel] = []
        self._incoming: list[Channel] = []
        self._on("connection", self._called)
        self._on("error", self._failed)
        self._on("call", lambda call: call.close())
        for event in ("open", "disconnected"):
            self._on(event)

    @property
    def state(self) -> EndpointState:
        peer = self._source
        if self._refusal:
            return self._refusal
        if peer.disconnected or peer.destroyed:
            return "down"
        if peer.open:  # the broker has sent OPEN
            return "open"
        return "silent" if peer.socket._wsOpen() else "opening"

    def dial(self, peer: PeerAddress) -> Channel:
        options = to_js({"serialization": "raw", "reliable": True})
        return self._wrap(self._source.connect(peer.address, options))

    def accept(self) -> list[Channel]:
        incoming, self._incoming = self._incoming, []
        return incoming

    def others(self) -> list[PeerAddress]:
        return []

    def close(self) -> None:
        while self._channels:
            self._channels.pop().close()
        self._stop_listening()
        self._source.destroy()

    def _wrap(self, connection: Any) -> PeerChannel:
        self._channels = [channel for channel in self._channels if channel.listening]
        self._channels.append(PeerChannel(connection, self._wake))
        return self._channels[-1]

    def _called(self, connection: Any) -> None:
        if connection.serialization == "raw":
            self._incoming.append(self._wrap(connection))
        else:
            connection.close()

    def _failed(self, error: Any) -> None:
        if error.type in _REFUSALS:
            self._refusal = _REFUSALS[error.type]
        elif error.type == "peer-unavailable":
            for channel in self._channels:
                if channel.state == "opening" and error.message.endswith(channel.address):
                    channel._source.close()


class Broker:
    """The direct carrier: WebRTC between pages that a PeerJS server introduces."""

    def __init__(self, module: Any, settings: dict[str, Any], wake: Callable[[], object]) -> None:
        self._module, self._wake = module, wake
        self._endpoints: list[PeerEndpoint] = []
        url = window.URL.new(settings["broker"])
        secure = url.protocol == "https:"
        self._options = {
            "host": url.hostname,
            "port": int(url.port or (443 if secure else 80)),
            "path": url.pathname,
            "secure": secure,
            "key": settings["broker_key"],
            "config": webrtc_config(settings),
        }

    def register(self, peer: PeerAddress, token: str) -> PeerEndpoint:
        source = self._module.Peer.new(peer.address, to_js(self._options | {"token": token}))
        self._endpoints = [each for each in self._endpoints if each.listening]
        self._endpoints.append(PeerEndpoint(source, self._wake))
        return self._endpoints[-1]

    def hang_up(self) -> None:
        for endpoint in self._endpoints:
            endpoint.close()
