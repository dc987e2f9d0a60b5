"""Draws the pad's sheet and its keys."""

from gin.profile.pads import Pad
from gin.web.browser.protocols import Element
from gin.web.features.pad import keypad, model, sheet_model
from gin.web.features.pad.model import PadKeys
from gin.web.features.pad.sheet_model import PadRow
from gin.web.shell.dom import Dom, fill, find, visible
from gin.web.table.sheet import score_row

_PANES = {
    "players": "pad-pairings",
    "upcard": "pad-upcards",
    "knocker": "pad-who",
    "own": "pad-counts",
    "digits": "pad-digits",
    "over": "pad-over",
}


class PadDrawing:
    def __init__(self, dom: Dom) -> None:
        self._dom = dom
        self._written: Pad | None = None  # without what is still being entered
        self._rows: list[tuple[PadRow, Element]] = []

    def draw(self, pad: Pad) -> None:
        dom = self._dom
        written = Pad(*pad[:5], correcting=pad.correcting, way=pad.way)._replace(date="")
        dom.set_text("pad-terms", sheet_model.terms(pad))
        keys = model.keys(pad)
        self._keys(pad, keys)
        if written != self._written:
            self._headings(pad)
            self._written = written
            self._sheet(pad)
            self.scroll()
        focused = dom.document.activeElement
        if not (visible(focused) and dom.by_id("pad-entry").contains(focused)):
            dom.by_id("pad-verdict" if keys.pane == "over" else "pad-question").focus()

    def scroll(self) -> None:
        """Scrolls to the line that is being corrected, the last line or the final sums."""
        if not (pad := self._written) or not self._rows:
            return
        if pad.correcting is None and pad.over:
            self._dom.by_id("pad-sheet").scrollTop = self._dom.by_id("pad-table").offsetHeight
        else:
            marked = (element for row, element in self._rows if row.line == pad.correcting)
            next(marked, self._rows[-1][1]).scrollIntoView(block="center")

    def _headings(self, pad: Pad) -> None:
        dom, rules, table = self._dom, pad.rules, self._dom.by_id("pad-table")
        table.classList.toggle("three-scores", pad.way == "cutthroat")
        dom.by_id("pad-sides").replaceChildren(
            dom.by_id("pad-corner"),
            *(fill(dom.clone("pad-side"), name=name) for name in sheet_model.sides(pad, "\n")),
        )
        table.classList.toggle("three-games", rules.hollywood)
        for cell in table.querySelectorAll("thead .player"):
            cell.colSpan = 3 if rules.hollywood else 1
        dom.show("pad-games-row", rules.hollywood)
        dom.show("pad-big-gin", rules.big_gin_bonus is not None)
        dom.show("pad-ranks", rules.upcard_sets_limit)
        dom.show("pad-spades", rules.upcard_sets_limit and rules.spades_double)
        dom.show("pad-suits", not rules.upcard_sets_limit)

    def _sheet(self, pad: Pad) -> None:
        dom, sheet, drawn = self._dom, sheet_model.sheet(pad), self._rows
        self._rows = [
            drawn[index] if drawn[index:] and drawn[index][0] == row else self._row(row)
            for index, row in enumerate(sheet.hands)
        ]
        dom.by_id("pad-lines").replaceChildren(*(element for _, element in self._rows))
        dom.by_id("pad-bonuses").replaceChildren(*(score_row(dom, *row) for row in sheet.bonuses))
        dom.by_id("pad-total").replaceChildren(*(score_row(dom, *row) for row in sheet.foot))
        dom.show("pad-tip", len(pad.lines) < 3 and not sheet.bonuses)

    def _row(self, row: PadRow) -> tuple[PadRow, Element]:
        element = fill(self._dom.clone("pad-line"), name=row.name, note=row.note)
        element.className, find(element, "button").value = row.state, str(row.line)
        for text in row.cells:
            element.insertCell().textContent = text
        return row, element

    def _keys(self, pad: Pad, keys: PadKeys) -> None:
        dom, asking = self._dom, pad.asking
        for pane, name in _PANES.items():
            dom.show(name, pane == keys.pane)
        dom.show("pad-asking", asking)
        if not asking:
            fill(dom.by_id("pad-over"), **sheet_model.ending(pad))
        first, second = pad.names_in(pad.line)
        fill(dom.by_id("pad-who"), first=first, second=second)
        dom.show("pad-pairing", pad.way != "two")
        dom.set_text("pad-pairing", model.who_plays(pad))
        if keys.pane == "players":
            self._pairings(pad)
        dom.set_text("pad-hand", keys.title)
        dom.set_text("pad-question", keys.question)
        dom.set_text("pad-problem", keys.problem)
        dom.show("pad-strike", pad.correcting is not None)
        dom.show("pad-cancel", pad._replace(chosen=None) != keypad.cancel(pad))
        dom.enable("pad-enter", pad.typed)
        wrong = pad.line.impossible(pad.rules)
        for button in dom.by_id("pad-parts").children:
            part = button.value
            button.hidden = part not in keys.parts
            if part in keys.parts:
                fill(button, caption=keys.parts[part][0], entered=keys.parts[part][1])
                button.setAttribute("aria-current", "step" if part == asking else "false")
                button.classList.toggle("wrong", part == wrong)
        if keys.pane == "own":
            for button in dom.by_id("pad-counts").children:
                count = {"big": 0, "more": 11}.get(key := button.value)
                button.classList.toggle(
                    "too-many", (int(key) if count is None else count) > keys.limit
                )

    def _pairings(self, pad: Pad) -> None:
        likely = (pad.line.players,) if pad.line.players else pad.due
        buttons = []
        for index, pairing in enumerate(pad.choices):
            buttons.append(button := self._dom.clone("pad-choice"))
            button.value, button.textContent = str(index), model.versus(pad.names, pairing)
            button.classList.toggle("plain", pairing not in likely)
        self._dom.by_id("pad-pairings").replaceChildren(*buttons)
