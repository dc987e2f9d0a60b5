"""The connection to one friend between matches, at two addresses that only they can work out.

Whoever comes online dials the other. Each message is signed over a fresh number from both sides, so
a recording is of no use, and no status is sent until the other side has proved itself.
"""

import json
from contextlib import suppress
from typing import NamedTuple

from gin.engine.errors import GinError, Malformed, Phrase
from gin.engine.fields import field, load_json
from gin.online.connections import Connections
from gin.online.messages import Message, count_field, encode, hex_text
from gin.online.network import NEVER, Carriers, Connection, PeerAddress, Transport
from gin.online.terms import SECRET_DIGITS, Offer, derive, new_secret

STATUS_EVERY = 3.0
GONE_AFTER = 10.0  # seconds of silence after which the friend is taken to have gone
_REDIALS = (0, 4, 8, 16, 60)  # seconds; few are needed, as the friend dials on coming online


class FriendStatus(NamedTuple):
    """What one page tells a friend's. It is sent repeatedly, so any message may be lost."""

    busy: bool = False  # in a match
    request: str = ""  # the id of a request to play; with the secret, it gives an invite's code
    offer: Offer | None = None
    declined: str = ""  # the id of the other side's request, if this player said no

    def to_text(self) -> str:
        return json.dumps(self._asdict() | {"offer": self.offer and self.offer.to_json()})

    @staticmethod
    def from_text(text: str) -> "FriendStatus":
        data = load_json(text, Phrase("it"))
        status = FriendStatus(field(data, "busy", bool), declined=field(data, "declined", str))
        with suppress(GinError):  # no request, or one by rules that this release lacks
            offer = Offer.from_json(field(data, "offer", dict))
            request = hex_text(data.get("request"), SECRET_DIGITS)
            return status._replace(request=request, offer=offer)
        return status


class _Handshake:
    """How far the two sides have proved themselves on one connection."""

    def __init__(self, dialled: bool) -> None:
        self.may_speak = dialled  # the listener says nothing to a stranger
        self.nonce, self.their_nonce = new_secret(), ""
        self.proved = False
        self.serial = self.their_serial = 0
        self.status: FriendStatus | None = None
        self.sent: tuple[object, ...] = ()
        self.sent_at = NEVER


class FriendLink:
    """Exchanges statuses with one friend. `side` is this player's in the friendship, 0 or 1."""

    def __init__(self, carriers: Carriers, secret: str, side: int, now: float) -> None:
        self._secret, self._side = secret, side
        token = derive(secret, f"token {side}")
        self.connections = Connections(carriers, self._peer(side), token, now)
        self.status: FriendStatus | None = None  # the friend's, while they are there
        self._handshakes: dict[Connection, _Handshake] = {}
        self._dials: dict[Transport, tuple[int, float]] = {}  # how many failed, and when last

    def receive(self, now: float) -> None:
        connections = self.connections
        connections.poll(now)
        for conn in connections.current:
            handshake = self._handshakes.setdefault(conn, _Handshake(dialled=False))
            try:
                for message in conn.read(now, []):
                    self._take(conn, handshake, message, now)
            except GinError:
                conn.channel.close()
        connections.prune(now)
        self._handshakes = {conn: self._handshakes[conn] for conn in connections.current}
        live = [conn for conn, handshake in self._handshakes.items() if handshake.status]
        latest = max(reversed(live), key=lambda conn: conn.heard, default=None)
        self.status = None
        if latest and now - latest.heard < GONE_AFTER:
            self.status = self._handshakes[latest].status
        # One connection is enough, and side 0 chooses it.
        for conn in live:
            if conn is not latest and not self._side:
                conn.channel.close()
        self._dial(now)

    def send(self, status: FriendStatus, now: float) -> None:
        for conn, handshake in self._handshakes.items():
            news = handshake.their_nonce, handshake.proved and status
            due = news != handshake.sent or abs(now - handshake.sent_at) >= STATUS_EVERY
            if due and handshake.may_speak and conn.channel.state == "open":
                handshake.sent, handshake.sent_at = news, now
                handshake.serial += 1
                text = status.to_text() if handshake.proved else ""
                said = [handshake.nonce, handshake.their_nonce, text]
                proof = self._proof(self._side, handshake.serial, said)
                conn.channel.send(encode("friend", serial=handshake.serial, said=said, proof=proof))

    def close(self) -> None:
        self.connections.close()

    def _peer(self, side: int) -> PeerAddress:
        return PeerAddress.of(self._secret, f"friend {side}")

    def _proof(self, side: int, serial: int, said: list[str]) -> str:
        return derive(self._secret, json.dumps(["said", side, serial, said]))

    def _take(self, conn: Connection, handshake: _Handshake, message: Message, now: float) -> None:
        serial, said = count_field(message, "serial"), field(message, "said", list)
        proved = message.get("proof") == self._proof(1 - self._side, serial, said)
        if not proved or list(map(type, said)) != [str] * 3:
            raise Malformed("it is not a greeting")
        nonce, echo, text = said
        if serial <= handshake.their_serial:
            return
        handshake.their_serial, handshake.their_nonce, handshake.may_speak = serial, nonce, True
        if echo == handshake.nonce:
            handshake.proved, conn.heard = True, now
            handshake.status = FriendStatus.from_text(text) if text else None

    def _dial(self, now: float) -> None:
        connections = self.connections
        for via, server in connections.registrations.items():
            count, last = self._dials.get(via, (0, now))
            if self.status or not server.registered:
                self._dials.pop(via, None)
            elif not connections.using(via) and abs(now - last) >= _REDIALS[count]:
                self._dials[via] = min(count + 1, len(_REDIALS) - 1), now
                conn = connections.dial(via, self._peer(1 - self._side), now)
                self._handshakes[conn] = _Handshake(dialled=True)
