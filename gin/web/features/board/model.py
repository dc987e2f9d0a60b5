"""Turns the board's input into a position, or says what is missing or wrong."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gin.engine.cards import NAMES, NO_CARDS, Card, Cards, mask_of, names
from gin.engine.errors import Malformed
from gin.engine.position import Impossible, Position, reads_upcard
from gin.engine.position_json import GAMES, unchecked
from gin.engine.position_text import Fields, fields_to_json, rules_fields
from gin.engine.record import Record
from gin.engine.rules import Rules
from gin.profile import meta as metas
from gin.text import tr, trn
from gin.web.table.picker_model import PickerGroup, read

GROUPS = ("hand", "pile", "theirs")
_SAME_HAND = 8  # cards in common, which two unrelated hands have less than once in 100,000 times


class BoardInput(NamedTuple):
    """All that has been entered, including details that do not apply to the present cards."""

    cards: Sequence[tuple[Card, ...]]  # by group
    rules: Rules
    details: Fields

    @property
    def fields(self) -> Fields:
        """The input as link fields, without the details that do not apply."""
        hand, pile, _ = map(mask_of, self.cards)
        lists = (" ".join(NAMES[card] for card in cards) for cards in self.cards)
        fields = dict(zip(GROUPS, lists, strict=True)) | self.details
        within = {"taken": hand if hand.bit_count() == 11 else NO_CARDS, "shown": hand}
        for key, cards in (within | {"they_threw": pile}).items():
            if key in fields:
                fields[key] = names(cards_in(fields[key]) & cards)
        unused = [
            *([] if reads_upcard(self.rules) else ["upcard"]),
            *([] if self.rules.hollywood else GAMES[1:]),
            *([] if self.cards_only.may_be_opening and len(self.cards[1]) == 1 else ["opening"]),
        ]
        if "opening" in fields and "opening" not in unused:
            unused.append("upcard")
        # To have marked no discard as theirs is not the same as to have said nothing.
        kept = {key: text for key, text in fields.items() if text.strip() or key == "they_threw"}
        return {key: text for key, text in kept.items() if key not in unused} | rules_fields(
            self.rules
        )

    @property
    def cards_only(self) -> Position:
        """A position of the cards alone, which may be impossible."""
        hand, pile, theirs = self.cards
        return Position(mask_of(hand), pile, mask_of(theirs), rules=self.rules)


class ParsedPosition(NamedTuple):
    position: Position  # as far as it can be read
    wanted: str = ""  # what has yet to be entered
    fault: Impossible | None = None

    @property
    def ready(self) -> bool:
        return not self.wanted and not self.fault


def groups() -> list[PickerGroup]:
    # Not "Hand", which elsewhere is one deal, and is another word in French and German.
    mine = PickerGroup(tr("In hand"), "mine")
    return [mine, PickerGroup(tr("Pile"), "pile"), PickerGroup(tr("They took"), "theirs")]


def cards_in(text: str) -> Cards:
    return mask_of(read(text).cards)


def is_hand_in_play(position: Position, record: Record) -> bool:
    """Whether the board has the hand that the player holds in this match, or nearly."""
    hand = record.match.hand
    common = position.hand & hand.held[metas.seat(record.meta)]
    return not hand.finished and common.bit_count() >= _SAME_HAND


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"\s*\d{1,6}\s*", text))


def join_scores(mine: str, theirs: str) -> str:
    """Two scores as one field of a link. A slash keeps a mistyped "-5" apart from the other."""
    pair = mine.strip() or "0", theirs.strip() or "0"
    return "" if pair == ("0", "0") else ("-" if all(map(is_number, pair)) else "/").join(pair)


def split_scores(text: str) -> tuple[str, str]:
    if "/" in text:
        mine, _, theirs = text.partition("/")
    else:
        mine, theirs, *_ = *re.split(r"(?<=\S)(?:\s*[-–:]\s*|\s+)", text.strip(), maxsplit=1), ""
    return mine, theirs


def _check_numbers(fields: Fields) -> None:
    """Refuses a mistyped number in the form's words, since the engine's would name JSON keys."""
    if not is_number(fields.get("stock", "0")):
        raise Impossible.at("stock", Malformed("the stock is a number of cards, such as 24"))
    for game in GAMES:
        if not all(map(is_number, split_scores(fields.get(game, "0-0")))):
            cause = Malformed("a score is 0 or a positive whole number, such as 25")
            raise Impossible.at(game, cause)


def parse(entered: BoardInput) -> ParsedPosition:
    position, fields, fault = entered.cards_only, entered.fields, None
    try:
        _check_numbers(fields)
        position = unchecked({"hand": ""} | fields_to_json(fields))
        if not _wanted(position):
            position.checked()
    except Impossible as error:
        fault = error
    return ParsedPosition(position, _wanted(position), fault)


def _wanted(position: Position) -> str:
    missing = 10 - position.hand.bit_count()
    if missing == 10:
        return tr("Enter your hand: 10 cards, or 11 after drawing.")
    if missing > 0:
        return trn(
            "Add {count} more card to the hand.", "Add {count} more cards to the hand.", missing
        )
    if not missing and not position.pile:
        return tr("Enter the pile, with its top card last. Or add the card that you drew.")
    return ""


def stock_note(position: Position) -> str:
    if position.forgotten <= 0:
        return tr("The stock is all the other cards. If some discards are forgotten, count it.")
    return trn(
        "{count} more card in the pile is forgotten.",
        "{count} more cards in the pile are forgotten.",
        position.forgotten,
    )
