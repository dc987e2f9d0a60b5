"""The relay as a carrier: encrypted channels through a stock MQTT server, over one socket.

An address is a topic that only its key gives. The server can delay or drop a frame, but can neither
read nor alter one. A frame is words with spaces between, and then an HMAC by the address's key:

    ring CALLER TOPIC PUBLIC-KEY        repeated until it is answered; TOPIC is for the answer
    answer CALLER LISTENER PUBLIC-KEY
    data TO NUMBER BOX                  BOX is an encrypted message
    bye TO
    here ADDRESS                        announces a player at a lobby table

CALLER and LISTENER are fresh names for the two ends. Each direction has its own cipher key, made
from both public keys, the address's key and both names. So a box cannot be decrypted in another
channel, or if it is sent back. Its number is its nonce and must rise, so it is accepted only once.
"""

import hmac
import re
from collections.abc import Callable
from functools import partial
from typing import Literal, Protocol

from gin.online.messages import MAX_LENGTH
from gin.online.network import (
    BURST,
    NEVER,
    PATIENCE,
    RETRY,
    Channel,
    ChannelState,
    EndpointState,
    PeerAddress,
)
from gin.online.terms import derive, new_secret

BLOCK = 384  # texts are padded to a multiple of this, so a move is as long as a heartbeat
MAX_FRAME = 24_000  # which holds the longest message
_WORDS = {"ring": 4, "answer": 4, "data": 4, "bye": 2, "here": 2}
SocketState = Literal["opening", "open", "refused", "down"]
ECHO_AFTER = 5.0  # seconds of silence, after which the socket is tested
MAX_UNHEARD = 16  # channels that have been answered, and have carried no message yet
MAX_OTHERS = 64
# Checked, as a server hangs up on whoever publishes to a topic with a wildcard in it.
_TOPIC = re.compile(r"gin/[0-9a-f]{32}")


class Cipher(Protocol):
    """Encrypts and decrypts. Each result is passed to `then` later, in order; None is a failure."""

    def seal(self, number: int, text: str, then: Callable[[str | None], None]) -> None: ...

    def unseal(self, number: int, box: str, then: Callable[[str | None], None]) -> None: ...


class Socket(Protocol):
    """An MQTT client that connects once, and a key pair that was made for it."""

    @property
    def public_key(self) -> str: ...

    def cipher(self, their_key: str, secret: str, sending: str, receiving: str) -> Cipher:
        """Agrees on a key for each of the two labels."""

    def publish(self, topic: str, text: str) -> None: ...

    @property
    def state(self) -> SocketState: ...

    def subscribe(self, topic: str) -> None: ...

    def unsubscribe(self, topic: str) -> None: ...

    def receive(self) -> list[tuple[str, str]]:
        """The topic and text of what has arrived since the last call."""

    def close(self) -> None: ...


def signed(key: str, topic: str, *words: object) -> str:
    body = " ".join(map(str, words))
    proof = hmac.digest(key.encode(), f"{topic} {body}".encode(), "sha256")
    return f"{body} {proof[:16].hex()}"


def words_of(frame: str) -> list[str]:
    """A frame's words, without its HMAC, which is not checked here. Empty if it is no frame."""
    words = frame.split(" ")[:-1] if len(frame) <= MAX_FRAME and frame.isascii() else []
    return words if words and _WORDS.get(words[0]) == len(words) else []


def genuine(key: str, topic: str, frame: str) -> bool:
    return hmac.compare_digest(frame, signed(key, topic, frame.rpartition(" ")[0]))


