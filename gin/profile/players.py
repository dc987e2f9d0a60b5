"""Tidies the names that players type, and reads those of the people in one room."""

from collections.abc import Container

from gin.engine.errors import Malformed
from gin.engine.fields import field

LONGEST = 20
_JOINERS = "\u200c\u200d"  # invisible, but part of spelling in Persian and of some emoji

Names = tuple[str, ...]  # by seat


def one_line(text: str, longest: int) -> str:
    """One short line, without the control characters that could reorder the text around it.

    Doing it again changes nothing, so a name is the same after it has been stored or sent.
    """
    kept = "".join(c for c in text if c.isprintable() or c.isspace() or c in _JOINERS)
    return " ".join(kept.split())[:longest].strip(" " + _JOINERS)


def tidy(name: str) -> str:
    return " ".join(name.split())[:LONGEST].strip()


def people(names: Names) -> frozenset[str]:
    """Returns a key for two players that ignores their order and their capitals."""
    return frozenset(name.casefold() for name in names)


def names_field(data: object, counts: Container[int] = (2,)) -> Names:
    names = tuple(
        tidy(name) if isinstance(name, str) else "" for name in field(data, "names", list)
    )
    if len(names) not in counts or len(people(names) - {""}) != len(names):
        raise Malformed('"names" must be a different name for each player')
    return names
