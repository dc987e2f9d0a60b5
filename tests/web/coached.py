"""What the page's coach must agree with."""

import gin
from gin.engine.view_json import view_to_json


def says(text, found):
    """Whether the text has a hint's words, with the advice in a sentence of its own or not."""
    advice, reason = found["text"].split(": ", 1)
    return found["text"] in text or f"{advice}. {reason[0].upper()}{reason[1:]}" in text


def assert_said_by_the_command(text, match, against=None):
    """`gin.hint` returns what the command prints."""
    assert says(text, gin.hint(view_to_json(match, match.hand.table.turn), against))
