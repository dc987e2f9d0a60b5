"""Reads and writes a record's `meta`. It may come from any file, so every value is checked."""

from secrets import token_hex
from time import gmtime, strftime
from typing import Any, Literal

from gin.bots import LEVELS, Level
from gin.engine.errors import GinError
from gin.engine.integers import Seat
from gin.engine.match import Match
from gin.engine.seats import SEATS
from gin.engine.shuffle import check_code

Meta = dict[str, Any]
_FOR_ONE_MOVE = {"hint", "take-back"}


def now() -> str:
    return strftime("%Y-%m-%dT%H:%M:%SZ", gmtime())


def new_meta(seat: Seat = SEATS[0], **more: Any) -> Meta:
    return {"id": token_hex(8), "seat": seat, "date": now(), **more}


def text(meta: Meta, key: str) -> str:
    value = meta.get(key)
    return value if isinstance(value, str) else ""


def seat(meta: Meta) -> Seat:
    return Seat(meta.get("seat") == 1)


def first_hand(meta: Meta) -> int:
    """The number of the record's first hand: more than 1 if it is one hand out of a set."""
    number = meta.get("first_hand")
    return number if type(number) is int and 0 < number < 1000 else 1


def level(meta: Meta) -> Level | Literal[""]:
    """Returns the bot's level, or "" if the opponent was not a bot."""
    return next((name for name in LEVELS if name == meta.get("level")), "")


def deal_code(meta: Meta) -> str:
    try:
        return check_code(meta.get("deal"))
    except GinError:
        return ""


def help_used(meta: Meta) -> list[str]:
    """Returns the kinds of help used: any of hint, take-back, known-deal and imported."""
    kinds = meta.get("help")
    return [kind for kind in kinds if isinstance(kind, str)] if isinstance(kinds, list) else []


def with_help(meta: Meta, kind: str, at: Match | None = None) -> Meta:
    """Returns `meta` marked with this help. `at` is the match before the move that was helped."""
    moves = helped_moves(meta)
    if at and kind in _FOR_ONE_MOVE and moves is not None:
        moves.add((len(at.hands), len(at.hand.moves) + 1))
        meta = meta | {"helped_moves": sorted(map(list, moves))}
    return meta | {"help": sorted({*help_used(meta), kind})}


def helped_moves(meta: Meta) -> set[tuple[int, int]] | None:
    """Returns each helped move as (hand, move), counted from 1. None if the record does not say."""
    places = meta.get("helped_moves")
    if not isinstance(places, list):
        return None if _FOR_ONE_MOVE.intersection(help_used(meta)) else set()
    pairs = (place for place in places if isinstance(place, list))
    return {(pair[0], pair[1]) for pair in pairs if list(map(type, pair)) == [int, int]}
