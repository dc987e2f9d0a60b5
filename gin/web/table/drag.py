"""Dragging a card: to the pile to discard it, or along the hand to move it."""

from math import hypot
from typing import NamedTuple

from js import document

from gin.engine.cards import UNKNOWN, Card
from gin.web import app, dom, preferences
from gin.web.table import controls, hand, screen

# A shaky tap wanders this far, in pixels, and is still a tap.
_SLOP = 18
_LEAST_MOVE = 28  # and a drag shorter than this leaves the card where it was


class Press(NamedTuple):
    pointer: int
    card: Card
    x: float
    y: float
    dragging: bool = False


_press: Press | None = None
_swallow_click = False


def _down(event: dom.Event) -> None:
    global _press, _swallow_click
    button = event.target.closest("#hand [data-card]")
    _swallow_click = False
    if button and event.isPrimary and event.button == 0:
        _press = Press(event.pointerId, hand.card_of(button), event.clientX, event.clientY)
        # The tap then belongs to this card, even if the finger slides onto its neighbour.
        button.setPointerCapture(event.pointerId)


def _move(event: dom.Event) -> None:
    global _press
    if not _press or event.pointerId != _press.pointer or not (button := hand.button(_press.card)):
        return
    x, y = event.clientX - _press.x, event.clientY - _press.y
    if not _press.dragging and hypot(x, y) > _SLOP:
        _press = _press._replace(dragging=True)
        hand.held_aloft = _press.card
        controls.select(_press.card)
    if _press.dragging:
        hand.dragged.add(_press.card)
        button.firstElementChild.style.cssText = f"translate:{x}px {y}px;z-index:9;transition:none"
        dom.by_id("discard-pile").classList.toggle("target", _would_discard(event))


def _would_discard(event: dom.Event) -> bool:
    if preferences.current.button_only or not app.session or app.session.phase != "discard":
        return False
    pile = dom.by_id("discard-pile").getBoundingClientRect()
    reach = pile.width * 0.6
    return bool(
        pile.left - reach < event.clientX < pile.right + reach
        and pile.top - reach < event.clientY < pile.bottom + reach / 3
    )


def _index_at(event: dom.Event, press: Press) -> int | None:
    """The place in the hand under the pointer."""
    if hypot(event.clientX - press.x, event.clientY - press.y) < _LEAST_MOVE:
        return None
    box = dom.by_id("hand").getBoundingClientRect()
    x, y = event.clientX - box.x, event.clientY - box.y
    if y < 0:
        return None
    row = max((slot.y for slot in hand.slots if slot.y <= y), default=hand.slots[0].y)
    in_row = [index for index, slot in enumerate(hand.slots) if slot.y == row]
    return max((index for index in in_row if hand.slots[index].x <= x), default=in_row[0])


def _up(event: dom.Event) -> None:
    global _press, _swallow_click
    if not _press or event.pointerId != _press.pointer:
        return
    press, _press = _press, None
    dom.by_id("discard-pile").classList.remove("target")
    if not (button := hand.button(press.card)):
        return
    released = event.type == "pointerup"
    if not press.dragging:
        # A browser sends no click for a touch that wandered or lingered, so taps are made here.
        if released and event.pointerType == "touch":
            button.click()
            _swallow_click = True
        return
    _swallow_click = True
    hand.held_aloft = UNKNOWN
    if released and _would_discard(event):
        controls.discard(press.card)
    elif released and (index := _index_at(event, press)) is not None:
        controls.move_card(press.card, index)
    if button.firstElementChild.hasAttribute("style") and button.isConnected:
        screen.rearrange()


def _click(event: dom.Event) -> None:
    """Drops the browser's own click for a press that has been dealt with."""
    global _swallow_click
    if _swallow_click and event.isTrusted and event.detail:
        _swallow_click = False
        event.stopPropagation()


def start() -> None:
    box = dom.by_id("hand")
    dom.listen(document, "pointerdown", _down)
    dom.listen(box, "pointermove", _move)
    dom.listen(document, "click", _click, capture=True)
    dom.listen(box, "contextmenu", lambda event: event.preventDefault())
    for kind in ("pointerup", "pointercancel"):
        dom.listen(document, kind, _up)
