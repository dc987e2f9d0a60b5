"""The keyboard. A shortcut presses the button that names it in `aria-keyshortcuts`."""

from gin.engine.cards import UNKNOWN
from gin.web.browser.protocols import Event
from gin.web.shell.dom import visible
from gin.web.table.card_table import CardTable
from gin.web.table.controls import Controls
from gin.web.table.hand import card_of

_STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "Home": -99, "End": 99}
_PAST_LATIN = "\u0250"


def shortcut_of(key: str, code: str) -> str:
    """Returns a key's shortcut name. A layout with no Latin letters goes by the key's place."""
    return code[3:].lower() if key >= _PAST_LATIN and code.startswith("Key") else key.lower()


class Keys:
    def __init__(self, table: CardTable, controls: Controls) -> None:
        self._table, self._controls = table, controls
        table.shell.browser.listen(table.dom.document, "keydown", self._on_key)

    def _on_key(self, event: Event) -> None:
        table = self._table
        key = getattr(event, "key", "")  # autofill sends key events with no key
        if not table.sessions.current or table.shell.dialogs.any_open:
            return
        modified = event.ctrlKey or event.metaKey or event.altKey
        if modified or event.target.closest("input, select, textarea"):
            return
        if not event.repeat:
            table.show_result()  # a key is meant for what comes next, so it does not wait
        if key in _STEPS or not event.repeat:
            pressed = self._shortcut(shortcut_of(key, getattr(event, "code", "")))
            if pressed or (key in _STEPS and self._step(_STEPS[key], event)):
                event.preventDefault()
        elif key != "Tab":
            event.preventDefault()  # a held key must not play a whole turn

    def _shortcut(self, key: str) -> bool:
        if len(key) == 1 and not self._table.shell.preferences.current.shortcuts:
            return False
        for button in self._table.root.querySelectorAll("[aria-keyshortcuts]"):
            named = key in (button.getAttribute("aria-keyshortcuts") or "").lower().split()
            # The side is reachable even while the drawer is shut.
            if named and (visible(button) or button.closest("#side")):
                button.click()
                return True
        return False

    def _step(self, step: int, event: Event) -> bool:
        """Selects another card of the hand, or with Shift moves the selected card along it."""
        table = self._table
        order = table.hand.drawn.order
        if not order or event.target.closest("#rail"):
            return False
        focused = event.target.closest("#hand [data-card]")
        card = card_of(focused) if focused else table.selection.card
        if card == UNKNOWN:
            index = 0 if step in (1, -99) else len(order) - 1
        elif abs(step) == 1 and not event.shiftKey:
            index = (order.index(card) + step) % len(order)
        else:
            index = max(0, min(len(order) - 1, order.index(card) + step))
        if event.shiftKey and card != UNKNOWN:
            self._controls.move_card(card, index)
            table.rearrange()
        else:
            table.hand.buttons[order[index]].focus(preventScroll=True)
            self._controls.select(order[index])
        return True
