"""Checks every fenced block in the docs, and fails on one that it has no check for.

A block that a test of its own runs has `<!-- tested in tests/PATH.py -->` on the line above it.
"""

import json
import re
import subprocess
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import parse_qs

import pytest

import gin
from gin.cli import main
from gin.cli.documents import documents
from gin.engine.position_text import fields_to_json, split_fields
from gin.profile.daily import Day
from gin.profile.grades import read_grades
from gin.site import node, online
from gin.store.declarations import Format
from gin.web.features.daily.model import share_line
from gin.web.features.stats.declared import DOCUMENTS
from tests.docs.commands import check_command, sample_record
from tests.docs.examples import EXAMPLES, TEXTS, TOP, examples_in, texts
from tools import servers

VOID_ELEMENTS = {"br", "hr", "img", "input", "link", "meta"}


class Markup(HTMLParser):
    """Fails on an element that is left open, as that would swallow the rest of a host's page."""

    def __init__(self, text):
        super().__init__()
        self.open = []
        self.feed(text)
        assert self.open == []

    def handle_starttag(self, tag, attributes):
        if tag == "iframe":
            assert {"title", "width", "height"} <= dict(attributes).keys()
        if tag not in VOID_ELEMENTS:
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag


def check_shell(text):
    for line in text.splitlines():
        check_command(line)


def check_js(text):
    """Gives the listener a message from the game, and one from a stranger."""
    harness = """const addEventListener = (kind, hear) => {
      const data = { source: "gin-rummy", type: "match-over", winner: "player", totals: 7 };
      for (const origin of ["https://example.com", "https://other.test"]) hear({ origin, data });
    };"""
    said = subprocess.check_output([node.checked_node()], input=harness + text, text=True)
    assert said == "player 7\n"


def check_diff(text):
    """tests/test_contributing.py also runs the result."""
    name, *lines = text.splitlines()
    old = "".join(f"{line[1:]}\n" for line in lines if not line.startswith("+"))
    assert (TOP / name.removeprefix("--- ")).read_text("utf-8").count(old) == 1


def check_policy(text):
    """The site's tests find the policy in the same way, and serve the game under it."""
    assert texts("http", "Content-Security-Policy: ") == [text]


def stored_formats():
    """By name, those of today's documents and those that they are migrated from."""
    former = [each for document in DOCUMENTS for each in getattr(document, "formerly", {}).values()]
    formats = [document.format for document in DOCUMENTS] + former
    return {each.name: each for each in formats if isinstance(each, Format)}


def same_fields(example, real):
    """Whether they have the same fields, as far down as both have values."""
    if isinstance(example, dict) and isinstance(real, dict):
        return example.keys() == real.keys() and all(same_fields(example[k], real[k]) for k in real)
    if isinstance(example, list) and isinstance(real, list):
        return all(map(same_fields, example[:1], real))
    return True


def check_json(text, capsys):
    first, *rest = map(json.loads, documents(text.splitlines()))
    match first:
        case {"format": "gin-backup", "items": count}:
            assert count == len(rest)
            for item in rest:  # each text may be cut short with an ellipsis
                name = re.match(r'{"format": "(.*?)"', item["text"])[1]
                assert name in ("gin-record", *stored_formats())
            return
        case {"format": "gin-record"}:
            gin.replay(first)
        case {"format": "gin-position"}:
            gin.hint(first)
        case {"format": "gin-grades"}:
            read_grades(text)
        case {"format": name}:
            assert stored_formats()[name].load(text)
        case {"dealt": _}:
            assert gin.legal_moves(first)
        case {"hands": [hand, *_]}:
            Path("match.json").write_text(sample_record())
            main(["review" if "moves" in hand else "replay", "match.json", "--json"])
            assert same_fields(first, json.loads(capsys.readouterr().out))
        case dict() if first.keys() <= online.DEFAULTS.keys():
            online.settings(text.encode())
        case _:
            raise AssertionError("there is no check for this JSON")
    assert not rest


def check_folders(text):
    """Each name at the start of a line is in the folder that it is indented under."""
    folders = {-2: TOP}
    for indent, names in re.findall(r"^( *)(\S+(?:  \S+[./]\w*(?=  ))*)", text, re.MULTILINE):
        for name in names.split():
            folders[len(indent)] = folders[len(indent) - 2] / name
            assert folders[len(indent)].exists()


def check_text(example):
    text = example.text.strip()
    if re.fullmatch(r"`/etc/\S+`", example.before):  # the relay's tests run on these files
        assert servers.recipe()[example.before.strip("`")] == example.text
    elif text.startswith("?position="):
        gin.hint(fields_to_json(split_fields(parse_qs(text[1:])["position"][0])))
    elif shared := re.match(
        r"Gin Rummy daily (\S+): \w+ (\d+)–(\d+) .* (\d+) days .* (\S+)$", text
    ):
        date, mine, theirs, streak, url = shared.groups()
        hands = "".join({"●": "W", "○": "L", "–": "-"}[dot] for dot in text.split(" · ")[1])
        day = Day("id", hands=hands, score=(int(mine), int(theirs)))
        assert share_line(date, day, int(streak), url) == text
    elif text.startswith('"X-Article-'):
        assert text in (TOP / "gin/text/fr.po").read_text("utf-8")
    elif re.search(r"^gin/$", text, re.MULTILINE):
        check_folders(text)
    else:
        raise AssertionError("there is no check for this text")


def check(example, capsys):
    if marked := re.fullmatch(r"<!-- tested in (tests/\S+) -->", example.before):
        assert example.page in (TOP / marked[1]).read_text("utf-8")
        return
    checks = {
        "console": check_shell,
        "sh": check_shell,
        "python": lambda text: exec(text, {"__name__": "example"}),
        "html": Markup,
        "js": check_js,
        "diff": check_diff,
        "http": check_policy,
        "json": lambda text: check_json(text, capsys),
        **dict.fromkeys(("", "text", "ini"), lambda _: check_text(example)),
    }
    assert example.language in checks, f"there is no check for {example.language}"
    checks[example.language](example.text)
    assert "forfeit" not in "".join(capsys.readouterr())


def case(example):
    slow = example.language == "js" or "gin arena" in example.text
    return pytest.param(example, id=str(example), marks=[pytest.mark.slow] * slow)


@pytest.mark.parametrize("example", [case(example) for example in EXAMPLES])
def test_an_example_works(example, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    check(example, capsys)


def test_a_frame_in_running_text_is_whole_too():
    for text in TEXTS.values():
        for frame in re.findall(r"`(<iframe [^`]+)`", text):
            Markup(frame)


@pytest.mark.parametrize(
    "block",
    [
        "```ruby\nputs 1\n```",
        "~~~\nsome words\n~~~",
        "1. In a list:\n   ```sh\n   make all\n   ```",
        "```sh\npython -m tools.bench_start --no-such-option\n```",
        '```json\n{"what": 1}\n```',
        '```json\n{"hands": [{"outcome": "knock"}]}\n```',
        '```html\n<iframe title="Gin Rummy" width="640" height="560">\n```',
        '```html\n<iframe title="Gin Rummy"></iframe>\n```',
    ],
)
def test_an_unknown_or_faulty_example_fails(block, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (example,) = examples_in("page.md", block)
    with pytest.raises(AssertionError):
        check(example, capsys)
