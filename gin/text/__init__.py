"""Data put into words. Every sentence that a player reads passes through `tr` or `trn`.

A message is a whole sentence with named places, as in `tr("{name} dealt.", name="Expert")`.
With no catalogue in use, as in the commands, the English is given as it is written.
"""

from collections.abc import Callable, Mapping
from typing import Protocol

Fill = Callable[[str, Mapping[str, object]], str]  # puts facts into a message's places


class Catalogue(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, count: int, /) -> str: ...


class _English:
    """Stands in for `gettext.NullTranslations`, so that an English page need not load gettext."""

    def gettext(self, message: str, /) -> str:
        return message

    def ngettext(self, one: str, many: str, count: int, /) -> str:
        return one if count == 1 else many


ENGLISH: Catalogue = _English()
_in_use: list[tuple[Catalogue, Fill]] = [(ENGLISH, str.format_map)]


def use(catalogue: Catalogue, fill: Fill = str.format_map) -> None:
    _in_use[0] = catalogue, fill


def tr(message: str, /, **facts: object) -> str:
    catalogue, fill = _in_use[0]
    return fill(catalogue.gettext(message), facts)


def trn(one: str, many: str, count: int, /, **facts: object) -> str:
    """Translates the singular or plural, as the count needs. The message may use `{count}`."""
    catalogue, fill = _in_use[0]
    return fill(catalogue.ngettext(one, many, count), facts | {"count": count})


def number(value: float, spec: str = ",") -> str:
    """A number as `format` writes it, but with the language's marks: `1,200`, `2.5` or `40%`."""
    return _in_use[0][1](f"{{n:{spec}}}", {"n": value})


def phrase(message: str) -> str:
    """Marks a message for the catalogue where it stands in a table. `tr` translates it later."""
    return message
