"""How two players find each other: by an invite, or at a lobby table.

The page that dials says hello, with a fresh secret, and the one that listens answers "welcome" or
"full". Both then go to a private room at an address made from that secret. Names are exchanged only
there, so nobody but the opponent learns one.
"""

from typing import Literal

from gin.engine.errors import GinError, Malformed
from gin.engine.fields import field
from gin.engine.seats import SEATS
from gin.online.connections import Connections
from gin.online.messages import Message, Notice, Older, encode, hex_text, ignored
from gin.online.network import NEVER, RETRY, Carriers, Connection, PeerAddress, Transport
from gin.online.terms import SECRET_DIGITS, Offer, Terms, new_secret

SLOTS = 8  # addresses of one lobby table
SKIP_FOR = 40  # seconds without dialling someone who did not answer: a hello keeps others waiting

Refusal = Literal["used", Older]  # "used": someone else has taken the invite


class Meeting:
    """Looks for an opponent. Call `receive`, store `terms` if they are set, then call `send`."""

    def __init__(self, connections: Connections, offer: Offer | None, code: str) -> None:
        self.connections, self.offer, self.code = connections, offer, code
        self.terms: Terms | None = None
        self.refusal: Refusal | None = None  # why this side has given up
        self.notices: list[Notice] = []
        self.secret = new_secret()  # proposed in this side's hello
        self._outgoing: dict[tuple[Transport, PeerAddress], Connection] = {}
        self._unanswered: dict[PeerAddress, float] = {}  # when
        self._dialled: dict[Transport, float] = {}  # when
        self._dial_every = RETRY  # seconds from one round of dialling to the next
        self._asked: Connection | None = None  # one hello at a time, so never two matches
        self._replies: list[tuple[Connection, str]] = []

    def peers(self, via: Transport, now: float) -> list[PeerAddress]:
        """The addresses to dial."""
        return []

    def receive(self, now: float) -> None:
        connections = self.connections
        connections.poll(now)
        for conn in connections.current:
            for message in conn.read(now, self.notices):
                try:
                    self._take(conn, message)
                except GinError as error:
                    self.notices.append(ignored(error))
            if conn.mismatch and conn is self._asked:
                self._mismatch(conn.mismatch)
        connections.prune(now)
        for (via, peer), conn in list(self._outgoing.items()):
            if conn not in connections.current:
                del self._outgoing[via, peer]
                if conn is self._asked or conn.mismatch:
                    self._unanswered[peer] = now
        if self._asked not in connections.current:
            self._asked = None
        if not (self.terms or self.refusal):
            self._dial(now)

    def send(self, now: float) -> None:
        for conn, text in self._replies:
            conn.channel.send(text)
        self._replies.clear()
        for conn in self._outgoing.values():
            if conn.channel.state == "open" and not (self._asked or self.terms or conn.mismatch):
                self._asked = conn
                if self.offer:  # a stranger who refused must not know the next room's secret
                    self.secret = new_secret()
                conn.channel.send(encode("hello", code=self.code, secret=self.secret))

    def close(self) -> None:
        self.connections.close()

    def _dial(self, now: float) -> None:
        """Dials by every transport at once. The first connection to open carries the hello."""
        for via, server in self.connections.registrations.items():
            peers = self.peers(via, now) if server.registered else []
            if peers and abs(now - self._dialled.get(via, NEVER)) > self._dial_every:
                self._dialled[via] = now
                for peer in peers:
                    if (via, peer) not in self._outgoing:
                        self._outgoing[via, peer] = self.connections.dial(via, peer, now)

    def _take(self, conn: Connection, message: Message) -> None:
        kind = message["type"]
        if kind == "hello" and self.offer and conn not in self._outgoing.values():
            self._hello(conn, message, self.offer)
        elif kind == "welcome" and conn is self._asked and not self.terms:
            offer = Offer.from_json(field(message, "offer", dict))
            if offer != self.offer if self.offer else offer.entry or offer.lobby:
                raise Malformed("it offers another kind of match")
            self.terms = Terms(self.secret, SEATS[1], offer)
        elif kind == "full" and conn is self._asked:
            conn.channel.close()
            self._asked = None
            self._refused()
        else:
            raise Malformed("it is not a greeting")

    def _hello(self, conn: Connection, message: Message, offer: Offer) -> None:
        secret = hex_text(message.get("secret"), SECRET_DIGITS)
        if message.get("code") != self.code:
            raise Malformed("it is for another invite")
        if not (self.terms or self._asked):
            self.terms = Terms(secret, SEATS[0], offer)
        if self.terms and self.terms.secret == secret:  # again, if the first answer was lost
            reply = encode("welcome", offer=offer.to_json())
        else:
            reply = encode("full")
        self._replies.append((conn, reply))

    def _refused(self) -> None:
        """Called when this side's hello is answered with "full"."""

    def _mismatch(self, older: Older) -> None:
        """Called when this side's hello is answered by another version."""
        self._asked = None


