"""A position as the text of a link, such as `hand:4H.5H.6H,pile:TS.8C,stock:24,scores:0-12`.

`Fields` are its parts as they are written, which is also how a form or a command has them.
"""

import re
from typing import Any

from gin.engine.cards import NARROW
from gin.engine.errors import Malformed, quote
from gin.engine.position import Position
from gin.engine.position_json import GAMES, position_to_json
from gin.engine.rules import KEYS, Rules, house_rules

Fields = dict[str, str]
LONGEST = 2000  # characters
_CARDS = ("hand", "pile", "theirs", "taken", "shown", "they_threw", "upcard")
_PAIRS = (*GAMES, "hands_won")
_OWN = (*_CARDS, "stock", "opening", *_PAIRS)
_ORDER = (*_OWN, "rules", *KEYS)
_WORDS = {"true": True, "false": False, "null": None}


def split_fields(text: str) -> Fields:
    if len(text) > LONGEST:
        raise Malformed("{text} is too long to be a position", text=quote(text))
    fields: Fields = {}
    for item in filter(str.strip, text.split(",")):
        key, colon, value = (part.strip() for part in item.partition(":"))
        if not colon or (key := key.lower()) not in _ORDER:
            raise Malformed("{text} is no part of a position", text=quote(item))
        if key in fields:
            raise Malformed("{rule} is given twice", rule=quote(key))
        fields[key] = value.replace(".", " ").strip() if key in _CARDS else value
    return fields


def join_fields(fields: Fields) -> str:
    words = {key: re.findall(r"[^\s,]+", fields[key]) for key in _ORDER if key in fields}
    return ",".join(f"{key}:{'.'.join(value)}" for key, value in words.items())


def fields_to_json(fields: Fields) -> dict[str, Any]:
    """The fields as a position's JSON. A bad value is left as text, for the reader to refuse."""
    data: dict[str, Any] = {"rules": {"preset": fields.get("rules", "classic")}}
    for key, text in fields.items():
        if key in KEYS:
            data["rules"][key] = _value(text)
        elif key in _PAIRS:
            data[key] = [_value(part) for part in re.split(r"\s*[-–,:/]\s*|\s+", text.strip())]
        elif key != "rules":
            data[key] = text if key in _CARDS else _value(text)
    return data


def _value(text: str) -> object:
    word = text.translate(NARROW).strip().lower()
    return int(word) if word.isdecimal() and len(word) < 10 else _WORDS.get(word, word)


def fields_of(position: Position) -> Fields:
    data = position_to_json(position)
    return {key: _text(data[key]) for key in _OWN if key in data} | rules_fields(position.rules)


def rules_fields(rules: Rules) -> Fields:
    return {"rules": rules.preset} | {
        key: _text(value) for key, value in house_rules(rules).items()
    }


def _text(value: object) -> str:
    if isinstance(value, list):
        return "-".join(map(str, value))
    return value if isinstance(value, str) else "null" if value is None else str(value).lower()
