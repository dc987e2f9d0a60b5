"""Reads JSON that came from outside, with messages that name what is wrong."""

import json
from typing import Any, TypeVar

from gin.engine.decoding import DAMAGE
from gin.engine.errors import Malformed, NewerVersion, Phrase, quote
from gin.engine.seats import Seat

MAX_BYTES = 5_000_000
MAX_DEPTH = 32

T = TypeVar("T")
_KINDS: dict[type, Phrase] = {
    str: Phrase("text"),
    list: Phrase("a list"),
    dict: Phrase("an object"),
    int: Phrase("a whole number"),
    bool: Phrase("true or false"),
}
_NO_BRACKET = bytes(byte for byte in range(256) if byte not in b"[]{}")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Malformed("the field {key} appears twice", key=quote(key))
        found[key] = value
    return found


def _finite(text: str) -> float:
    """Reads a float, but refuses NaN and 1e999, which could not be written back as JSON."""
    number = float(text)
    if number - number != 0:
        raise Malformed("{text} is not a number that JSON allows", text=quote(text))
    return number


_DECODER = json.JSONDecoder(
    object_pairs_hook=_without_repeats, parse_float=_finite, parse_constant=_finite
)


def load_json(text: str, what: Phrase | str, limit: int = MAX_BYTES) -> Any:
    if len(text) > limit or len(text.encode(errors="replace")) > limit:
        raise Malformed(
            "{what} is too large: the limit is {size} MB", what=what, size=limit // 1_000_000
        )
    if DAMAGE in text:
        raise Malformed("{what} is not UTF-8 or UTF-16 text: save it again as UTF-8", what=what)
    if nesting(text) > MAX_DEPTH:
        raise Malformed.counted(
            "{what} is nested too deeply: the limit is {count} level",
            "{what} is nested too deeply: the limit is {count} levels",
            MAX_DEPTH,
            what=what,
        )
    try:
        return _DECODER.decode(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        raise Malformed(
            "{what} is not valid JSON: {detail} (line {line}, column {column})",
            what=what,
            detail=error.msg,
            line=error.lineno,
            column=error.colno,
        ) from None
    except Malformed:
        raise
    except ValueError:
        raise Malformed("{what} holds a number that is too long", what=what) from None


def nesting(text: str) -> int:
    """How deep the brackets go, counted only to just past the limit.

    The JSON parser recurses, and in the browser that can overflow the real stack.
    """
    outside_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    depth = deepest = 0
    for bracket in "".join(outside_strings).encode(errors="replace").translate(None, _NO_BRACKET):
        if bracket in b"[{":
            depth += 1
            deepest = max(deepest, depth)
            if deepest > MAX_DEPTH:
                break
        else:
            depth = max(0, depth - 1)
    return deepest


def whole(value: object) -> Any:
    """Turns a float such as 1.0 into an int, since some programs write whole numbers so."""
    return int(value) if type(value) is float and value.is_integer() else value


def field(data: object, key: str, kind: type[T], default: T | None = None) -> T:
    if not isinstance(data, dict):
        raise Malformed('expected an object with "{key}", not {value}', key=key, value=quote(data))
    value = whole(data.get(key))
    if value is None:
        if default is None:
            raise Malformed('"{key}" is missing', key=key)
        return default
    if type(value) is not kind:
        raise Malformed(
            '"{key}" must be {kind}, not {value}', key=key, kind=_KINDS[kind], value=quote(value)
        )
    return value


def check_version(data: object, newest: int, what: Phrase | str) -> None:
    """Raises an error unless the data's version is from 1 to `newest`."""
    version = field(data, "version", int)
    if version > newest:
        raise NewerVersion(
            "the {what} has version {version}, from a newer release",
            what=what,
            version=quote(version),
        )
    if version < 1:
        raise Malformed("there is no {what} version {version}", what=what, version=quote(version))


def cards_text(value: object) -> object:
    """Joins a list of card names into one text. Any other value is returned as it is."""
    if isinstance(value, list | tuple) and all(isinstance(name, str) for name in value):
        return ", ".join(value)
    return value


def cards_field(data: object, key: str, default: str | None = None) -> str:
    if isinstance(data, dict):
        data = {key: cards_text(data.get(key))}
    return field(data, key, str, default)


def seat_field(data: object, key: str) -> Seat:
    seat = field(data, key, int)
    if seat not in (0, 1):
        raise Malformed('"{key}" must be 0 or 1, not {value}', key=key, value=quote(seat))
    return Seat(seat)


def pair_field(data: object, key: str) -> tuple[int, ...]:
    pair = [whole(number) for number in field(data, key, list, [0, 0])]
    if len(pair) != 2 or not all(type(n) is int and 0 <= n < 10**6 for n in pair):
        raise Malformed('"{key}" must be two whole numbers, one for each seat', key=key)
    return tuple(pair)
