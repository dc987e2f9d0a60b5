"""The record: the one format for saves, exports, reviews and tests."""

import json
from typing import Any, NamedTuple

from gin.engine.cards import NAMES, UNKNOWN
from gin.engine.decoding import is_blank
from gin.engine.errors import CardName, GinError, Malformed, Phrase
from gin.engine.fields import cards_field, check_version, field, load_json, seat_field
from gin.engine.hand import UPCARD, Deck, Hand
from gin.engine.match import Ended, Match, OtherReason
from gin.engine.moves import play_all
from gin.engine.notation import card_list
from gin.engine.rules import Rules, rules_from_json, rules_to_json

FORMAT = "gin-record"
VERSION = 1
_BLANK = " \t\ufeff"


class Record(NamedTuple):
    match: Match
    meta: dict[str, Any]  # kept whole, whatever it holds


def record_to_json(record: Record) -> dict[str, Any]:
    match = record.match
    data: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "rules": rules_to_json(match.rules),
        "hands": [
            {
                "dealer": hand.table.dealer,
                "deck": " ".join(["??" if card == UNKNOWN else NAMES[card] for card in hand.deck]),
                "moves": [str(move) for move in hand.moves],
            }
            for hand in match.hands
        ],
    }
    if match.ended:
        data["ended"] = match.ended._asdict()
    if record.meta:
        data["meta"] = record.meta
    return data


def write_record(record: Record) -> str:
    """The record as one line of JSON."""
    return json.dumps(record_to_json(record))


def read_record(text: str) -> Record:
    return record_from_json(load_json(text, Phrase("the record")))


def read_single_record(text: str) -> Record:
    """Reads a file that should hold one record, and says so if it is empty or a backup."""
    parts = split_records(text)
    if not text.strip():
        raise Malformed("the file is empty")
    if '"gin-backup"' in parts[0][:40]:
        raise Malformed("it is a backup: choose Statistics, Backup, Restore a backup")
    return read_record(parts[0])  # of many lines that are not records, the first says why


def split_records(text: str) -> list[str]:
    """The records of a file that holds one, in any layout, or one a line.

    A file that is valid JSON as a whole is never split. Nor is a damaged one, unless its first
    line stands alone or a later line opens a record: one fault then gives one message.
    """
    lines = [line for line in text.replace("\r", "\n").split("\n") if not is_blank(line)]
    if len(lines) < 2 or _is_json(text):
        return [text]
    more = any(line.lstrip(_BLANK).startswith("{") and FORMAT in line for line in lines[1:])
    return lines if more or _is_json(lines[0]) else [text]


def _is_json(text: str) -> bool:
    try:
        load_json(text, "the text")
    except Malformed:
        return False
    return True


def record_from_json(data: object) -> Record:
    if isinstance(data, list):
        raise Malformed("this is a list, not a gin record: put one record on each line")
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Malformed('this is not a gin record: it lacks "format": "{name}"', name=FORMAT)
    check_version(data, VERSION, Phrase("record"))
    match = Match.start(rules_from_json(field(data, "rules", dict)))
    for number, entry in enumerate(field(data, "hands", list), 1):
        try:
            dealer = seat_field(entry, "dealer")
            match = match.deal(dealer, _deck(cards_field(entry, "deck"), match.rules))
            moves = field(entry, "moves", list)
        except GinError as error:
            raise error.of(Phrase("hand {hand}: {cause}", hand=number, cause=error)) from None
        try:
            match = match.with_hand(play_all(match.hand, Hand.play, moves))
        except GinError as error:
            raise error.of(Phrase("hand {hand}, {cause}", hand=number, cause=error)) from None
    if data.get("ended") is not None:
        match = match._replace(ended=_ended(field(data, "ended", dict)))
    return Record(match, field(data, "meta", dict, {}))


def _deck(text: str, rules: Rules) -> Deck:
    try:
        deck = tuple(card_list(text, unknown=True))
    except Malformed as error:
        raise Malformed("in the deck, {cause}", cause=error) from None
    if len(deck) != 52:
        raise Malformed.counted(
            "the deck has {count} card, not 52", "the deck has {count} cards, not 52", len(deck)
        )
    for card in deck:
        if card != UNKNOWN and deck.count(card) > 1:
            raise Malformed("the deck has {card} twice", card=CardName(NAMES[card]))
    if deck[UPCARD] == UNKNOWN and not rules.eleven_cards:
        raise Malformed("the upcard cannot be unknown")
    return deck


def _ended(data: dict[str, Any]) -> Ended:
    try:
        winner = None if data.get("winner") is None else seat_field(data, "winner")
        return Ended(OtherReason(field(data, "reason", str)), winner)
    except Malformed as error:
        raise Malformed('in "ended", {cause}', cause=error) from None
