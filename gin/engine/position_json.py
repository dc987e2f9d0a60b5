"""A position as JSON (gin-position 1)."""

from collections.abc import Callable
from typing import Any, TypeVar

from gin.engine.cards import NAMES, UNKNOWN, Card, Cards, distinct, names
from gin.engine.errors import GinError, Malformed, quote
from gin.engine.fields import cards_field, field, pair_field
from gin.engine.notation import card_list, one_card, parse_cards
from gin.engine.position import OPENINGS, Impossible, Opening, Position
from gin.engine.rules import Rules, rules_from_json, rules_to_json

FORMAT, VERSION = "gin-position", 1
GAMES = ("scores", "second_game", "third_game")  # the last two under Hollywood scoring
T = TypeVar("T")


def is_position(data: object) -> bool:
    """Whether JSON is meant as a position, and not as a view."""
    if not isinstance(data, dict):
        return False
    remembered = "hand" in data or "pile" in data
    return data.get("format") == FORMAT or (remembered and "dealt" not in data)


def position_from_json(data: dict[str, Any]) -> Position:
    return unchecked(data).checked()


def unchecked(data: dict[str, Any]) -> Position:
    """Reads a position field by field, without checking that the fields agree."""

    def read(key: str, reader: Callable[[dict[str, Any], str], T]) -> T:
        try:
            return reader(data, key)
        except GinError as error:
            raise Impossible.at(key, error) from None

    def given(key: str, reader: Callable[[dict[str, Any], str], T]) -> T | None:
        return None if data.get(key) is None else read(key, reader)

    read("format", _format)
    rules = given("rules", lambda data, key: rules_from_json(data[key])) or Rules()
    position = Position(
        read("hand", lambda data, key: parse_cards(cards_field(data, key))),
        read("pile", _pile),
        read("theirs", _cards),
        rules=rules,
        scores=tuple(read(key, pair_field) for key in GAMES[: 3 if rules.hollywood else 1]),
        hands_won=given("hands_won", pair_field),
        taken=read("taken", _card),
        shown=read("shown", _cards),
        they_threw=given("they_threw", _cards),
        upcard=read("upcard", _card),
        opening=given("opening", _opening),
    )
    stock = read("stock", lambda data, key: field(data, key, int, position.stock))
    return position._replace(forgotten=position.stock - stock)


def _format(data: dict[str, Any], key: str) -> None:
    if (name := field(data, key, str, FORMAT)) != FORMAT:
        raise Malformed("{format} is neither a position nor a view", format=quote(name))
    if (version := field(data, "version", int, VERSION)) != VERSION:
        raise Malformed(
            "this position has version {version}, and only version {known} can be read here",
            version=quote(version),
            known=VERSION,
        )


def _cards(data: dict[str, Any], key: str) -> Cards:
    return parse_cards(cards_field(data, key, ""))


def _pile(data: dict[str, Any], key: str) -> tuple[Card, ...]:
    cards = card_list(cards_field(data, key, ""))
    distinct(cards)
    return tuple(cards)


def _card(data: dict[str, Any], key: str) -> Card:
    text = field(data, key, str, "")
    return one_card(text) if text.strip() else UNKNOWN


def _opening(data: dict[str, Any], key: str) -> Opening:
    for opening in OPENINGS:
        if opening == field(data, key, str).strip().lower():
            return opening
    raise Malformed(
        '"{key}" must be one of {names}, not {value}',
        key=key,
        names=", ".join(OPENINGS),
        value=quote(data[key]),
    )


def position_to_json(position: Position) -> dict[str, Any]:
    """The position as JSON, without the fields that have their default."""
    data = {
        "format": FORMAT,
        "version": VERSION,
        "hand": names(position.hand),
        "pile": " ".join(NAMES[card] for card in position.pile),
        "theirs": names(position.theirs),
        "stock": position.forgotten and position.stock,
        "taken": position.taken != UNKNOWN and NAMES[position.taken],
        "shown": names(position.shown),
        "upcard": position.upcard != UNKNOWN and NAMES[position.upcard],
        "opening": position.opening,
        **{
            key: any(pair) and list(pair) for key, pair in zip(GAMES, position.scores, strict=False)
        },
        "hands_won": any(position.hands_won or ()) and list(position.hands_won or ()),
        "rules": rules_to_json(position.rules),
    }
    known = {} if position.they_threw is None else {"they_threw": names(position.they_threw)}
    return {key: value for key, value in data.items() if value} | known
