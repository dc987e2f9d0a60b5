"""The account: a name, an avatar and coins, kept on this device."""

import secrets
from collections.abc import Callable
from typing import Any, NamedTuple

from gin.engine.errors import Malformed, Phrase, quote
from gin.engine.fields import field
from gin.profile.coins import BACKS, Ledger, LedgerLine, merged, owns
from gin.profile.players import one_line
from gin.store.declarations import Document, Format, Json, never
from gin.store.store import Store

AVATARS = ("fox", "owl", "cat", "bear", "frog", "rabbit", "panda", "penguin")
MAX_NAME = 20
_ADJECTIVES = ("Amber", "Bold", "Calm", "Clever", "Jolly", "Lucky", "Merry", "Quiet", "Swift")


class Account(NamedTuple):
    name: str
    avatar: str
    ledger: Ledger
    back: str = ""  # the bought card back in use
    edited: int = 0  # when the player last chose a name, avatar or back; 0 if never

    @property
    def back_in_use(self) -> str:
        return self.back if self.back in BACKS and owns(self.ledger, self.back) else ""


def new_account() -> Account:
    avatar = secrets.choice(AVATARS)
    return Account(f"{secrets.choice(_ADJECTIVES)} {avatar.title()}", avatar, {})


def tidy_name(text: str, default: str = "Player") -> str:
    return one_line(text, MAX_NAME) or default


def tidy_avatar(text: str) -> str:
    return text if text in AVATARS else AVATARS[0]


def _read(data: Json) -> Account:
    ledger = {}
    for key, pair in field(data, "ledger", dict).items():
        whole = isinstance(pair, list) and all(type(n) is int and abs(n) < 10**9 for n in pair)
        if not whole or len(pair) != 2:
            raise Malformed(
                "the account's coins for {key} are not two whole numbers", key=quote(key)
            )
        ledger[key] = LedgerLine(*pair)
    return Account(
        tidy_name(field(data, "name", str)),
        tidy_avatar(field(data, "avatar", str)),
        ledger,
        field(data, "back", str, ""),
        field(data, "edited", int, 0),
    )


def _merge(one: Account, other: Account) -> Account:
    """Every coin event of both, and the later choice of name, avatar and back."""
    later = max(one, other, key=lambda it: (it.edited, len(it.ledger), it.name, it.avatar, it.back))
    return later._replace(ledger=merged(one.ledger, other.ledger))


_FORMAT: Any = Format("gin-account", _read, Account._asdict)
ACCOUNT = Document[Account | None](
    "account",
    Phrase("Online account"),
    _FORMAT,
    None,
    lambda one, other: one and other and _merge(one, other),
    worth_keeping=never,
)


class Wallet:
    """The stored account, which is made the first time that it is asked for."""

    def __init__(self, store: Store) -> None:
        self._stored = store.open(ACCOUNT)

    @property
    def account(self) -> Account:
        if (account := self._stored.value) is None:
            self.save(account := new_account())
        return account

    def save(self, account: Account) -> None:
        self._stored.save(account)

    def update_ledger(self, change: Callable[[Ledger], Ledger]) -> None:
        account = self.account
        if (ledger := change(account.ledger)) != account.ledger:
            self.save(account._replace(ledger=ledger))
