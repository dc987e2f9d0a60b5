"""The public API. It speaks the text and JSON of docs/api.md, so the engine can change."""

from typing import Any

from gin import bots
from gin.bots.thinking import finish
from gin.engine import melds
from gin.engine.cards import NAMES, Cards, each, names
from gin.engine.errors import Malformed, quote
from gin.engine.fields import cards_text
from gin.engine.match import Match
from gin.engine.moves import parse_move
from gin.engine.notation import parse_cards
from gin.engine.record import read_record, record_from_json
from gin.engine.seats import Seat
from gin.engine.summary import summary
from gin.engine.view_json import view_from_json, view_to_json, view_to_move

Json = dict[str, Any]


def _hand(cards: str | list[str]) -> Cards:
    text = cards_text(cards)
    if not isinstance(text, str):
        raise Malformed(f'cards are text such as "4H 5H 6H", or a list of it, not {quote(cards)}')
    hand = parse_cards(text)
    if hand.bit_count() > 11:
        raise Malformed(f"a hand has at most eleven cards, not {hand.bit_count()}")
    return hand


def _match(record: Json | str) -> Match:
    return (read_record(record) if isinstance(record, str) else record_from_json(record)).match


def deadwood(cards: str | list[str]) -> int:
    """The least deadwood of cards such as `"4H 5H 6H KS"`."""
    return melds.least_deadwood(_hand(cards))


def best_melds(cards: str | list[str]) -> list[str]:
    """Melds that leave the least deadwood, such as `["4H-5H-6H"]`."""
    return [names(meld, "-") for meld in melds.best_melds(_hand(cards))]


def replay(record: Json | str) -> Json:
    """Checks a record and returns what `replay --json` prints."""
    return summary(_match(record))


def view_of(record: Json | str, seat: int) -> Json:
    """All that a seat may know at the end of a record."""
    match = _match(record)
    if seat not in (0, 1):
        raise Malformed(f"a seat is 0 or 1, not {quote(seat)}")
    if not match.hands:
        raise Malformed("the record has no hands")
    return view_to_json(match, Seat(seat))


def held_cards(view: Json) -> list[str]:
    """The cards that the view's seat holds now."""
    return [NAMES[card] for card in each(view_from_json(view).hand.cards)]


def legal_moves(view: Json) -> list[str]:
    """What the view's seat may do now; empty when it is not to move."""
    return [str(move) for move in view_from_json(view).hand.legal_moves()]


def bot_move(view: Json, level: str = "master") -> str:
    """The move that a built-in bot makes."""
    if level == "student":
        from gin.coach import student  # late, as `import gin` need not load the coach

        return str(student.choose(view_to_move(view)))
    if level not in bots.LEVELS:
        levels = ", ".join((*bots.LEVELS, "student"))
        raise Malformed(f"unknown level {quote(level)}; the levels are {levels}")
    return str(bots.choose(level, view_to_move(view)))


def hint(view: Json, against: str | None = None) -> Json:
    """What `hint --json` prints for a view or a position, whose own "against" is the default."""
    # Imported late, as `import gin` need not load the coach.
    from gin.bots.master.evaluation import evaluate
    from gin.coach.hint import hint_from
    from gin.engine.position_json import is_position, position_from_json
    from gin.text.hint import hint_to_json

    asked = view.get("against") if against is None and isinstance(view, dict) else against
    move = None if asked is None else parse_move(asked)
    position = position_from_json(view) if is_position(view) else None
    seen = position.view() if position else view_to_move(view)
    found = hint_from(seen, finish(evaluate(seen, every_draw=False)), move)
    return hint_to_json(found, position.assumed_limit if position else None)
