"""The messages between two browsers: their format, their delivery in order, and the notices that a
player gets about them. Each is a small JSON object, and none is trusted.
"""

import json
from typing import Any, Literal, NamedTuple, get_args

from gin.engine.errors import GinError, Malformed, Phrase, quote
from gin.engine.fields import MAX_DEPTH, field, load_json, nesting

VERSION = 2  # of the protocol. Pages that differ in it ask their players to update.
MAX_LENGTH = 16_000
_ENCODER = json.JSONEncoder(separators=(",", ":"))

Message = dict[str, Any]

# Sent by number, so that nobody can send words of their own.
Remark = Literal["hello", "good-luck", "well-played", "oops", "back-soon", "good-game"]
REMARKS: tuple[Remark, ...] = get_args(Remark)

Older = Literal["mine-older", "theirs-older"]  # whose version of the game


class OtherVersion(GinError):
    """The message is from a page with another version of the protocol."""

    def __init__(self, older: Older) -> None:
        super().__init__(older)
        self.older = older


class Untimely(GinError):
    """Well formed, but repeated or out of turn. It is ignored."""


def encode(kind: str, **fields: object) -> str:
    return _ENCODER.encode({"gin": VERSION, "type": kind, **fields})


def decode(text: str) -> Message:
    if len(text) > MAX_LENGTH:
        raise GinError("it was too large")
    message: Message = load_json(text, Phrase("it"))
    version = field(message, "gin", int)
    if version != VERSION:
        raise OtherVersion("mine-older" if version > VERSION else "theirs-older")
    field(message, "type", str)
    return message


def hex_text(value: object, digits: int = 64) -> str:
    if not isinstance(value, str) or len(value) != digits or value.strip("0123456789abcdef"):
        raise Malformed.counted(
            "{value} is not {count} hexadecimal digit",
            "{value} is not {count} hexadecimal digits",
            digits,
            value=quote(value),
        )
    return value


def hex_list(message: Message, name: str, count: int) -> tuple[str, ...]:
    values = field(message, name, list)
    if len(values) != count:
        raise Malformed.counted(
            '"{key}" holds {count} value, not {wanted}',
            '"{key}" holds {count} values, not {wanted}',
            len(values),
            key=name,
            wanted=count,
        )
    return tuple(hex_text(value) for value in values)


def count_field(message: Message, name: str, most: int = 10**9) -> int:
    value = field(message, name, int)
    if not 0 <= value <= most:
        raise Malformed('"{key}" cannot be {value}', key=name, value=quote(value))
    return value


Code = Literal[
    Older,
    "malformed",  # a message was ignored as it could not be read
    "ignored",  # a message was ignored as it was repeated, out of turn or too large
    "flooded",  # far too many messages, so the connection was restarted
    "void",  # a match that the player had left has turned out void
    "overruled",  # the player had claimed a match and left it, and has turned out to have lost it
    "seat-lost",  # the page was closed for too long while the player waited at a lobby table
    "no-entry",  # the player left a lobby table, as the coins for it are gone
    "left-early",  # the other player left before the first deal
    "bad-shuffle",  # the other side's first shuffle failed the audit
]


class Notice(NamedTuple):
    """Something to tell the player, as a code. The page has the sentences."""

    code: Code
    cause: GinError | None = None  # of malformed, ignored and bad-shuffle
    refunded: bool = False  # with void, left-early and bad-shuffle: the entry is back
    opponent: str = ""  # with void and overruled


def ignored(error: GinError) -> Notice:
    """The notice for a message that could not be used."""
    if isinstance(error, OtherVersion):
        return Notice(error.older)
    return Notice("malformed" if isinstance(error, Malformed) else "ignored", error)


BATCH = 4  # steps in one message: four decks still fit
MAX_INBOX = 32


def _is_step(step: object) -> bool:
    """A step is stored as it came, so it must not make the save too deep to be read again."""
    return isinstance(step, dict) and nesting(_ENCODER.encode(step)) <= MAX_DEPTH // 2


class Stream:
    """Delivers steps in order and once each, over a channel that drops, repeats and delays.

    A step is one act in a match, such as a move. It is sent until the other page has stored it.
    """

    def __init__(self) -> None:
        self.confirmed = 0  # how many of this side's steps the other has stored
        self.outbox: list[Message] = []  # the steps after those
        self.received = 0
        self.inbox: list[Message] = []  # received and not yet acted on

    def fields(self) -> Message:
        """The part of a message that carries steps. It may be sent any number of times."""
        return {"have": self.received, "from": self.confirmed, "steps": self.outbox[:BATCH]}

    def take(self, message: Message) -> None:
        have, start = count_field(message, "have"), count_field(message, "from")
        steps = field(message, "steps", list)
        if len(steps) > BATCH or not all(map(_is_step, steps)):
            raise Malformed('"steps" is not a short list of objects')
        if have > self.confirmed + len(self.outbox) or start > self.received:
            raise Malformed("the two saved games are out of step")
        if have > self.confirmed:
            del self.outbox[: have - self.confirmed]
            self.confirmed = have
        if len(self.inbox) < MAX_INBOX:
            new = steps[self.received - start :]
            self.inbox += new
            self.received += len(new)

    @property
    def position(self) -> tuple[int, ...]:
        return self.confirmed, len(self.outbox), self.received, len(self.inbox)

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"outbox": list(self.outbox), "inbox": list(self.inbox)}

    @staticmethod
    def from_json(data: object) -> "Stream":
        stream = Stream()
        for name, blank in stream.to_json().items():
            setattr(stream, name, field(data, name, type(blank)))
        stream.outbox, stream.inbox = list(stream.outbox), list(stream.inbox)
        for step in stream.outbox:
            field(step, "do", str)
        if not all(isinstance(step, dict) for step in stream.inbox):
            raise Malformed("a step is not an object")
        return stream
