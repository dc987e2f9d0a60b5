"""What hints, the review and the lesson share: badges on the table, and a pane beside it."""

import re

from gin.engine.cards import NAMES, Card, Cards, each
from gin.engine.moves import Move
from gin.engine.notation import one_card
from gin.text.cards import spoken
from gin.web.browser.protocols import Element
from gin.web.shell.dom import find
from gin.web.table.card_table import CardTable

_CARD = re.compile(r"((?:10|[2-9AJQK])[♣♦♥♠])")
_BUTTONS = {"draw": "stock", "take": "discard-pile", "pass": "pass", "big-gin": "big-gin"}


class Marks:
    def __init__(self, table: CardTable) -> None:
        self._table, self._dom = table, table.dom
        self._lit: list[Element] = []

    def clear(self) -> None:
        for badge in self._table.root.querySelectorAll(".mark"):
            badge.remove()
        for face in self._lit:
            face.classList.remove("lit")
        self._lit = []

    def light(self, cards: Cards) -> None:
        """Lights those of the cards that are in sight on the table."""
        if faces := ", ".join(f'[data-key="{NAMES[card]}"]' for card in each(cards)):
            # The glow of a card under the pile's top would seem to be the top card's.
            buried = list(self._dom.by_id("pile-cards").children)[:-1]
            found = self._dom.by_id("play-area").querySelectorAll(faces)
            self._lit = [face for face in found if not any(map(face.isSameNode, buried))]
            for face in self._lit:
                face.classList.add("lit")

    def mark(self, target: Element | None, text: str, kind: str) -> None:
        """Puts a badge on an element. Screen readers skip it, so say the same in words too."""
        if target and not target.querySelector(".mark"):
            badge = self._dom.clone("mark")
            badge.dataset.label, badge.dataset.grade = text, kind
            target.append(badge)

    def mark_card(self, card: Card, text: str, kind: str) -> None:
        self.mark(self._table.hand.buttons.get(card), text, kind)

    def mark_move(self, move: Move, text: str, kind: str) -> None:
        """Marks the card, pile or button that makes the move, unless it has a mark already."""
        if move.kind in _BUTTONS:
            self.mark(self._dom.by_id(_BUTTONS[move.kind]), text, kind)
        else:
            self.mark_card(move.card, text, kind)

    def write(self, parent: Element, **texts: str) -> Element:
        """Like `fill`, with hearts and diamonds in red, and each card named for a screen reader."""
        for name, text in texts.items():
            target = find(parent, f'[data-text="{name}"]')
            if target.textContent != text:
                parts = enumerate(_CARD.split(text))
                target.replaceChildren(*(self._named(part) if n % 2 else part for n, part in parts))
        return parent

    def _named(self, text: str) -> Element:
        element = self._dom.clone("card-name")
        element.textContent, element.dataset.suit = text, text[-1]
        element.setAttribute("aria-label", spoken(one_card(text)))
        return element

    def dock(self, pane: Element, place: Element | None = None) -> None:
        """Moves a screen's pane into the table. Its `data-for` says when it shows."""
        (place or self._dom.by_id("panel")).append(pane)
        pane.hidden = False

    def make_room(self, wanted: bool) -> None:
        """Clears the badges, and gives the pane its room beside the table or takes it away."""
        self.clear()
        self._table.root.toggleAttribute("data-study", wanted)
