"""What can be wrong with input, told apart so that callers can word their answer."""


class GinError(ValueError):
    """Input that cannot be used. The message is a sentence fragment fit for a player."""


class Malformed(GinError):
    """Text or JSON that is not a card, a move, a rule set, a view or a record."""


class IllegalMove(GinError):
    """A well-formed move that the rules forbid in this position."""


def quote(value: object) -> str:
    """Someone's input, short enough for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
