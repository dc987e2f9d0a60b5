"""What two players agree on when they meet, and the secrets that they share."""

import hashlib
import secrets
from typing import Any, NamedTuple

from gin.engine.errors import Malformed
from gin.engine.fields import field, seat_field
from gin.engine.rules import Rules, rules_from_json, rules_to_json
from gin.engine.seats import Seat
from gin.online.clock import LOBBY_LIMIT, TIMERS
from gin.online.messages import count_field, hex_text

ENTRIES = (0, 50, 200)
SECRET_DIGITS = 32


def new_secret() -> str:
    return secrets.token_hex(SECRET_DIGITS // 2)


def read_code(text: str) -> str:
    """An invite's code, without what a messaging app has added after it; empty if it is cut."""
    code = text[:SECRET_DIGITS].lower()
    return code if len(code) == SECRET_DIGITS and not code.strip("0123456789abcdef") else ""


def derive(secret: str, purpose: str) -> str:
    """A hash of the secret for one purpose, which does not reveal the secret."""
    return hashlib.sha256(f"gin-rummy {purpose} {secret}".encode()).hexdigest()[:32]


class Identity(NamedTuple):
    """A player's name and avatar as their page sent them. Tidy both before showing them."""

    name: str
    avatar: str

    @staticmethod
    def from_json(data: object) -> "Identity":
        return Identity(field(data, "name", str)[:64], field(data, "avatar", str)[:16])


class Offer(NamedTuple):
    """The kind of match that an invite or a lobby table is for."""

    rules: Rules
    timer: int = 0  # seconds a move; 0 for none
    entry: int = 0
    lobby: bool = False

    @staticmethod
    def table(entry: int) -> "Offer":
        return Offer(Rules(), LOBBY_LIMIT, entry, lobby=True)

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"rules": rules_to_json(self.rules)}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Offer":
        timer, entry = count_field(data, "timer"), count_field(data, "entry")
        if timer not in TIMERS or entry not in ENTRIES:
            raise Malformed("the timer or the entry is not one that this game has")
        rules = rules_from_json(field(data, "rules", dict))
        return Offer(rules, timer, entry, field(data, "lobby", bool))


class Terms(NamedTuple):
    """One player's copy of what was agreed."""

    secret: str  # known to the two players only; the room's address comes from it
    seat: Seat  # seat 0 listens, and seat 1 dials
    offer: Offer
    opponent: Identity = Identity("", "")  # empty until their page has joined the room
    relay_only: bool = False  # a stranger's room, where no IP address may be shown

    def match_id(self, round: int) -> str:
        """Names a match in the history and the ledger. The round counts rematches, from 0."""
        return derive(self.secret, f"match {round}")[:20]

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"offer": self.offer.to_json(), "opponent": self.opponent._asdict()}

    @staticmethod
    def from_json(data: object) -> "Terms":
        return Terms(
            hex_text(field(data, "secret", str), SECRET_DIGITS),
            seat_field(data, "seat"),
            Offer.from_json(field(data, "offer", dict)),
            Identity.from_json(field(data, "opponent", dict)),
            field(data, "relay_only", bool, False),
        )
