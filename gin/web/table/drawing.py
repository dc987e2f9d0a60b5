"""Draws a table: only what differs between the model that it shows and the next one.

Every element or method that crosses into Python costs a proxy, and those are most of a tap's time.
"""

from collections.abc import Iterator
from typing import TypeVar

from gin.web.browser.protocols import Element
from gin.web.shell.dom import Dom, fill, find
from gin.web.table.faces import Faces
from gin.web.table.hand import HandDrawing
from gin.web.table.model import TableModel
from gin.web.table.play_model import Play
from gin.web.table.result_model import Final, Showdown, count_up
from gin.web.table.sheet import SheetDrawing, score_row

T = TypeVar("T")


def _changes(drawn: dict[str, T], wanted: dict[str, T]) -> Iterator[tuple[str, T]]:
    for name, value in wanted.items():
        if drawn.get(name) != value:
            drawn[name] = value
            yield name, value


def _offered(model: TableModel) -> object:
    return model.offers, model.look, bool(model.final)


class Drawing:
    def __init__(self, root: Element, dom: Dom, faces: Faces) -> None:
        self._root, self._dom, self._faces = root, dom, faces
        self.side = dom.by_id("side")
        self.hand, self.sheet = HandDrawing(dom, faces), SheetDrawing(dom)
        self.model: TableModel | None = None
        self._texts: dict[str, str] = {}
        self._shown: dict[str, bool] = {}
        self._enabled: dict[str, bool] = {}

    def forget(self) -> None:
        """Has the next model drawn in full, as it must be when the card faces change."""
        self.model = None
        self.hand.clear()

    def draw(self, new: TableModel) -> None:
        old, self.model = self.model, new
        if not old or _offered(old) != _offered(new):
            self.show_offered()
        # A new tab stop restyles all that has changed so far, so an unchanged hand goes first.
        if old and old.play and new.play and old.play.hand.cards == new.play.hand.cards:
            self.hand.draw(new.play.hand)
        self._elements(new)
        if not old or old.bar != new.bar:
            bar = self._dom.by_id("scoreboard")
            fill(bar, mine=new.bar.mine, theirs=new.bar.theirs, opponent=new.bar.opponent)
            fill(bar, target=new.bar.target, limit=new.bar.limit)
            bar.classList.toggle("three-games", new.bar.three_games)
        if not old or old.my_turn != new.my_turn:
            self._dom.by_id("my-side").classList.toggle("to-move", new.my_turn is True)
            self._dom.by_id("their-side").classList.toggle("to-move", new.my_turn is False)
        if not old or old.character != new.character:
            self._faces.portray(self._dom.by_id("portrait"), new.character)
            self._faces.portray(self._dom.by_id("shown-portrait"), new.character)
        if new.play:
            self._play(old.play if old else None, new.play)
        elif not old or old.play:
            self.hand.clear()
            self._dom.by_id("pile-cards").replaceChildren()
        if new.showdown and (not old or old.showdown != new.showdown):
            self._showdown(new.showdown)
        if new.final and (not old or old.final != new.final):
            self._final(new.final, new.bar.opponent)
            if not old or not old.final:
                self._dom.by_id("final-sum").open = False
        if not old or old.sheet != new.sheet:
            self.sheet.draw(new.sheet)  # last, since its scrolling forces a layout

    def show_offered(self) -> None:
        """Shows the elements whose `data-needs` or `data-for` the session meets."""
        if self.model:
            self._root.dataset.look = self.model.look
            for part in (self._root, self.side):
                part.classList.toggle("over", bool(self.model.final))
                for element in part.querySelectorAll("[data-needs]"):
                    offered = self.model.offers.issuperset(element.dataset.needs.split())
                    element.classList.toggle("offered", offered)
                for element in part.querySelectorAll("[data-for]"):
                    offered = element.getAttribute("data-for") == self.model.look
                    element.classList.toggle("offered", offered)

    def animate_result(self, fresh: bool) -> None:
        """Turns on or off the CSS animations that count up and celebrate a new result."""
        self._dom.by_id("showdown").classList.toggle("fresh", fresh)

    def _elements(self, new: TableModel) -> None:
        for name, text in _changes(self._texts, new.texts):
            self._dom.by_id(name).textContent = text
        for name, shown in _changes(self._shown, new.shown):
            self._dom.show(name, shown)
        for name, enabled in _changes(self._enabled, new.enabled):
            self._dom.enable(name, enabled)

    def _play(self, old: Play | None, new: Play) -> None:
        by_id = self._dom.by_id
        if not old or old.opponent != new.opponent:
            self._faces.show(by_id("opponent-cards"), new.opponent.face_up, new.opponent.backs)
            by_id("opponent-cards").setAttribute("aria-label", new.opponent.heard)
        if not old or old.pile != new.pile:
            self._faces.show(by_id("pile-cards"), new.pile)
        if new.discards and (not old or old.discards != new.discards):
            lines = by_id("discards").querySelectorAll("dd")
            for line, ranks in zip(lines, new.discards, strict=True):
                line.textContent = ranks
        if not old or old.refused != new.refused:
            by_id("prompt").classList.toggle("refusal", new.refused)
        self.hand.draw(new.hand)

    def _showdown(self, model: Showdown) -> None:
        dom, faces = self._dom, self._faces
        rows = {"shown-theirs": model.theirs, "shown-mine": model.mine}
        for name, laid in rows.items():
            dom.show(name, laid)
            faces.spread(find(dom.by_id(name), ".spread"), laid.fans if laid else (), travels=True)
            if laid:
                fill(dom.by_id(name), name=laid.name, note=laid.note)
        widths = zip(*(laid.widths for laid in rows.values() if laid), strict=True)
        for name, both in zip(("--across", "--folded"), widths, strict=False):  # there may be none
            dom.by_id("hands-shown").style.setProperty(name, f"{max(both):.2f}")
        faces.portray(dom.by_id("reaction"), model.reaction.portrait)
        fill(dom.by_id("reaction"), saying=model.reaction.saying)
        verdict = fill(
            dom.by_id("verdict"), verdict=model.verdict, award=model.award, sum=model.sum
        )
        fill(verdict, games=model.games).classList.toggle("won", model.won)

    def _final(self, model: Final, opponent: str) -> None:
        dom = self._dom
        dom.by_id("final-rows").replaceChildren(*(score_row(dom, *row) for row in model.rows))
        final = fill(dom.by_id("final"), verdict=model.verdict, note=model.note, opponent=opponent)
        fill(final, my_total=model.totals[0], their_total=model.totals[1], remark=model.remark)
        fill(dom.by_id("final-theirs"), name=opponent)
        for name, total in zip(("final-mine", "final-theirs"), model.totals, strict=True):
            counter = find(fill(dom.by_id(name), total=total), ".counter")
            counter.dataset.counts = "\n".join(map(str, count_up(total)))
        self._faces.portray(dom.by_id("victor"), model.victor)
        final.classList.toggle("three-games", model.games > 1)
        final.classList.toggle("won", model.won)
        for cell in final.querySelectorAll(":is(thead, tfoot) tr > :not(:first-child)"):
            cell.colSpan = model.games
