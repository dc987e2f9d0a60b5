"""Makes each gin/text/CODE.po into the one file that a page in that language downloads."""

import gettext
import html
import json
import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from gin.site import cache, node
from gin.site.cache import Files
from gin.text import markup, phrase

# The page itself holds this one in every language, for when a language's file does not come.
MISSED = phrase("This language could not be downloaded, so the game is in English for now.")
_CODE = cache.digest_code(__file__, markup.__file__, str(node.SCRIPTS / "po.cjs"))


class PoEntry(NamedTuple):
    english: tuple[str, ...]  # a message, or its singular and plural
    forms: tuple[str, ...]  # the translation, in each of the language's plural forms
    files: list[str]  # the sources that have the message


class Language:
    """One .po file's finished translations. `parsed` is the JSON that scripts/po.cjs writes."""

    def __init__(self, parsed: bytes) -> None:
        catalogue = json.loads(parsed)
        self._header: dict[str, str] = catalogue["headers"]
        self.entries: list[PoEntry] = []
        for entry in catalogue["translations"][""].values():
            comments, forms = entry.get("comments", {}), tuple(entry["msgstr"])
            english = tuple(entry[key] for key in ("msgid", "msgid_plural") if key in entry)
            if entry["msgid"] and all(forms) and "fuzzy" not in comments.get("flag", ""):
                self.entries.append(PoEntry(english, forms, comments.get("reference", "").split()))
        self._words = {entry.english[0]: entry.forms[0] for entry in self.entries}

    def gettext(self, message: str) -> str:
        return self._words.get(message, message)

    def file(self, page: str, screens: Mapping[str, str]) -> bytes:
        """What static/language.js reads: the page and each screen's markup, and Python's words."""
        title = re.findall("<title>(.*?)</title>", page)[0]
        body = re.findall("(?s)</head>.*?<body.*?>(.*)</body>", page)[0]
        words = {
            "title": self.gettext(html.unescape(title)),
            "body": markup.translated(body, self.gettext),
            "screens": {p: markup.translated(text, self.gettext) for p, text in screens.items()},
            "wording": self.wording(),
        }
        return json.dumps(words, ensure_ascii=False, separators=(",", ":")).encode()

    def wording(self) -> dict[str, object]:
        """What gin.text.translation needs."""
        form = gettext.c2py(self._header["Plural-Forms"].partition("plural=")[2].rstrip("; "))
        return {
            "messages": {
                "\0".join(english): forms if len(english) > 1 else forms[0]
                for english, forms, files in self.entries
                if not files or not all(path.endswith(".html") for path in files)
            },
            # Past a hundred, only the last two digits choose a form.
            "plurals": "".join(str(form(count)) for count in range(200)),
            "articles": {
                name.removeprefix("X-Article-"): _article(name.removeprefix("X-Article-"), others)
                for name, others in self._header.items()
                if name.startswith("X-Article-")
            },
        }


def read(sources: Files) -> dict[str, Language]:
    """The languages of the .po files in `sources`, by code."""
    parsed = node.transform("po.cjs", _catalogues(sources))
    return {PurePosixPath(name).stem: Language(content) for name, content in parsed.items()}


def missed(sources: Files) -> dict[str, str]:
    """MISSED, by language."""
    return {code: language.gettext(MISSED) for code, language in read(sources).items()}


def files(sources: Files, page: str, screens: Mapping[str, str]) -> Files:
    """Each language's file, by its code."""

    def make() -> Files:
        return {code: language.file(page, screens) for code, language in read(sources).items()}

    given = cache.digest_files(_catalogues(sources)), json.dumps([page, screens])
    return cache.made("languages", cache.digest(_CODE, node.pins(), *given), make)


def _catalogues(sources: Files) -> Files:
    return {PurePosixPath(p).name: content for p, content in sources.items() if p.endswith(".po")}


def _article(usual: str, others: str) -> list[list[str]]:
    """From `la = Q dame; l’ = A as`: each way that a card's name may start, with its article."""
    rules = [rule.split("=") for rule in others.split(";")]
    forms = [(start, word.strip()) for word, starts in rules for start in starts.split()]
    forms.append(("", usual))
    return [[start, word if word.endswith("’") else f"{word} "] for start, word in forms]
