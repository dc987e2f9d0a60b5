"""`hint`: reads views or positions, and answers each with the best move and why."""

import argparse
import json
import sys

from gin.api import Json, hint
from gin.cli.files import answer_each
from gin.engine.errors import GinError
from gin.engine.position_json import FORMAT
from gin.engine.position_text import fields_to_json

_FIELDS = {
    "hand": ("CARDS", "ten cards, or eleven after drawing"),
    "pile": ("CARDS", "the discards that are remembered, the top one last"),
    "theirs": ("CARDS", "what the opponent is known to hold"),
    "stock": ("N", "the cards left in it; default: all that the others leave"),
    "scores": ("A-B", "the player's, then the opponent's"),
    "rules": ("PRESET", "default: classic"),
    "taken": ("CARD", "the card just taken from the pile"),
    "upcard": ("CARD", "the first upcard, where it sets the limit"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="answer in JSON, not in sentences")
    parser.add_argument("--against", metavar="MOVE", help="ask why not this move")
    position = parser.add_argument_group("one position, in place of standard input")
    for name, (value, meaning) in _FIELDS.items():
        # Several words, so that cards need no quotes.
        position.add_argument(f"--{name}", metavar=value, help=meaning, nargs="+", action="extend")


def run(args: argparse.Namespace) -> int:
    def answer(question: Json) -> str:
        found = hint(question, args.against)
        return (
            json.dumps(found) if args.json else f"{found['text']} {found.get('note', '')}".strip()
        )

    fields = {name: " ".join(words) for name in _FIELDS if (words := getattr(args, name))}
    if not fields:
        return answer_each("the view or position", answer)
    try:
        print(answer(fields_to_json(fields) | {"format": FORMAT}))
    except GinError as error:
        if args.json:
            print(json.dumps({"error": str(error)}))
        else:
            print(error, file=sys.stderr)
        return 1
    return 0
