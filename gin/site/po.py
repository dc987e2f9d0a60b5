"""Reads gettext's .po files, for which the standard library has no reader."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from gin.site import SiteError

_FIELD = re.compile(r'^(msg\S+)((?:\s*"(?:[^"\\\n]|\\.)*")+)[ \t\r]*$', re.MULTILINE)


class Entry(NamedTuple):
    english: tuple[str, ...]  # a message, or its singular and plural
    forms: tuple[str, ...]
    files: list[str]


def read(path: str, content: bytes) -> tuple[dict[str, str], list[Entry]]:
    """The header's fields, and the entries that are translated and not fuzzy."""
    try:
        header, *entries = _entries(content.decode("utf-8-sig"))
    except ValueError as error:
        raise SiteError(f"{path} cannot be read: {error}") from error
    return dict(re.findall("(.+?): *(.*)", header.forms[0])), entries


def _entries(text: str) -> Iterator[Entry]:
    for block in re.split(r"\n\s*\n", text):
        if stray := re.sub("(?m)^#.*", "", _FIELD.sub("", block)).strip():
            raise ValueError(stray.splitlines()[0])
        fields = [(name, _unquoted(lines)) for name, lines in _FIELD.findall(block)]
        english = tuple(text for name, text in fields if name.startswith("msgid"))
        forms = tuple(text for name, text in fields if name.startswith("msgstr"))
        fuzzy = any(english) and re.search("(?m)^#,.*fuzzy", block)
        if forms and all(forms) and not fuzzy:
            yield Entry(english, forms, " ".join(re.findall("(?m)^#:(.*)", block)).split())


def _unquoted(lines: str) -> str:
    return "".join(json.loads(line) for line in lines.strip().split("\n"))
