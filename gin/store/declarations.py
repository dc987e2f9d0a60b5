"""How a feature says what it stores."""

import json
from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import Any, Generic, Literal, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from gin.engine.errors import Malformed, Phrase
from gin.engine.fields import check_version, field, load_json

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


class Codec(Protocol[T]):
    def load(self, text: str, /) -> T:
        """Raises NewerVersion for a later release's text, and another GinError for damage."""

    def dump(self, value: T, /) -> str: ...


class Format(NamedTuple, Generic[T]):
    """A value as a JSON object. `read` and `write` leave out its "format" and "version"."""

    name: str  # the "format" field; empty if there is none
    read: Callable[[Json], T]  # raises a GinError if the object is damaged
    write: Callable[[T], Json]
    version: int = 1
    migrations: Mapping[int, Callable[[Json], Json]] = {}  # each from that version to the next

    def load(self, text: str) -> T:
        data = load_json(text, Phrase("the saved data"))
        if self.name and field(data, "format", str) != self.name:
            raise Malformed('it lacks "format": "{name}"', name=self.name)
        check_version(data, self.version, Phrase("saved data"))
        for version in range(int(data["version"]), self.version):
            data = self.migrations[version](data)
        return self.read({key: data[key] for key in data if key not in ("format", "version")})

    def dump(self, value: T) -> str:
        head = {"format": self.name} if self.name else {}
        return json.dumps({**head, "version": self.version, **self.write(value)})


class Row(NamedTuple):
    """An item of a collection, as it is stored and backed up."""

    id: str
    head: str
    body: str


class Identified(Protocol):
    """A named tuple with an `id`."""

    @property
    def id(self) -> str: ...
    def _replace(self, *, id: str) -> Self: ...


H = TypeVar("H", bound=Identified)


class Item(NamedTuple, Generic[H]):
    head: H  # all that a list of the items needs
    body: str = ""  # a long text, such as a record, which is read only when it is asked for


class Collection(NamedTuple, Generic[H]):
    """Any number of items, each with an id.

    `merge` joins two copies of one item, and must give the same in either order. It returns None
    if they truly differ. Both are then kept, the second under another id.
    """

    key: str
    label: Phrase  # names it to the player
    format: Format[H]  # of a head
    merge: Callable[[Item[H], Item[H]], Item[H] | None]
    check_body: Callable[[str], object] = len  # a quick test, which raises a GinError
    rebuild_head: Callable[[str], H] | None = None  # from the body, if the head is damaged
    worth_keeping: Callable[[H], object] = bool  # whether to suggest a backup for it
    # By key, the documents in which earlier releases kept these items.
    formerly: Mapping[str, Format[list[Item[H]]]] = {}
    database: str = ""  # its name, if that is not the key

    def row(self, item: Item[H]) -> Row:
        return Row(item.head.id, self.format.dump(item.head), item.body)


class Document(NamedTuple, Generic[T]):
    """One value. The store hands the same object to every reader, so nobody may change it.

    `merge` joins two copies that are not `empty`, and must give the same in either order. It
    returns None if they truly differ. This device's copy then stays, and the other goes to the
    `archive`, or is set aside if there is none.
    """

    key: str
    label: Phrase  # names it to the player
    format: Codec[T]
    empty: T  # the value when nothing is stored
    merge: Callable[[T, T], T | None] = lambda one, other: None
    # A "private" document would let a stranger pose as the player, so only a backup that is made
    # for moving to another device has it.
    backup: Literal["always", "private", "never"] = "always"
    worth_keeping: Callable[[T], object] = bool  # whether to suggest a backup for it
    archive: Callable[[T], tuple[Collection[Any], Item[Any]] | None] | None = None
    disposable: bool = False  # losing it costs the player nothing, so nobody is told


Declaration: TypeAlias = Document[Any] | Collection[Any]


def never(value: object) -> bool:
    """For `worth_keeping`."""
    return False


def read_only(value: object) -> Json:
    """For `write`, in a format that is only read."""
    raise NotImplementedError


class _PlainText:
    load = dump = staticmethod(str)


def cache(key: str, format: Codec[T], empty: T) -> Document[T]:
    """A document that belongs to this device, and that the game can do without."""
    return Document(
        key, Phrase(), format, empty, backup="never", worth_keeping=never, disposable=True
    )


def memo(key: str) -> Document[str]:
    """A `cache` of plain text."""
    return cache(key, _PlainText(), "")
