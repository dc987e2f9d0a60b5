"""The names of people in one room."""

from collections.abc import Container

from gin.engine.errors import Malformed
from gin.engine.fields import field

LONGEST = 20

Names = tuple[str, ...]  # by seat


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
