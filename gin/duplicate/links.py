"""Writes the links of challenges, events and results, and finds them again in any text.

After `#KIND=` a link has only letters and digits, which no messenger takes for markup: the
length of its data, the data, and a checksum. The length tells a link from whatever follows it.
"""

import json
import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from gin.engine.errors import Malformed, Phrase
from gin.engine.fields import check_version, field, load_json
from gin.profile.contests import (
    ContestEntry,
    ContestTerms,
    entry_from_json,
    terms_from_json,
    terms_to_json,
)

VERSION = 1
LONGEST_LINK, LONGEST_TEXT = 6000, 1_000_000  # in characters
_MOST_BYTES = 20_000  # of a link's data, unpacked
_SENT = ("player", "number", "name", "named", "moves")
_LINK = re.compile(r"#(?:challenge|event|result)=([a-z0-9]*)")
# What wrapping or quoting a message puts inside a link.
_BREAKS = re.compile(r"[\s>\-\u00ad\u200b-\u200f\u2060\ufeff]|<w?br ?/?>")


class Parcel(NamedTuple):
    """What a link holds. Its entries have no points until they have been replayed."""

    terms: ContestTerms
    entries: Sequence[ContestEntry] = ()  # the sender's is last, after the one that it answers


def write_link(parcel: Parcel) -> str:
    """The link from its `#` on."""
    terms, entries = parcel
    sent = [{key: getattr(entry, key) for key in _SENT} for entry in entries]
    data = {"version": VERSION, **terms_to_json(terms), "entries": sent}
    packed = zlib.compress(json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(), 9)
    letters = b32encode(packed).decode().rstrip("=").lower()
    kind = "event" if not entries else "result" if terms.event or entries[1:] else "challenge"
    return f"#{kind}={len(letters):04}{letters}{_checksum(letters)}"


def find_links(text: str) -> list[str]:
    """What follows the `=` of each link in a message or a whole chat, without repeats."""
    if len(text) > LONGEST_TEXT:
        raise Malformed("it is too large: the limit is {most:,} characters", most=LONGEST_TEXT)
    # A link that is wrapped in a redirect is percent-encoded, and may be wrapped again.
    return list(dict.fromkeys(_LINK.findall(_BREAKS.sub("", unquote(unquote(text)).lower()))))


def read_link(found: str) -> Parcel:
    """Reads one of `find_links`. Raises a GinError that says what is wrong with it."""
    if len(found) > LONGEST_LINK:
        raise Malformed("it is too large: the limit is {most:,} characters", most=LONGEST_LINK)
    end = 4 + int(found[:4]) if found[:4].isdigit() else 0
    letters, checksum = found[4:end], found[end : end + 8]
    if len(checksum) < 8:
        raise Malformed("it has been cut short")
    try:
        if not end or checksum != _checksum(letters):
            raise ValueError(checksum)
        packed = b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
        text = zlib.decompressobj().decompress(packed, _MOST_BYTES).decode()
    except (ValueError, zlib.error):
        raise Malformed("it has been altered, or a part of it is missing") from None
    data = load_json(text, Phrase("the link"))
    check_version(data, VERSION, Phrase("link"))
    entries = map(entry_from_json, field(data, "entries", list)[:2])
    return Parcel(
        terms_from_json(data), [entry._replace(points=(), mine=False) for entry in entries]
    )


def _checksum(letters: str) -> str:
    return f"{zlib.crc32(letters.encode()):08x}"
