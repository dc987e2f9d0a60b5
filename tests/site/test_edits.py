import re

import pytest

from gin.site import SiteError, edits
from gin.site.build import sources

HEADER = b"\0asm\1\0\0\0"


def section(kind, content):
    return bytes([kind, len(content)]) + content


def test_an_edit_whose_file_or_text_is_missing_stops_the_build():
    edit = {"shorter": {"a.js": edits.replacing((b"long", b""))}}
    assert edits.applied(edit, {"a.js": b"so long"}) == {"a.js": b"so "}
    with pytest.raises(SiteError, match='no a.js: revise the edit "shorter"'):
        edits.applied(edit, {"moved.js": b"so long"})
    with pytest.raises(SiteError, match="do not hold b'long'"):
        edits.applied(edit, {"a.js": b"short"})


def test_zeros_fall_at_their_addresses_across_segments():
    def data(at_126, at_132):
        segments = b"\2\0A\xfe\0\x0b\4%b\0A\x84\1\x0b\3%b" % (at_126, at_132)
        return HEADER + section(10, b"code") + section(11, segments)

    assert edits.with_zeros(data(b"abcd", b"efg"), [range(128, 133)]) == data(b"ab\0\0", b"\0fg")


def test_the_page_never_asks_for_the_name_of_a_character():
    asks = re.compile(rb"unicodedata(\.| import .*)\b(name|lookup)\b|namereplace")
    code = {path: text for path, text in sources().items() if path.endswith(".py")}
    lines = [(path, line) for path, text in code.items() for line in text.splitlines()]
    assert [place for place in lines if asks.search(place[1])] == []
