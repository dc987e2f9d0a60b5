"""What hints, the review and the lesson share: badges on the table, and a pane beside it."""

import re

from js import document

from gin.engine.cards import Card, parse_card, spoken
from gin.engine.moves import Move
from gin.web import dom
from gin.web.table import hand

_CARD = re.compile(r"((?:10|[2-9AJQK])[♣♦♥♠])")
_BUTTONS = {"draw": "stock", "take": "discard-pile", "pass": "pass", "big-gin": "big-gin"}


def clear_marks() -> None:
    for badge in document.querySelectorAll("#table .mark"):
        badge.remove()


def mark(target: dom.Element, text: str, kind: str) -> None:
    """Only for the eye: whoever marks something also says it in words."""
    if target and not target.querySelector(".mark"):
        badge = dom.clone("mark")
        badge.dataset.label, badge.dataset.grade = text, kind
        target.append(badge)


def mark_card(card: Card, text: str, kind: str) -> None:
    mark(hand.button(card), text, kind)


def mark_move(move: Move, text: str, kind: str) -> None:
    """Marks the card, pile or button that makes the move, unless it has a mark already."""
    if move.kind in _BUTTONS:
        mark(dom.by_id(_BUTTONS[move.kind]), text, kind)
    else:
        mark_card(move.card, text, kind)


def write(parent: dom.Element, **texts: str) -> dom.Element:
    """Like `dom.fill`, with hearts and diamonds in red, and each card named for a screen reader."""
    for name, text in texts.items():
        target = parent.querySelector(f'[data-text="{name}"]')
        if target.textContent != text:
            parts = _CARD.split(text)
            parts[1::2] = map(_named, parts[1::2])
            target.replaceChildren(*parts)
    return parent


def _named(text: str) -> dom.Element:
    element = dom.clone("card-name")
    element.textContent, element.dataset.suit = text, text[-1]
    element.setAttribute("aria-label", spoken(parse_card(text)))
    return element


def dock(name: str) -> None:
    """Moves a bundle's pane into the table. Its `data-modes` says when it shows."""
    dom.by_id("panel").append(dom.by_id(name))
    dom.show(name)


def make_room(wanted: bool) -> None:
    clear_marks()
    document.body.toggleAttribute("data-study", wanted)
