"""Moves and numbers as the coach says them."""

from gin.engine.cards import ALL_CARDS, SYMBOLS, label
from gin.engine.melds import least_deadwood
from gin.engine.moves import Move
from gin.engine.view import HandView
from gin.text import number, tr
from gin.text.cards import spoken


def advice(hand: HandView, move: Move) -> str:
    """The move as an instruction, with no full stop."""
    if move.kind == "take" and hand.table.last_offer:
        return tr("Take the {card} and knock", card=label(hand.table.pile[-1]))
    if move.kind == "take":
        return tr("Take the {card}", card=label(hand.table.pile[-1]))
    if move.kind == "draw":
        return tr("Draw from the stock")
    if move.kind == "pass":
        return tr("Pass")
    if move.kind == "big-gin":
        return tr("Declare big gin")
    if move.kind == "discard":
        return tr("Discard the {card}", card=label(move.card))
    if least_deadwood(hand.cards ^ 1 << move.card):
        return tr("Knock, discarding the {card}", card=label(move.card))
    return tr("Go gin, discarding the {card}", card=label(move.card))


def assumption(limit: int | None) -> str:
    """The note for a position's `assumed_limit`. Empty if nothing was assumed."""
    if limit is None:
        return ""
    return tr("With no first upcard given, the limit is {limit} and nothing doubles.", limit=limit)


def signed(points: float, places: int = 1) -> str:
    """A number with its sign, such as `+1.5` or `−1.5`. One that rounds to 0 has none."""
    text = number(abs(points), f".{places}f")
    return text if not round(points, places) else ("+" if points > 0 else "−") + text


def aloud(text: str) -> str:
    """The text with its cards spelled out, for a screen reader."""
    if any(symbol in text for symbol in SYMBOLS):
        for card in ALL_CARDS:
            if label(card) in text:
                text = text.replace(label(card), spoken(card))
    return text
