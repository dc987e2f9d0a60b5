import json
import textwrap
import zlib
from base64 import b32encode
from pathlib import Path
from urllib.parse import quote

import pytest

from gin.bots.thinking import finish
from gin.duplicate.hands import new_terms, scored
from gin.duplicate.links import Parcel, find_links, read_link, write_link
from gin.engine.errors import GinError
from gin.engine.rules import PRESETS
from tests.duplicate.players import TERMS, entry_by

RELEASED = (Path(__file__).parents[1] / "fixtures/links-1.jsonl").read_text("utf-8").splitlines()
PAGE = "https://example.org/gin-rummy/"
PARCEL = Parcel(TERMS, [entry_by("beginner", "Ann")._replace(points=())])
LINK = PAGE + write_link(PARCEL)


def opened(text):
    (found,) = find_links(text)
    return read_link(found)


def link_with(data):
    letters = b32encode(zlib.compress(data)).decode().rstrip("=").lower()
    return f"#result={len(letters):04}{letters}{zlib.crc32(letters.encode()):08x}"


@pytest.mark.parametrize("line", RELEASED, ids=lambda line: line[11:17])
def test_a_released_link_opens_with_the_same_points(line):
    sample = json.loads(line)
    terms, entries = opened(sample["link"])
    assert (terms.id, terms.event) == (sample["id"], sample["event"])
    assert {entry.name: list(finish(scored(terms, entry)).points) for entry in entries} == sample[
        "points"
    ]


def test_a_short_challenge_and_its_result_fit_in_a_thousand_characters():
    rules = PRESETS["straight"]._replace(gin_bonus=99, fiftieth_card=True, big_gin_bonus=999)
    for seed in range(5):  # gin only, so the hands are as long as hands get
        terms = new_terms(4, rules, "12345678")._replace(seed=f"9f2c41d07be35a6{seed}")
        names = ("Ελένη Παπαδοπούλου 🂡", "山田花子さんとその家族のタブレット")
        entries = [
            entry_by(*each, terms) for each in zip(("beginner", "intermediate"), names, strict=True)
        ]
        entries = [
            entry._replace(player="1234567" + str(n), named=1799999999)
            for n, entry in enumerate(entries)
        ]
        assert len(PAGE + write_link(Parcel(terms, entries))) < 1000


@pytest.mark.parametrize(
    "text",
    [
        *(f"Beat this: {LINK}{end}" for end in ("", ".", ")!", "…", "\nsee you at 8", "%20", "/")),
        *(f"<{LINK}>", f"*{LINK}*", f"[{LINK}]({LINK})", f'<a href="{LINK}">{LINK}</a>'),
        LINK + "&utm_source=chat",
        LINK + "?fbclid=IwAR0_x-9",
        LINK.replace("#", "?fbclid=1&utm_medium=social#"),
        LINK.upper(),
        *(
            joint.join(textwrap.wrap(LINK, 36))
            for joint in ("\n", "\r\n> ", "%0A", "\u200b", "-\n")
        ),
        "https://redirect.example/l.php?u=" + quote(LINK, safe="") + "&h=AT0",
        "https://safe.example/?url="
        + quote("https://r.example/?q=" + quote(LINK, safe=""), safe=""),
    ],
    ids=lambda text: "",
)
def test_a_link_survives_messengers(text):
    assert {read_link(found).terms for found in find_links(text)} == {TERMS}
    assert read_link(find_links(text)[0]) == PARCEL


def test_a_chat_gives_each_of_its_links():
    other = Parcel(TERMS._replace(event="Monday"))
    chat = f"[20:01] Ann: {LINK}\n[20:02] Bob: #1!\n{PAGE}{write_link(other)}\n{LINK}"
    assert [read_link(found) for found in find_links(chat)] == [PARCEL, other._replace(entries=[])]


def test_every_cut_and_every_changed_character_is_refused():
    for at in range(LINK.index("=") + 1, len(LINK)):
        with pytest.raises(GinError, match="cut short"):
            opened(LINK[:at])
        with pytest.raises(GinError, match=r"altered|cut short"):
            opened(LINK[:at] + ("3" if LINK[at] == "2" else "2") + LINK[at + 1 :])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#challenge=" + "a" * 7000, "too large"),
        (" " * 1_000_001, "too large"),
        (link_with(b'{"seed": "' + b"a" * 1_000_000 + b'"}'), "not valid JSON"),
        (link_with(b'{"version": 2}'), "newer release"),
        (link_with(b'{"version": 1, "entries": [], "hands": 9999}'), "number of hands"),
        (link_with(b"\xff"), "altered"),
    ],
    ids=lambda text: text[:15],
)
def test_what_is_no_link_of_ours_is_refused_with_the_cause(text, cause):
    with pytest.raises(GinError, match=cause):
        opened(text)


def test_a_link_cannot_bring_points_or_pose_as_the_players_own():
    entry = PARCEL.entries[0]._asdict() | {"points": [99] * 4, "mine": True, "name": "\u202eAnn\n"}
    data = {
        "version": 1,
        "seed": "test",
        "hands": 4,
        "rules": {},
        "host": "ann",
        "entries": [entry],
    }
    assert opened(link_with(json.dumps(data).encode())) == PARCEL
