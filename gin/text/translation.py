"""A language other than English, as gin/site/languages.py prepares it for the page."""

from collections.abc import Mapping
from typing import Any, NamedTuple

_SPACE = "\N{NO-BREAK SPACE}"


class Translation:
    def __init__(self, wording: Mapping[str, Any], thousands: str, decimal: str) -> None:
        self._messages, self._plurals = wording["messages"], wording["plurals"]
        self._articles: Mapping[str, list[list[str]]] = wording["articles"]
        self._marks = str.maketrans({",": thousands, ".": decimal, "%": f"{_SPACE}%"})

    def gettext(self, message: str, /) -> str:
        return str(self._messages.get(message, message))

    def ngettext(self, one: str, many: str, count: int, /) -> str:
        if not (forms := self._messages.get(f"{one}\0{many}")):
            return one if count == 1 else many
        count = abs(count)
        return str(forms[int(self._plurals[count if count < 100 else 100 + count % 100])])

    def fill(self, message: str, facts: Mapping[str, object]) -> str:
        return message.format_map({name: _Fact(fact, self) for name, fact in facts.items()})

    def written(self, fact: object, spec: str) -> str:
        """Formats a value. `{card:le}` asks for the card's article: le roi, la dame, l’as."""
        if forms := self._articles.get(spec.lower()):
            article = next(article for start, article in forms if str(fact).startswith(start))
            return f"{article.capitalize() if spec.istitle() else article}{fact}"
        text = format(fact, spec)
        return text.translate(self._marks) if isinstance(fact, int | float) else text


class _Fact(NamedTuple):
    value: object
    language: Translation

    def __format__(self, spec: str) -> str:
        return self.language.written(self.value, spec)
