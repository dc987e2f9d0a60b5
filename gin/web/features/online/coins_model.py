"""What the lobby's tables and the shop show, given the player's account."""

from typing import NamedTuple

from gin.online.terms import ENTRIES
from gin.profile import coins
from gin.profile.account import Account
from gin.text import number, phrase, tr, trn
from gin.web.features.online import words

STANDARD = ""  # the back that everyone has
_TABLES = phrase("The Porch"), phrase("The Parlour"), phrase("The Club")
BACK_NAMES = {
    STANDARD: phrase("Standard"),
    "harbour": phrase("Harbour"),
    "meadow": phrase("Meadow"),
    "tartan": phrase("Tartan"),
    "deco": phrase("Deco"),
    "midnight": phrase("Midnight"),
    "mosaic": phrase("Mosaic"),
    "peacock": phrase("Peacock"),
}


class Table(NamedTuple):
    name: str
    entry: str
    prize: str
    affordable: bool


class Reward(NamedTuple):
    ready: bool
    note: str
    button: str


class Back(NamedTuple):
    name: str
    state: str
    heard: str  # the state, without the picture of a coin
    for_sale: bool
    in_use: bool


def table(account: Account, entry: int) -> Table:
    affordable = coins.balance(account.ledger) >= entry
    prize = tr("Win {coins}", coins=2 * entry) if entry else tr("Just for fun")
    return Table(
        tr(_TABLES[ENTRIES.index(entry)]),
        words.coins(entry) if entry else tr("Free"),
        prize if affordable else tr("Not enough coins"),
        affordable,
    )


def reward(account: Account, today: str) -> Reward:
    if coins.rewarded(account.ledger, today):
        return Reward(False, tr("Come back tomorrow for more."), tr("Collected"))
    note = trn("{count} coin, free.", "{count} coins, free.", coins.DAILY_REWARD)
    return Reward(True, note, tr("Collect"))


def back(account: Account, design: str) -> Back:
    name, in_use = tr(BACK_NAMES[design]), design == account.back_in_use
    if design == STANDARD or coins.owns(account.ledger, design):
        state = tr("In use") if in_use else tr("Owned")
        return Back(name, state, state, False, in_use)
    price = coins.BACKS[design]
    return Back(name, number(price), words.coins(price), True, False)
