"""Keeps a page registered with its servers, and holds its connections to other pages."""

from collections.abc import Mapping
from typing import Literal

from gin.online.network import (
    NEVER,
    PATIENCE,
    Carrier,
    Carriers,
    Connection,
    PeerAddress,
    Transport,
    pause,
)
from gin.online.terms import new_secret

# What a server has done: no connection could be made; it has not answered yet; it has said no.
Trouble = Literal["unreachable", "stalled", "refused"]

SLOW = 8.0  # seconds of waiting that are worth telling the player of
GREETING = 3.0  # seconds in which a broker that is well greets a new socket
# Seconds for one attempt after another. The public broker has taken six minutes to answer.
WAITS = (30.0, 90.0, 420.0)
MAX_CONNECTIONS = 8  # for each transport


class Registration:
    """Holds an address with one carrier, retries when that fails, and records why it did."""

    def __init__(self, carrier: Carrier, peer: PeerAddress | None, token: str, now: float) -> None:
        self.carrier, self.peer, self.token = carrier, peer, token
        self.trouble: Trouble | None = None
        self._failures = self._stalls = 0
        self._waiting_since = now
        self._released = False  # the address is known not to be held for an earlier socket
        self._open(now)

    @property
    def registered(self) -> bool:
        return self.endpoint.state == "open"

    def poll(self, now: float, in_use: bool) -> None:
        """While `in_use`, it does not register again, since that would close its channels."""
        state = "opening" if self._letting_go else self.endpoint.state
        if state in ("opening", "silent"):
            if now - self._waiting_since > SLOW:
                self.trouble = "stalled"
            if not in_use:
                self._wait(now, state == "silent")
            return
        self._waiting_since = now
        if state in ("open", "taken"):
            self.trouble, self._failures, self._stalls = None, 0, 0
            self._answered, self._released = True, False
        elif state == "refused":
            self.trouble = "refused"
        elif not (self._answered or self._stalled):  # a socket that is merely lost proves nothing
            self.trouble = "unreachable"
        if state != "open" and not in_use and self.may_retry(now):
            self._failures += 1
            self.register(now)

    def may_retry(self, now: float) -> bool:
        """Whether the pause since the last attempt has been long enough."""
        return abs(now - self._since) > pause(self._failures)

    def register(self, now: float) -> None:
        self.endpoint.close()
        self._open(now)

    def _open(self, now: float) -> None:
        peer = self.peer or PeerAddress.of(new_secret(), "caller")
        self.endpoint, self._since = self.carrier.register(peer, self.token), now
        self._answered = self._stalled = False  # on this socket
        self._letting_go: bool = False  # this socket has been closed, to free the address
        self._silent_since: float | None = None

    def _wait(self, now: float, silent: bool) -> None:
        """Decides whether to go on waiting for a server that has not answered, or to try anew."""
        self._stalled = now - self._since > SLOW
        if silent and self._silent_since is None:
            self._silent_since = now
        if self._letting_go:
            if abs(now - self._since) >= 1:
                self._open(now)
        elif abs(now - self._since) > WAITS[self._stalls]:
            self._stalls, self._released = min(self._stalls + 1, len(WAITS) - 1), False
            self.register(now)
        elif self.peer and not self._released and now - (self._silent_since or now) > GREETING:
            # A broker does not greet a page that takes its address back from a dead socket.
            # Hanging up frees the address, and the next socket is greeted.
            self.endpoint.close()
            self._since, self._letting_go, self._released = now, True, True


class Connections:
    """A registration with each carrier, and the connections made through them in both directions.

    `peer` is the address to listen at: one for all carriers, one for each, or None to dial only.
    """

    def __init__(
        self,
        carriers: Carriers,
        peer: PeerAddress | Mapping[Transport, PeerAddress] | None,
        token: str,
        now: float,
    ) -> None:
        self.registrations = {
            via: Registration(carrier, peer[via] if isinstance(peer, Mapping) else peer, token, now)
            for via, carrier in carriers.items()
        }
        self.current: list[Connection] = []
        self.blocked = False  # the other browser has lately answered, and no connection has opened
        self._open_at = self._blocked_at = NEVER  # when a connection was last open, or blocked

    @property
    def registered(self) -> bool:
        return any(server.registered for server in self.registrations.values())

    @property
    def troubles(self) -> dict[Transport, Trouble]:
        """What is wrong with each server that is not working."""
        return {name: each.trouble for name, each in self.registrations.items() if each.trouble}

    @property
    def unreachable(self) -> bool:
        return len(self.troubles) == len(self.registrations)

    @property
    def answered(self) -> bool:
        """Whether another page has answered on any connection."""
        return any(conn.reached != "opening" for conn in self.current)

    def using(self, via: Transport) -> list[Connection]:
        return [conn for conn in self.current if conn.transport == via]

    def poll(self, now: float) -> None:
        for via, server in self.registrations.items():
            for channel in server.endpoint.accept():
                self.current.append(Connection(channel, via, now))
            server.poll(now, in_use=not server.registered and bool(self.using(via)))

    def prune(self, now: float) -> None:
        """Drops dead connections. Call it after reading, so that no last message is lost."""
        dead = []
        for conn in self.current:
            if conn.dead(now):
                dead.append(conn)
            if conn.reached == "open":
                self._open_at, self._blocked_at = now, NEVER
        for conn in self.current:
            unrouted = conn.reached == "answered" and conn.heard > self._open_at
            if unrouted and (conn in dead or now - conn.heard > SLOW):
                self._blocked_at = now
        self.blocked = now - self._blocked_at < PATIENCE
        self._drop(dead)
        if len(self.current) > MAX_CONNECTIONS:
            for via in self.registrations:
                # A page that wakes finds many stale ones: of those not open, the newest are kept.
                opened = [conn for conn in self.using(via) if conn.reached == "open"]
                waiting = [conn for conn in reversed(self.using(via)) if conn not in opened]
                self._drop([*opened, *waiting][MAX_CONNECTIONS:])

    def _drop(self, unwanted: list[Connection]) -> None:
        for conn in unwanted:
            conn.channel.close()
            self.current.remove(conn)

    def dial(self, via: Transport, peer: PeerAddress, now: float) -> Connection:
        self.current.append(Connection(self.registrations[via].endpoint.dial(peer), via, now))
        return self.current[-1]

    def close(self) -> None:
        for server in self.registrations.values():
            server.endpoint.close()
        self.current = []
