"""Cards, moves and numbers as the coach says them."""

from gin.engine.cards import SYMBOLS, Cards, each, label, spoken
from gin.engine.melds import least_deadwood
from gin.engine.moves import Move
from gin.engine.view import HandView

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SPOKEN = {label(card): spoken(card) for card in range(52)}


def counted(count: int, noun: str = "") -> str:
    number = _NUMBERS[count] if count < len(_NUMBERS) else str(count)
    return f"{number} {noun}{'s' * (count != 1)}" if noun else number


def labels(cards: Cards) -> str:
    return " ".join(label(card) for card in each(cards))


def listed(cards: Cards) -> str:
    *first, last = (label(card) for card in each(cards))
    return f"{', '.join(first)} and {last}" if first else last


def aloud(text: str) -> str:
    """The text with its cards spelled out, for a screen reader."""
    if any(symbol in text for symbol in SYMBOLS):
        for short, long in _SPOKEN.items():
            text = text.replace(short, long)
    return text


def signed(points: float, places: int = 1) -> str:
    text = f"{abs(points):.{places}f}"
    return text if not float(text) else ("+" if points > 0 else "−") + text


def advice(hand: HandView, move: Move) -> str:
    """The move as an instruction."""
    if move.kind == "take":
        return f"Take the {label(hand.table.pile[-1])}"
    if move.kind == "discard":
        return f"Discard the {label(move.card)}"
    if move.kind == "knock":
        verb = "Knock" if least_deadwood(hand.cards ^ 1 << move.card) else "Go gin"
        return f"{verb}, discarding the {label(move.card)}"
    return {"draw": "Draw from the stock", "pass": "Pass", "big-gin": "Declare big gin"}[move.kind]
