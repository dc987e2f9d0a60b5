"""Draws the score sheet, scrolled to its latest rows, and the bars of progress to the target."""

from collections.abc import Sequence

from gin.web.browser.protocols import Element
from gin.web.shell.dom import Dom, fill
from gin.web.table.sheet_model import Lane, Sheet, out_of_sight

_ROWS_THAT_ALWAYS_FIT = 1


def score_row(dom: Dom, name: str, cells: Sequence[str]) -> Element:
    row = fill(dom.clone("score-row"), name=name)
    for text in cells:
        row.insertCell().textContent = text
    return row


class SheetDrawing:
    def __init__(self, dom: Dom) -> None:
        self._dom, self.box, self._rows = dom, dom.by_id("sheet"), 0

    def draw(self, model: Sheet) -> None:
        dom, self._rows = self._dom, len(model.hands)
        dom.by_id("sheet-rows").replaceChildren(*(score_row(dom, *row) for row in model.hands))
        sign, foot = dom.by_id("sheet-later").parentElement, dom.by_id("sheet-score")
        foot.replaceChildren(sign, *(score_row(dom, *row) for row in model.foot))
        fill(self.box, rules=model.rules, opponent=model.opponent, rival=model.opponent)
        dom.set_text("race-title", model.race)
        dom.by_id("lanes").replaceChildren(*map(self._lane, model.lanes))
        self.box.classList.toggle("three-games", model.three_games)
        self.box.style.setProperty("--rows", str(self._rows))
        self.show_latest()

    def _lane(self, model: Lane) -> Element:
        lane = fill(self._dom.clone("lane"), name=model.name, to_go=model.to_go)
        for share in model.shares:
            track = self._dom.clone("track")
            track.style.cssText = f"--share:{share:.3f}"
            lane.append(track)
        return lane

    def show_latest(self) -> None:
        if self._rows <= _ROWS_THAT_ALWAYS_FIT:  # measuring would force a layout
            self._write_signs("", "")
            return
        table = self._dom.by_id("sheet-rows").parentElement
        for _ in range(2):  # the signs take room, so the end moves as they come and go
            self.box.scrollTop = table.offsetTop + table.offsetHeight - self.box.clientHeight
            self.show_signs()

    def show_signs(self) -> None:
        head, rows, foot = (
            self._dom.by_id(name).getBoundingClientRect()
            for name in ("sheet-head", "sheet-rows", "sheet-score")
        )
        above, below = head.bottom - rows.top, rows.bottom - foot.top
        self._write_signs(*out_of_sight(self._rows, rows.bottom - rows.top, above, below))

    def _write_signs(self, earlier: str, later: str) -> None:
        for name, text in (("sheet-earlier", earlier), ("sheet-later", later)):
            if self._dom.set_text(name, text):
                self._dom.by_id(name).parentElement.hidden = not text
