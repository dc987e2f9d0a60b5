"""What can be wrong with input, as a sentence's template and its facts.

`str(error)` is English. The page translates `template` and puts the facts into its own words, so
a template is always one literal: the first argument of an error's class, or of `counted`.
"""

from typing import Self, TypeAlias


class CardName(str):
    """A value in an error's message that is a card, such as `7H`."""


class CardNames(str):
    """A value in an error's message that is several cards, joined by spaces or dashes."""


Fact: TypeAlias = "int | str | GinError"  # any other text is the user's, and is shown as it is


class GinError(ValueError):
    """Input that cannot be used. The message is a sentence fragment fit for a player."""

    plural: str | None = None  # with one, `facts["count"]` chooses between it and `template`

    def __init__(self, template: str = "", /, *details: object, **facts: Fact) -> None:
        """`facts` fill the template's named places. Without any, its braces are left alone."""
        super().__init__(template.format_map(facts) if facts else template, *details)
        self.template, self.facts = template, facts

    @classmethod
    def counted(cls, singular: str, plural: str, count: int, /, **facts: Fact) -> Self:
        error = cls(singular if count == 1 else plural, count=count, **facts)
        error.template, error.plural = singular, plural
        return error

    @classmethod
    def of(cls, other: "GinError") -> Self:
        """An error of this class with the other one's message."""
        error = cls(str(other))
        error.template, error.plural, error.facts = other.template, other.plural, other.facts
        return error


class Malformed(GinError):
    """Text or JSON that is not a card, a move, a rule set, a view or a record."""


class NewerVersion(Malformed):
    """Data from a later release, which must be kept although it cannot be read."""


class IllegalMove(GinError):
    """A well-formed move that the rules forbid in this position."""


class Phrase(GinError):
    """Translatable words, for a label or a part of an error's message. It is never raised."""


def quote(value: object) -> str | Phrase:
    """Quotes a piece of input for an error's message, cut to 40 characters."""
    if isinstance(value, list | dict):
        return Phrase("a list") if isinstance(value, list) else Phrase("an object")
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
