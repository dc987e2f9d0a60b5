"""What travels between two browsers: small JSON objects, none of which is trusted."""

import json
from typing import Any

from gin.engine.errors import GinError, Malformed, quote
from gin.engine.fields import field, load_json

VERSION = 1
MAX_LENGTH = 16_000

Message = dict[str, Any]

# Sent by number, so that nobody can send words of their own.
PHRASES = ("Hello!", "Good luck!", "Well played!", "Oops!", "Back in a moment.", "Good game!")


class Oversized(GinError):
    pass


class OtherVersion(GinError):
    pass


class Untimely(GinError):
    """Well formed, but repeated or out of turn. It is ignored."""


def encode(kind: str, **fields: object) -> str:
    return json.dumps({"gin": VERSION, "type": kind, **fields}, separators=(",", ":"))


def decode(text: str) -> Message:
    if len(text) > MAX_LENGTH:
        raise Oversized("it was too large")
    message: Message = load_json(text, "it")
    version = field(message, "gin", int)
    if version != VERSION:
        older = "yours" if version > VERSION else "theirs"
        raise OtherVersion(
            f"The other player has a different version of the game, and {older} is the older. "
            "Reloading its page updates it."
        )
    field(message, "type", str)
    return message


def ignored(error: GinError) -> str:
    """What the player is told about a message that was not used."""
    if isinstance(error, OtherVersion):
        return str(error)
    kind = "A malformed message" if isinstance(error, Malformed) else "A message"
    return f"{kind} from the other player was ignored: {error}."


def hex_text(value: object, digits: int = 64) -> str:
    if not isinstance(value, str) or len(value) != digits or value.strip("0123456789abcdef"):
        raise Malformed(f"{quote(value)} is not {digits} hexadecimal digits")
    return value


def hex_list(message: Message, name: str, count: int) -> tuple[str, ...]:
    values = field(message, name, list)
    if len(values) != count:
        raise Malformed(f'"{name}" holds {len(values)} values, not {count}')
    return tuple(hex_text(value) for value in values)


def count_field(message: Message, name: str, most: int = 10**9) -> int:
    value = field(message, name, int)
    if not 0 <= value <= most:
        raise Malformed(f'"{name}" cannot be {quote(value)}')
    return value
