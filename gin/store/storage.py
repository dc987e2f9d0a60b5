"""What documents and collections share: the backends, the listener, and what is set aside."""

from collections.abc import Callable, Coroutine
from typing import Any, NamedTuple

from gin.engine.errors import GinError
from gin.store.backends import Rows, Texts
from gin.store.declarations import Declaration, digest

_SET_ASIDE = "aside:"

Spawn = Callable[[Coroutine[Any, Any, Any]], object]  # starts work in the background


class UnreadableText(NamedTuple):
    """Stored text that could not be used. It is kept as it is until the player deletes it."""

    id: str
    key: str  # of the document or collection that it came from; empty if that is not known
    text: str


class StoreListener:
    """Is called when something happens that the player may have to be told of."""

    def unreadable(self, what: Declaration, text: str, why: GinError, set_aside: bool) -> None:
        """A document is damaged, or from a newer release."""

    def unsaved(self, what: Declaration) -> None:
        """Storage has refused something, which now lasts only as long as the page."""

    def changed(self, what: Declaration, id: str) -> None:
        """Something that is worth a backup has been saved. `id` is empty for a document."""


class Storage:
    """The part of the `Store` that its documents and collections use."""

    def __init__(self, texts: Texts, database: Callable[[str], Rows], spawn: Spawn) -> None:
        """`database` opens one by name."""
        self.texts, self.database, self.spawn = texts, database, spawn
        self.listener = StoreListener()

    def set_aside(self, key: str, text: str) -> bool:
        """Keeps a text that cannot be used, once. Returns False if there is no room for it."""
        return self.is_set_aside(key, text) or self.texts.write(_aside_id(key, text), text)

    def is_set_aside(self, key: str, text: str) -> bool:
        return self.texts.read(_aside_id(key, text)) == text

    def all_set_aside(self) -> list[UnreadableText]:
        return [
            UnreadableText(id, id[len(_SET_ASIDE) :].rpartition(":")[0], self.texts.read(id) or "")
            for id in self.texts.keys(_SET_ASIDE)
        ]

    def delete_set_aside(self, id: str) -> None:
        self.texts.write(id, None)


def _aside_id(key: str, text: str) -> str:
    return f"{_SET_ASIDE}{key}:{digest(text)}" if key else _SET_ASIDE + digest(text)
