"""Keeps a room connected to the other player's, through reloads and dropped connections.

Seat 1 dials and chooses the transport: direct while that works, and otherwise the relay. Seat 0
answers wherever it last heard. Steps are sent until they are stored, so a change loses none.
"""

from collections import Counter, deque

from gin.engine.errors import GinError, Malformed
from gin.engine.seats import SEATS
from gin.online.connections import Connections
from gin.online.messages import Message, Untimely, count_field, encode, ignored
from gin.online.network import NEVER, Carriers, Connection, PeerAddress, Transport, pause
from gin.online.room import Room
from gin.online.terms import derive

HEARTBEAT = 2.0
DOUBT = 4.5  # seconds of silence on the direct connection after which the relay is used
QUIET = 7.0  # seconds of silence after which the other player is shown as away
TRY_DIRECT = 60.0  # seconds between attempts to leave a relay that works


class RoomLink:
    """Carries a room's steps, and runs its clock.

    Call `receive`, advance the room, store it, and only then call `send`.
    """

    def __init__(self, carriers: Carriers, room: Room, now: float) -> None:
        self.room, secret = room, room.terms.secret
        self._peer = PeerAddress.of(secret, "room")
        self._proofs = [derive(secret, f"seat {seat}") for seat in SEATS]
        own = None if room.seat else self._peer
        self.connections = Connections(carriers, own, derive(secret, "token"), now)
        self.connected = False
        self.awaited = False  # whether the other page, when last heard, had steps unconfirmed
        self._connection: Connection | None = None  # where the other player was last heard
        self._serials: deque[tuple[Connection, int]] = deque(maxlen=64)
        self._serial = 0
        self._sent: tuple[object, ...] = ()
        self._sent_at = NEVER
        self._dialled: dict[Transport, float] = {}  # when
        self._failures: Counter[Transport] = Counter()
        self._tick(now, online=not room.started)  # a match in play was left by a reload

    @property
    def transport(self) -> Transport | None:
        """The one on which the other player is being heard, if they are."""
        return self._connection.transport if self._connection and self.connected else None

    def receive(self, now: float) -> None:
        room, connections = self.room, self.connections
        # The time up to now passed in the state before these messages.
        self._tick(now, self._online)
        connections.poll(now)
        for conn in connections.current:
            for message in conn.read(now, room.notices):
                try:
                    self._take(conn, message, now)
                except GinError as error:
                    room.notices.append(ignored(error))
        connections.prune(now)
        if self._connection not in connections.current:
            self._connection = None
        self.connected = self._connection is not None and now - self._connection.heard < QUIET
        for conn in connections.current:
            if conn.mismatch and not self.connected:
                room.note_version(conn.mismatch)
        if room.seat:
            self._dial(now)

    def send(self, now: float) -> None:
        self._tick(now, self._online)
        room = self.room
        # The dialler speaks first; the listener says nothing to a stranger.
        conn = self._choose(now) if room.seat else self._connection
        if conn is None or conn.channel.state != "open":
            return
        fields = room.stream.fields()
        news = (conn, fields["have"], fields["steps"] and fields["from"] + len(fields["steps"]))
        if news != self._sent or abs(now - self._sent_at) >= HEARTBEAT:
            self._sent, self._sent_at, self._serial = news, now, self._serial + 1
            proof, fields["waited"] = self._proofs[room.seat], int(room.clock.waited)
            conn.channel.send(encode("steps", proof=proof, serial=self._serial, **fields))

    def close(self) -> None:
        self.connections.close()
        self.connected = False

    def _is_live_direct(self, conn: Connection, now: float) -> bool:
        return conn.transport == "direct" and conn.reached == "open" and now - conn.heard < DOUBT

    def _choose(self, now: float) -> Connection | None:
        """A direct connection that is being heard, or else a relayed one, or else any."""
        usable = [conn for conn in self.connections.current if conn.channel.state == "open"]
        if len(usable) > 1:
            usable.sort(key=lambda it: (not self._is_live_direct(it, now), it.transport != "relay"))
        return usable[0] if usable else None

    def _dial(self, now: float) -> None:
        connections = self.connections
        if any(self._is_live_direct(conn, now) for conn in connections.current):
            return
        for via, server in connections.registrations.items():
            rest = TRY_DIRECT if self.transport == "relay" else pause(self._failures[via])
            due = abs(now - self._dialled.get(via, NEVER)) > rest
            if due and server.registered and not connections.using(via):
                self._dialled[via] = now
                self._failures[via] += 1
                connections.dial(via, self._peer, now)

    def _take(self, conn: Connection, message: Message, now: float) -> None:
        room = self.room
        if message["type"] != "steps" or message.get("proof") != self._proofs[1 - room.seat]:
            raise Malformed("it is not part of this match")
        serial = count_field(message, "serial")
        if conn is not self._connection and conn.channel.state == "open":
            # The old connection stays open if it is by the other transport, since this message
            # may only be a late one.
            if self._connection and self._connection.transport == conn.transport:
                self._connection.channel.close()
            self._connection, self._failures[conn.transport] = conn, 0
        if (conn, serial) in self._serials:
            raise Untimely("it was a repeat")
        self._serials.append((conn, serial))
        room.stream.take(message)
        self.awaited = bool(message["steps"])
        room.clock.hear(count_field(message, "waited"))
        if room.flags.other_version:
            room.note_version("")
        conn.heard, conn.mismatch = now, None

    @property
    def _online(self) -> bool:
        return self.connected or self.connections.registered

    def _tick(self, now: float, online: bool) -> None:
        room = self.room
        if room.timed:
            room.clock.tick(now, connected=self.connected, online=online, my_turn=room.my_turn)
        else:
            room.clock.reset(now)
