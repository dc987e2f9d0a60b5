"""Tests each carrier once, by having this page send a message to itself through it."""

from typing import Literal

from gin.online.network import NEVER, Carrier, Channel, Endpoint, PeerAddress
from gin.online.terms import new_secret

ALLOWED = 10  # seconds for a server to answer, and as many again for the test message
_LONGEST_TICK = 2.0  # a longer gap means that this page was asleep, which is not the server's fault

Finding = Literal[
    "untried",
    "trying",
    "works",
    "unreachable",  # no connection could be made
    "stalled",  # no answer in the time allowed
    "refused",
    "dropped",  # the server took the connection, and then it ended
    "failed",  # the test message did not get there and back
]


class CarrierTrial:
    """One carrier's test. Call `turn` whenever the network has news, and about once a second."""

    def __init__(self, carrier: Carrier, now: float) -> None:
        self.server: Finding = "trying"  # whether two addresses could be registered
        self.echo: Finding = "trying"  # whether a message went from one to the other and back
        self._peer, self._text = PeerAddress.of(new_secret(), "check"), new_secret()
        self._listener = carrier.register(self._peer, new_secret())
        self._caller = carrier.register(PeerAddress.of(new_secret(), "check"), new_secret())
        self._out: Channel | None = None
        self._in: list[Channel] = []
        self._reached: set[Endpoint] = set()
        self._now, self._waited, self._sent = now, 0.0, NEVER

    def turn(self, now: float) -> None:
        if self.echo != "trying":
            return
        self._waited, self._now = self._waited + min(abs(now - self._now), _LONGEST_TICK), now
        self._in += self._listener.accept()
        self._caller.accept()
        self.server = self._server()
        if self.server == "works":
            self._send_echo(now)
        elif self.server != "trying":
            self.echo = "untried"
        if self.echo != "trying":
            self.close()

    def close(self) -> None:
        self._listener.close()
        self._caller.close()

    def _server(self) -> Finding:
        states = {end: end.state for end in (self._listener, self._caller)}
        self._reached |= {end for end, state in states.items() if state in ("silent", "open")}
        if {"refused", "taken"} & set(states.values()):
            return "refused"
        if "down" in states.values():
            return "dropped" if self._reached else "unreachable"
        if set(states.values()) == {"open"}:
            return "works"
        return "stalled" if self._waited >= ALLOWED else "trying"

    def _send_echo(self, now: float) -> None:
        if self._out is None:
            self._out, self._waited = self._caller.dial(self._peer), 0.0
        for channel in self._in:
            if self._text in channel.receive():
                channel.send(self._text)
        if self._text in self._out.receive():
            self.echo = "works"
        elif self._waited >= ALLOWED or self._out.state == "closed":
            self.echo = "failed"
        elif self._out.state == "open" and abs(now - self._sent) >= 1:
            self._sent = now
            self._out.send(self._text)
