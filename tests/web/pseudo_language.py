"""A language that has no Latin letters, and a search for the English that escapes it."""

import gettext
import io
import re
import string
from functools import cache

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from lxml import etree

from gin.text import markup
from tests.web.fake_browser import SOURCES
from tools import catalogue

CIRCLED = str.maketrans(string.ascii_letters, "".join(map(chr, range(0x24B6, 0x24EA))))
# What no language translates: deal codes and fingerprints, links, file names and quoted input.
DATA = re.compile(r"\b(?:[0-9a-f]{4} ?)+\b|(?:\w{7}-){3}\w{7}|\S+\.jsonl?|'[^']*'|\bq+\b|daily-")
ENGLISH = re.compile(r"[A-Za-z][a-z]+")


def disguised(message):
    parts = re.split(r"(\{[^}]*\})", message)
    return "".join(part if n % 2 else part.translate(CIRCLED) for n, part in enumerate(parts))


@cache
def pseudo_language():
    """Its translations and the page's sources, made from the catalogue as a real one's are."""
    messages, compiled = read_po(io.BytesIO(catalogue.TEMPLATE.read_bytes())), io.BytesIO()
    for message in list(messages)[1:]:
        many = isinstance(message.id, tuple | list)
        message.string = tuple(map(disguised, message.id)) if many else disguised(message.id)
    write_mo(compiled, messages)
    translations = gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
    pages = {
        path: markup.translated(content.decode(), translations.gettext).encode()
        for path, content in SOURCES.items()
        if path.endswith(".html")
    }
    return translations, SOURCES | pages


_SHOWN = {*markup.ATTRIBUTES, "aria-valuetext", "data-seal", "data-label"}
_UNREAD = '@translate="no" or self::script or self::style'
_SEARCHES = [
    etree.XPath(f"descendant-or-self::{path}", smart_strings=False)
    for path in (f"*[not({_UNREAD})]/text()", *(f"*/@{name}" for name in _SHOWN))
]


@cache
def is_english(words):
    return ENGLISH.search(DATA.sub("", words))


def english_in(page):
    """Hidden text counts too, as it is about to be shown."""
    top = page.document.documentElement.tag
    return set(filter(is_english, {words for search in _SEARCHES for words in search(top)}))
