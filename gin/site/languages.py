"""Makes each gin/text/CODE.po into the one file that a page in that language downloads."""

import gettext
import json
import re
from collections.abc import Callable, Mapping
from pathlib import PurePosixPath

from gin.site import cache, po
from gin.site.cache import Files
from gin.text import markup, phrase

# The page itself holds this one in every language, for when a language's file does not come.
MISSED = phrase("This language could not be downloaded, so the game is in English for now.")
_CODE = cache.code(__file__, po.__file__, markup.__file__)


class Language:
    def __init__(self, path: str, content: bytes) -> None:
        self.code = PurePosixPath(path).stem
        self._header, self._entries = po.read(path, content)
        self._words = {entry.english[0]: entry.forms[0] for entry in self._entries}

    def gettext(self, message: str) -> str:
        return self._words.get(message, message)

    def file(self, page: str, screens: Mapping[str, str]) -> bytes:
        """What static/language.js reads: the page and each screen's markup, and Python's words."""
        title = re.findall("<title>(.*?)</title>", page)[0]
        body = re.findall("(?s)</head>.*?<body.*?>(.*)</body>", page)[0]
        words = {
            "title": self.gettext(title),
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
                for english, forms, files in self._entries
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


def missed(sources: Files) -> dict[str, str]:
    """MISSED, by language."""
    texts = _made(sources, "", lambda language: language.gettext(MISSED).encode())
    return {code: text.decode() for code, text in texts.items()}


def files(sources: Files, page: str, screens: Mapping[str, str]) -> Files:
    """Each language's file, by its code."""
    return _made(sources, json.dumps([page, screens]), lambda each: each.file(page, screens))


def _made(sources: Files, given: str, make: Callable[[Language], bytes]) -> Files:
    catalogues = {path: content for path, content in sources.items() if path.endswith(".po")}

    def make_all() -> Files:
        found = (Language(path, content) for path, content in catalogues.items())
        return {language.code: make(language) for language in found}

    key = cache.digest(_CODE, cache.digest_files(catalogues), given)
    return cache.made("languages", key, make_all)


def _article(usual: str, others: str) -> list[list[str]]:
    """From `la = Q dame; l’ = A as`: each way that a card's name may start, with its article."""
    rules = [rule.split("=") for rule in others.split(";")]
    forms = [(start, word.strip()) for word, starts in rules for start in starts.split()]
    forms.append(("", usual))
    return [[start, word if word.endswith("’") else f"{word} "] for start, word in forms]
