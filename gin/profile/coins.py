"""Play coins. The balance is the sum of a ledger in which every event has its own key.

Posting an event again changes nothing, so a reload, a second tab or a restored backup cannot move
the same coins twice.
"""

from typing import NamedTuple

from gin.engine.errors import GinError

STARTING_COINS = 1000
DAILY_REWARD = 100
# Card backs and their prices. Faces, sizes and colours, which help reading, are never sold.
BACKS = {
    "harbour": 200,
    "meadow": 200,
    "tartan": 400,
    "deco": 400,
    "midnight": 800,
    "mosaic": 800,
    "peacock": 1500,
}

# How far a match has got. A settled one moves higher still if its result is corrected.
HELD, PLAYING, SETTLED = 0, 1, 2


class LedgerLine(NamedTuple):
    stage: int
    coins: int


Ledger = dict[str, LedgerLine]


def balance(ledger: Ledger) -> int:
    # Two devices may have spent the same coins before their backups were merged.
    return max(0, STARTING_COINS + sum(entry.coins for entry in ledger.values()))


def merged(one: Ledger, other: Ledger) -> Ledger:
    return {key: max(each[key] for each in (one, other) if key in each) for key in one | other}


def rewarded(ledger: Ledger, day: str) -> bool:
    return f"daily {day}" in ledger


def with_reward(ledger: Ledger, day: str) -> Ledger:
    return ledger | {f"daily {day}": LedgerLine(SETTLED, DAILY_REWARD)}


def owns(ledger: Ledger, back: str) -> bool:
    return f"back {back}" in ledger


def with_back(ledger: Ledger, back: str) -> Ledger:
    if owns(ledger, back):
        return ledger
    require(ledger, BACKS[back])
    return ledger | {f"back {back}": LedgerLine(SETTLED, -BACKS[back])}


def require(ledger: Ledger, coins: int) -> None:
    if balance(ledger) < coins:
        raise GinError.counted(
            "that takes {count:,} coin, and you have {balance:,}",
            "that takes {count:,} coins, and you have {balance:,}",
            coins,
            balance=balance(ledger),
        )


def with_match(ledger: Ledger, match: str, stage: int, coins: int) -> Ledger:
    """Returns the ledger with a match's line. `coins` is its total so far, never a change."""
    key = f"match {match}"
    old = ledger.get(key)
    if old is not None and stage >= SETTLED and old.stage >= SETTLED and old.coins != coins:
        stage = old.stage + 1
    return (
        ledger
        if old is not None and stage <= old.stage
        else ledger | {key: LedgerLine(stage, coins)}
    )


def with_refunds(ledger: Ledger, live: set[str]) -> Ledger:
    """Gives back each entry that is held for a match which no longer exists."""
    keep = {f"match {match}" for match in live}
    held = [key for key, entry in ledger.items() if entry.stage == HELD and key not in keep]
    return ledger | dict.fromkeys(held, LedgerLine(SETTLED, 0))
