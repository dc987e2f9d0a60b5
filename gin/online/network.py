"""The interface of a carrier: a means of passing messages between two browsers.

The page has up to two, WebRTC and the relay. The tests pass in simulated ones.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Protocol

from gin.engine.errors import GinError
from gin.online.messages import Message, Notice, Older, OtherVersion, decode, encode, ignored
from gin.online.terms import derive

Transport = Literal["direct", "relay"]  # WebRTC, introduced by the broker; or through the relay
# "answered" is through the broker, with no route found yet.
ChannelState = Literal["opening", "answered", "open", "closed"]
# "silent" has a socket, but no word from the server; "taken" is by someone else.
EndpointState = Literal["opening", "silent", "open", "taken", "refused", "down"]

BURST, PER_SECOND = 300, 60  # messages
PATIENCE = 12.0  # seconds for a channel to open, or to be heard on
RETRY = 2.0
NEVER = float("-inf")


def pause(failures: int) -> float:
    """Seconds between attempts. A public broker is shared, so it is not hammered."""
    return min(RETRY + failures, PATIENCE)


class PeerAddress(NamedTuple):
    """Where one page listens and another dials."""

    address: str  # the name that the broker is told
    key: str  # encrypts what goes through the relay; no server is told it

    @staticmethod
    def of(secret: str, purpose: str) -> "PeerAddress":
        """An address that only those who know the secret can work out."""
        return PeerAddress("gin-" + derive(secret, purpose), derive(secret, f"{purpose} key"))


class Channel(Protocol):
    """A two-way pipe for text. The dialler must send first, or the listener may not see it."""

    @property
    def state(self) -> ChannelState: ...

    def send(self, text: str) -> None: ...

    def receive(self) -> list[str]:
        """What has arrived since the last call."""

    def close(self) -> None: ...


class Endpoint(Protocol):
    """One address held with one carrier. Its channels may outlive a lost registration."""

    @property
    def state(self) -> EndpointState: ...

    def dial(self, peer: PeerAddress) -> Channel: ...

    def accept(self) -> list[Channel]:
        """The channels that others have dialled since the last call. Call it on every turn."""

    def others(self) -> list[PeerAddress]:
        """The addresses of other pages that share this key and are asking too. Relay only."""

    def close(self) -> None: ...


class Carrier(Protocol):
    def register(self, peer: PeerAddress, token: str) -> Endpoint:
        """Starts listening. The same token takes an address back from a page that died with it."""


Carriers = Mapping[Transport, Carrier]  # those that this site and this browser can use


class Connection:
    """Wraps a channel: decodes its messages, times its silence, and hangs up on a flood."""

    def __init__(self, channel: Channel, transport: Transport, now: float) -> None:
        self.channel, self.transport = channel, transport
        self.heard = now  # or when it last came a stage further
        self.reached: ChannelState = "opening"  # the channel's last state before it closed
        self.mismatch: Older | None = None  # if the other side has another version
        self._allowance, self._counted = float(BURST), now

    def dead(self, now: float) -> bool:
        state = self.channel.state
        if state not in ("closed", self.reached):
            self.reached, self.heard = state, now
        return state == "closed" or now - self.heard > PATIENCE * (1 + (state == "answered"))

    def read(self, now: float, notices: list[Notice]) -> list[Message]:
        if not (texts := self.channel.receive()):
            return []
        refill = max(0.0, now - self._counted) * PER_SECOND
        self._allowance, self._counted = min(BURST, self._allowance + refill) - len(texts), now
        if self._allowance < 0:
            notices.append(Notice("flooded"))
            self.channel.close()
            return []
        messages = []
        for text in texts:
            try:
                messages.append(decode(text))
            except GinError as error:
                notices.append(ignored(error))
                if isinstance(error, OtherVersion) and not self.mismatch:
                    self.mismatch = error.older
                    self.channel.send(encode("version"))
        return messages
