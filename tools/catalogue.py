"""Writes gin/text/messages.pot from the page's Python and HTML: python -m tools.catalogue

It also brings each gin/text/CODE.po into line, and says how many messages it has yet to translate.
"""

import io
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from gin.site import languages
from gin.site.build import sources
from gin.text import markup

TEMPLATE = Path(__file__).parent.parent / "gin/text/messages.pot"
TRANSLATIONS = sorted(TEMPLATE.parent.glob("*.po"))
# An error's template is a message too, since the page translates the errors that it shows.
ERRORS = ("GinError", "Malformed", "IllegalMove", "NewerVersion", "Phrase")
ONLINE_ERRORS = ("Foul", "Untimely")
KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(("tr", "phrase", *ERRORS, *ONLINE_ERRORS)),
    **dict.fromkeys(("trn", "counted"), (1, 2)),
}
_HEADER = "# The messages of Gin Rummy. Written by `python -m tools.catalogue`.\n\n"


def found() -> Iterator[tuple[str, Any]]:
    """Each message, or pair of singular and plural, with the file that has it."""
    for path, content in sources().items():
        if path.endswith(".html"):
            yield from ((path, message) for message in markup.messages(content.decode()))
        elif path.endswith(".py") and path != "gin/api.py":  # the API keeps its English
            for _, message, *_ in extract("python", io.BytesIO(content), KEYWORDS):
                yield path, message
    yield "gin/site/languages.py", languages.MISSED


@cache
def _found_once() -> list[tuple[str, Any]]:
    return list(found())


def messages() -> Catalog:
    catalogue = Catalog()
    for path, message in _found_once():
        catalogue.add(message, locations=[(path, 0)])
    return catalogue


def written(header: str, catalogue: Catalog) -> bytes:
    """A .po file with no date or line numbers, so that it changes only when a message does."""
    for message in catalogue:
        message.flags &= {"fuzzy"}  # gettext's checks of formats would refuse `{card:le}`
    entries = io.BytesIO()
    write_po(entries, catalogue, width=100, omit_header=True, include_lineno=False)
    return header.encode() + entries.getvalue().rstrip() + b"\n"


def template() -> bytes:
    charset = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    return written(_HEADER + charset, messages())


def merged(translation: Path) -> tuple[str, Catalog]:
    """A translation's header, and today's messages with whatever it has for them."""
    content, catalogue = translation.read_text("utf-8"), messages()
    theirs = read_po(io.StringIO(content), abort_invalid=True)
    for message in catalogue:
        if message.id and (old := theirs.get(message.id)) and old.id == message.id:
            message.string, message.flags = old.string, old.flags
            message.user_comments = old.user_comments
    return content.partition("\n\n")[0] + "\n\n", catalogue


def untranslated(catalogue: Catalog) -> list[Any]:
    def done(forms: Any) -> bool:
        return bool(forms) and all(forms)

    return [each.id for each in catalogue if each.id and (each.fuzzy or not done(each.string))]


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
    for path in TRANSLATIONS:
        header, catalogue = merged(path)
        path.write_bytes(written(header, catalogue))
        print(f"{path.name}: {len(untranslated(catalogue))} to translate")