class RelayChannel:
    """One end of an encrypted channel between two pages."""

    def __init__(self, socket: Socket, key: str, topic: str) -> None:
        self._socket, self.key, self._topic = socket, key, topic  # the topic is the other end's
        self.name, self.other = new_secret(), ""
        self.heard = False  # a message has been decrypted, so the other end is no recording
        self._their_key = ""
        self._cipher: Cipher | None = None
        self._arrived: list[str] = []
        self._sent = self._highest = self._sealing = self._unsealing = 0
        self._rung = NEVER
        self._closed = self._hung_up = False  # by this end; by the other

    @property
    def state(self) -> ChannelState:
        if self._closed or (self._hung_up and not self._unsealing):
            return "closed"
        return "open" if self.other else "opening"

    def ring(self, reply_to: str, now: float) -> None:
        if self.state == "opening" and abs(now - self._rung) >= RETRY:
            self._rung = now
            self._say("ring", self.name, reply_to, self._socket.public_key)

    def answer(self, caller: str, their_key: str) -> None:
        self._meet(caller, their_key)
        self._say("answer", caller, self.name, self._socket.public_key)

    def take(self, words: list[str]) -> None:
        """Handles a frame for this end, whose HMAC has been checked."""
        if self.state == "closed":
            return
        if words[0] == "answer":
            self._meet(*words[2:])
        elif words[0] == "bye":
            self._hung_up = True
        elif words[0] == "data" and self.other and words[2].isdecimal() and len(words[2]) < 10:
            number = int(words[2])
            if number > self._highest and self._unsealing + len(self._arrived) <= BURST:
                self._unsealing += 1
                self._agreed().unseal(number, words[3], partial(self._unsealed, number))

    def send(self, text: str) -> None:
        if self.state == "open":
            self._sent, self._sealing = self._sent + 1, self._sealing + 1
            text = text[: MAX_LENGTH + 1]
            padded = text + " " * (-len(text) % BLOCK)
            self._agreed().seal(self._sent, padded, partial(self._sealed, self._sent))

    def receive(self) -> list[str]:
        arrived, self._arrived = self._arrived, []
        return arrived

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._say_bye()

    def _meet(self, other: str, their_key: str) -> None:
        if not self.other:
            self.other, self._their_key = other, their_key

    def _agreed(self) -> Cipher:
        """The cipher, made only when needed: a page that wakes finds many stale rings."""
        if self._cipher is None:
            sending, receiving = f"{self.name} {self.other}", f"{self.other} {self.name}"
            self._cipher = self._socket.cipher(self._their_key, self.key, sending, receiving)
        return self._cipher

    def _sealed(self, number: int, box: str | None) -> None:
        self._sealing -= 1
        if box:
            self._say("data", self.other, number, box)
        self._say_bye()

    def _unsealed(self, number: int, text: str | None) -> None:
        self._unsealing -= 1
        if text is not None and number > self._highest:
            self._highest, self.heard = number, True
            self._arrived.append(text.rstrip(" "))

    def _say_bye(self) -> None:
        """Tells the other end that this one has closed, once every message has been sent."""
        if self._closed and self.other and not (self._sealing or self._hung_up):
            self._say("bye", self.other)

    def _say(self, *words: object) -> None:
        self._socket.publish(self._topic, signed(self.key, self._topic, *words))


def topic_of(peer: PeerAddress) -> str:
    return "gin/" + derive(peer.key, f"topic {peer.address}")


class Relay:
    """Connects when the first address is registered, and hangs up when the last is closed.

    An endpoint is "open" only once a message has been to the relay and back.
    """

    def __init__(self, connect: Callable[[], Socket], clock: Callable[[], float]) -> None:
        self._connect, self._clock = connect, clock
        self._session: _RelaySession | None = None

    def register(self, peer: PeerAddress, token: str) -> "RelayEndpoint":
        if self._session is None or self._session.state in ("refused", "down"):
            self.hang_up()
            self._session = _RelaySession(self._connect(), self._clock)
        return RelayEndpoint(self._session, peer)

    def hang_up(self) -> None:
        """Closes every endpoint. Whatever is still wanted afterwards registers again."""
        for endpoint in list(self._session.endpoints) if self._session else ():
            endpoint.close()


