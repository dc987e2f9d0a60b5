"""Draws the ranked moves and the map of the cards, for the hint and the analysis board."""

from collections.abc import Callable

from gin.bots.master.evaluation import Evaluation
from gin.coach.hint import Hint, hint_from
from gin.coach.whereabouts import Whereabouts, whereabouts
from gin.engine.moves import Move, parse_move
from gin.engine.view import View
from gin.text.advice import aloud
from gin.web.browser.protocols import Element
from gin.web.shell.dom import Dom, fill
from gin.web.shell.shell import Shell
from gin.web.table import ranking_model as model
from gin.web.table.marks import Marks


class Ranking:
    """A button for every move, which compares it with the best one."""

    def __init__(
        self, shell: Shell, marks: Marks, place: Element, template: str, tell: Callable[[Hint], str]
    ) -> None:
        """The `template`'s action runs `ask`. `tell` shows a comparison, and returns its text."""
        self._shell, self._marks, self._place, self._tell = shell, marks, place, tell
        self._position: tuple[View, Evaluation] | None = None
        self._template = template

    def show(self, view: View, evaluation: Evaluation, about: Move | None = None) -> Hint:
        """Lists the moves, and compares the best with `about`, or else with a tempting one."""
        self._position = view, evaluation
        others = [option.move for option in evaluation.options[1:]]
        asked = next((move for move in others if about and move[:2] == about[:2]), None)
        hint = hint_from(view, evaluation, asked)
        self._place.replaceChildren(*map(self._button, model.choices(hint)))
        self._compare(hint)
        return hint

    def _button(self, choice: model.Choice) -> Element:
        button = self._shell.dom.clone(self._template)
        button.value, button.dataset.grade = str(choice.move), choice.grade
        return self._marks.write(button, move=choice.name, loss=choice.loss)

    def ask(self, button: Element) -> None:
        if self._position:
            (view, evaluation), move = self._position, parse_move(button.value)
            hint = hint_from(view, evaluation, None if move == evaluation.best else move)
            self._shell.notices.announce(aloud(self._compare(hint, move)))

    def _compare(self, hint: Hint, pressed: Move | None = None) -> str:
        name = str(pressed or hint.against or hint.best)
        for button in self._place.children:
            chosen = button.value == name
            button.setAttribute("aria-pressed", "true" if chosen else "false")
            button.toggleAttribute("data-autofocus", chosen)
        return self._tell(hint)


class CardMap:
    """Where each card is, or is likely to be."""

    def __init__(self, dom: Dom, place: Element) -> None:
        self._dom, self._place = dom, place
        self._cells: list[Element] = []
        self._drawn: list[model.MapCell | None] = [None] * 52

    def draw(self, hint: Hint) -> Whereabouts:
        if not self._cells:
            self._place.append(self._dom.clone("map"))
            self._cells = [self._dom.clone("map-cell") for _ in self._drawn]
            for suit, line in enumerate(self._place.querySelectorAll("tbody tr")):
                line.append(*self._cells[13 * suit : 13 * suit + 13])
        found = whereabouts(hint.hand, hint.beliefs)
        cells = model.cells(found)
        for element, cell, drawn in zip(self._cells, cells, self._drawn, strict=True):
            if cell != drawn:
                fill(element, seen=cell.seen, heard=cell.heard).dataset.where = cell.where
                element.style.setProperty("--chance", f"{cell.chance:.2f}")
        self._drawn = list(cells)
        return found
