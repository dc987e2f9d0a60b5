"""Errors in the player's language. Their own `str` is English, for the commands and the API."""

from collections.abc import Callable

from gin.engine.cards import BY_NAME, Card
from gin.engine.errors import CardName, Fact, GinError
from gin.text import tr, trn

Namer = Callable[[Card], str]


def explain(error: GinError, name: Namer | None = None) -> str:
    """The error, translated, to follow a colon. Cards are such as `7H`, or as `name` gives them."""
    facts = {key: _worded(fact, name) for key, fact in error.facts.items()}
    if error.plural and isinstance(count := facts.pop("count"), int):
        return trn(error.template, error.plural, count, **facts)
    return tr(error.template, **facts)


def sentence(error: GinError, name: Namer | None = None) -> str:
    text = explain(error, name).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}."


def _worded(fact: Fact, name: Namer | None) -> object:
    if isinstance(fact, GinError):
        return explain(fact, name)
    if name and isinstance(fact, CardName):
        return tr("the {card}", card=name(BY_NAME[fact]))
    return fact