class _RelaySession:
    """One socket, its subscriptions, and the echo that tests it after a silence."""

    def __init__(self, socket: Socket, clock: Callable[[], float]) -> None:
        self.socket, self.clock = socket, clock
        self.endpoints: list[RelayEndpoint] = []
        self._echo = "gin/" + new_secret()
        self._topics: set[str] = set()
        self._heard = NEVER
        self._asked: float | None = clock()  # since when an answer has been owed
        self._echoed = NEVER
        self._ended = False

    @property
    def state(self) -> EndpointState:
        state = "down" if self._ended else self.socket.state
        return "opening" if state == "open" and self._heard == NEVER else state

    def poll(self) -> None:
        now, socket = self.clock(), self.socket
        if self.state in ("refused", "down"):
            return
        if socket.state == "open":
            self.subscribe()
            for topic, frame in socket.receive():
                self._heard, self._asked = now, None
                if words := words_of(frame):
                    for endpoint in self.endpoints:
                        endpoint.take(topic, frame, words)
            if abs(now - self._heard) > ECHO_AFTER and abs(now - self._echoed) >= RETRY:
                self._echoed, self._asked = now, self._asked or now
                socket.publish(self._echo, "echo")
        if self._asked and abs(now - self._asked) > PATIENCE:
            self._end()

    def subscribe(self) -> None:
        if self.socket.state == "open":
            wanted = {self._echo}.union(*(endpoint.topics for endpoint in self.endpoints))
            for topic in wanted - self._topics:
                self.socket.subscribe(topic)
            for topic in self._topics - wanted:
                self.socket.unsubscribe(topic)
            self._topics = wanted

    def leave(self, endpoint: "RelayEndpoint") -> None:
        self.endpoints.remove(endpoint)
        if not self.endpoints:
            self._end()

    def _end(self) -> None:
        self._ended = True
        self.socket.close()


class RelayEndpoint:
    """One address at the relay, with the channels that it has dialled or answered."""

    def __init__(self, session: _RelaySession, peer: PeerAddress) -> None:
        self._session, self._peer = session, peer
        self._topic, self._table = topic_of(peer), topic_of(peer._replace(address=""))
        self.topics = {self._topic}
        self._channels: list[RelayChannel] = []
        self._unheard: list[RelayChannel] = []  # answered here, and not yet given to `accept`
        self._others: dict[str, float] = {}  # when each was last heard, by address
        self._announced = NEVER
        session.endpoints.append(self)
        session.subscribe()  # before anyone is told to come here

    @property
    def state(self) -> EndpointState:
        return self._session.state if self in self._session.endpoints else "down"

    def dial(self, peer: PeerAddress) -> Channel:
        channel = RelayChannel(self._session.socket, peer.key, topic_of(peer))
        self._channels.append(channel)
        channel.ring(self._topic, self._session.clock())
        return channel

    def accept(self) -> list[Channel]:
        self._session.poll()
        heard = [channel for channel in self._unheard if channel.heard]
        self._unheard = [channel for channel in self._unheard if not channel.heard]
        self._channels = [each for each in self._channels if each.state != "closed"] + heard
        for channel in self._channels:
            if self.state == "open":
                channel.ring(self._topic, self._session.clock())
            else:
                channel.close()
        return [*heard]

    def others(self) -> list[PeerAddress]:
        session, now = self._session, self._session.clock()
        if abs(now - self._announced) >= RETRY:
            self._announced = now
            self.topics.add(self._table)
            session.subscribe()
            frame = signed(self._peer.key, self._table, "here", self._peer.address)
            session.socket.publish(self._table, frame)
        self._others = {who: at for who, at in self._others.items() if abs(now - at) < 3 * RETRY}
        return [self._peer._replace(address=address) for address in self._others]

    def close(self) -> None:
        if self in self._session.endpoints:
            for channel in (*self._channels, *self._unheard):
                channel.close()
            self._session.leave(self)

    def take(self, topic: str, frame: str, words: list[str]) -> None:
        if topic not in self.topics:
            return
        if words[0] not in ("ring", "here"):
            for channel in (*self._channels, *self._unheard):
                if channel.name == words[1] and genuine(channel.key, topic, frame):
                    channel.take(words)
        elif genuine(self._peer.key, topic, frame):
            if words[0] == "ring" and topic == self._topic:
                self._answer(*words[1:])
            elif words[0] == "here" and words[1] != self._peer.address:
                self._note(words[1])

    def _answer(self, caller: str, reply_to: str, their_key: str) -> None:
        """Answers a ring, again if it is repeated before the caller has spoken."""
        if not _TOPIC.fullmatch(reply_to) or any(each.other == caller for each in self._channels):
            return
        channel = next((channel for channel in self._unheard if channel.other == caller), None)
        if channel is None:
            channel = RelayChannel(self._session.socket, self._peer.key, reply_to)
            self._unheard = [*self._unheard, channel][-MAX_UNHEARD:]
        channel.answer(caller, their_key)

    def _note(self, address: str) -> None:
        if address in self._others or len(self._others) < MAX_OTHERS:
            self._others[address] = self._session.clock()
