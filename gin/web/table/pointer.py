"""Passes a pointer on the player's cards to `Gestures`, and does what it means."""

from gin.engine.cards import Card
from gin.web.browser.protocols import Event
from gin.web.table.card_table import CardTable
from gin.web.table.controls import Controls
from gin.web.table.gestures import Area, Press, Touch
from gin.web.table.hand import card_of
from gin.web.table.layout import index_at


def _touch(event: Event) -> Touch:
    return Touch(event.timeStamp / 1000, event.clientX, event.clientY)


class Pointer:
    def __init__(self, table: CardTable, controls: Controls) -> None:
        self._table, self._controls, self._gestures = table, controls, table.gestures
        self._handled = False  # the browser's own click for this press is still to come
        listen, box = table.shell.browser.listen, table.hand.box
        listen(table.dom.document, "pointerdown", self._down)  # a second finger may land anywhere
        listen(box, "pointermove", self._move)
        listen(box, "click", self._click)
        listen(box, "contextmenu", lambda event: event.preventDefault())
        for kind in ("pointerup", "pointercancel"):
            listen(box, kind, self._up)

    def _down(self, event: Event) -> None:
        button = event.target.closest("#hand [data-card]")
        self._handled = bool(button)
        if not (button and event.isPrimary):  # a second finger is a pinch
            self._cancel()
        elif event.button == 0:
            self._gestures.down(card_of(button), _touch(event))
            # The tap then belongs to this card, even if the finger slides onto its neighbour.
            button.setPointerCapture(event.pointerId)

    def _cancel(self) -> None:
        press = self._gestures.press
        self._gestures.cancel()
        self._put_down(press)

    def _put_down(self, press: Press | None) -> None:
        """Returns a card that was being dragged to the hand, if it is still held."""
        if press and press.dragging:
            self._aim(False)
            if press.card in self._table.hand.buttons:
                self._table.rearrange(dropped=press.card)

    def _move(self, event: Event) -> None:
        if not self._gestures.press or not event.isPrimary:
            return
        self._gestures.move(touch := _touch(event))
        card, start, dragging = self._gestures.press
        if dragging and card in self._table.hand.buttons:
            if self._table.selection.card != card:
                self._controls.select(card)
            self._table.hand.carry(card, touch.x - start.x, touch.y - start.y)
            self._aim(self._gestures.over_pile(touch, self._pile()))

    def _aim(self, at_pile: bool) -> None:
        self._table.dom.by_id("discard-pile").classList.toggle("target", at_pile)

    def _pile(self) -> Area | None:
        if not self._controls.may_discard_by_touch:
            return None
        pile = self._table.dom.by_id("pile-cards").getBoundingClientRect()
        return Area(pile.left, pile.top, pile.right, pile.bottom)

    def _up(self, event: Event) -> None:
        press, touch = self._gestures.press, _touch(event)
        if not press or not event.isPrimary:
            return
        if event.type == "pointercancel" or press.card not in self._table.hand.buttons:
            self._cancel()
            return
        meaning = self._gestures.up(touch, self._pile() if press.dragging else None)
        if meaning == "place":
            self._place(press.card, touch)
        elif meaning != "nothing":
            self._controls.tap(press.card, meaning == "discard")
        self._put_down(press)

    def _place(self, card: Card, touch: Touch) -> None:
        hand = self._table.hand
        box = hand.box.getBoundingClientRect()
        if touch.y >= box.top:
            self._controls.move_card(
                card, index_at(hand.slots, touch.x - box.left, touch.y - box.top)
            )

    def _click(self, event: Event) -> None:
        if self._handled and event.isTrusted and event.detail:
            self._handled = False
            event.stopPropagation()