class HostMeeting(Meeting):
    """Waits for an invite to be opened. It goes on listening, to turn a third visitor away."""

    def __init__(self, carriers: Carriers, offer: Offer, code: str, token: str, now: float) -> None:
        connections = Connections(carriers, PeerAddress.of(code, "invite"), token, now)
        super().__init__(connections, offer, code)


class GuestMeeting(Meeting):
    """Follows an invite. Its `secret` is stored, so a reload is not taken for a third visitor."""

    def __init__(self, carriers: Carriers, code: str, secret: str, now: float):
        super().__init__(Connections(carriers, None, new_secret(), now), None, code)
        self.secret = secret

    def peers(self, via: Transport, now: float) -> list[PeerAddress]:
        return [PeerAddress.of(self.code, "invite")]

    def _refused(self) -> None:
        self.refusal = "used"

    def _mismatch(self, older: Older) -> None:
        self.refusal = self.refusal or older
        self.notices = [notice for notice in self.notices if notice.code != older]  # said once


class TableMeeting(Meeting):
    """Waits at a lobby table, and dials the players there whose address is below its own.

    The broker gives an address to one browser only, so a page takes the table's lowest free one. At
    the relay each makes one up and announces it. Either way, of any two pages exactly one dials the
    other, and a page that holds an address without answering blocks nobody.
    """

    def __init__(self, carriers: Carriers, lobby: str, entry: int, now: float):
        self._table, self._slot = PeerAddress.of(lobby, f"table {entry}"), 0
        self._own = self._at(new_secret())
        connections = Connections(
            carriers, {"direct": self._at(0), "relay": self._own}, new_secret(), now
        )
        super().__init__(connections, Offer.table(entry), "")

    def _at(self, seat: int | str) -> PeerAddress:
        return self._table._replace(address=f"{self._table.address}-{seat}")

    def peers(self, via: Transport, now: float) -> list[PeerAddress]:
        if via == "direct":
            below = [self._at(slot) for slot in range(self._slot)]
        else:
            others = self.connections.registrations[via].endpoint.others()
            below = [each for each in others if each < self._own]
        fresh = [each for each in below if now - self._unanswered.get(each, 0) > SKIP_FOR]
        return fresh[: SLOTS - 1]

    def receive(self, now: float) -> None:
        server = self.connections.registrations.get("direct")
        if server and server.endpoint.state == "taken" and not self.terms:
            last = self._slot == SLOTS - 1
            if not last or server.may_retry(now):
                self._slot = 0 if last else self._slot + 1
                server.peer = self._at(self._slot)
                server.register(now)
        super().receive(now)

    def _refused(self) -> None:
        # Two pages that said hello to each other at once both hear "full". A random pause keeps
        # them from doing so again.
        self._dial_every = RETRY * (1 + int(self.secret[0], 16) / 16)
