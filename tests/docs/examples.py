"""Finds the examples in the README, the contributor's guide and the manual."""

import re
import textwrap
from pathlib import Path
from typing import NamedTuple

TOP = Path(__file__).parents[2]
PAGES = [TOP / name for name in ("README.md", "CONTRIBUTING.md", "CHANGELOG.md")]
PAGES += sorted(TOP.glob("docs/*.md"))
_BLOCK = re.compile(r"^ *(```+|~~~+) *(.*)\n((?s:.*?))(?:^ *\1 *$|\Z)", re.MULTILINE)


class Example(NamedTuple):
    page: str
    line: int
    language: str
    text: str
    before: str  # the last line of text above it

    def __str__(self):
        return f"{self.page}:{self.line}"


def examples_in(page, markdown):
    for block in _BLOCK.finditer(markdown):
        above = markdown[: block.start()]
        before = above.rstrip().rpartition("\n")[2].strip()
        yield Example(page, above.count("\n") + 1, block[2], textwrap.dedent(block[3]), before)


def prose(page):
    """A page's text, without its examples."""
    return _BLOCK.sub("", page.read_text("utf-8"))


TEXTS = {page.name: page.read_text("utf-8") for page in PAGES}
EXAMPLES = [example for page, text in TEXTS.items() for example in examples_in(page, text)]


def texts(language, holding=""):
    """The examples in a language that hold these words, wherever in the docs they are."""
    return [e.text for e in EXAMPLES if e.language == language and holding in e.text]
