"""Draws the player's own cards. A move touches only the buttons that it changes."""

from gin.engine.cards import NAMES, Card, parse_card
from gin.web.browser.protocols import Element
from gin.web.shell.dom import Dom
from gin.web.table.faces import Faces
from gin.web.table.layout import CardSpot, lay_out
from gin.web.table.play_model import HandModel, Held


def card_of(button: Element) -> Card:
    return parse_card(button.dataset.card)


class HandDrawing:
    def __init__(self, dom: Dom, faces: Faces) -> None:
        self._dom, self._faces, self.box = dom, faces, dom.by_id("hand")
        self.buttons: dict[Card, Element] = {}
        self.slots: list[CardSpot] = []
        self.drawn = HandModel()
        self._room = (0, 0)  # remembered, as measuring in mid-drawing forces a layout

    def measure(self) -> bool:
        """Notes the room that there is for the hand, and returns whether it has changed."""
        before, self._room = self._room, (self.box.clientWidth, self.box.clientHeight)
        return self._room != before

    def clear(self) -> None:
        if self.buttons:
            self.buttons, self.slots, self.drawn = {}, [], HandModel()
            self.box.replaceChildren()

    def draw(self, model: HandModel, resized: bool = False) -> None:
        old, self.drawn = self.drawn, model
        if resized or (model.cards, model.apart) != (old.cards, old.apart):
            self._place(old, model)
        for card in ({old.tab_stop} ^ {model.tab_stop}) & self.buttons.keys():
            self.buttons[card].tabIndex = 0 if card == model.tab_stop else -1
        for card in ({old.selected} ^ {model.selected}) & self.buttons.keys():
            self.buttons[card].setAttribute("aria-pressed", str(card == model.selected).lower())

    def _place(self, old: HandModel, model: HandModel) -> None:
        if not all(self._room):
            self.measure()
        order = model.order
        breaks = {n for n, held in enumerate(model.cards[:-1], 1) if held.last and model.apart}
        before = {pair[0].card: pair for pair in zip(old.cards, self.slots, strict=True)}
        width, self.slots = lay_out(len(order), breaks, *self._room)
        self.box.style.setProperty("--card", f"{width:.1f}px")
        focused, insert = self._dom.document.activeElement, self.box.insertBefore
        for card in self.buttons.keys() - set(order):
            self.buttons.pop(card).remove()
        placed = [card for card in old.order if card in self.buttons]
        for index, (held, slot) in enumerate(zip(model.cards, self.slots, strict=True)):
            card = held.card
            was, lay = before.get(card, (None, None))
            if was != held:
                self._describe(held)
            if lay != slot:
                box = f"left:{slot.x:.1f}px;top:{slot.y:.1f}px;width:{slot.width:.1f}px"
                self.buttons[card].style.cssText = box
            # The order in the document is the order for reading and for overlapping.
            if placed[index : index + 1] != [card]:
                insert(self.buttons[card], self.buttons[placed[index]] if placed[index:] else None)
                placed[index:] = [card, *(other for other in placed[index:] if other != card)]
        if focused and self.box.contains(focused):
            focused.focus(preventScroll=True)

    def _describe(self, held: Held) -> None:
        if held.card not in self.buttons:
            self.buttons[held.card] = self._dom.clone("hand-card")
            self.buttons[held.card].setAttribute("data-card", NAMES[held.card])
            self.buttons[held.card].append(self._faces.face(held.card, travels=True))
        write = self.buttons[held.card].setAttribute
        marks = {"melded": held.meld, "last": held.last, "drawn": held.drawn}
        write("class", " ".join(["slot", *(name for name, on in marks.items() if on)]))
        write("aria-label", held.name)

    def carry(self, card: Card, x: float, y: float) -> None:
        """Holds a card's picture this far from its place."""
        style = f"translate:{x}px {y}px;z-index:9;transition:none"
        self.buttons[card].firstElementChild.style.cssText = style

    def let_go(self, card: Card) -> None:
        if card in self.buttons:
            self.buttons[card].firstElementChild.removeAttribute("style")
