"""Draws the pane beside the table: the question, the cards seen so far, and then the answer."""

from gin.engine.cards import label
from gin.text import phrase, tr
from gin.text.advice import aloud
from gin.text.cards import spoken
from gin.text.names import rules_name
from gin.web.browser.protocols import Element
from gin.web.features.puzzles import model
from gin.web.features.puzzles.model import PuzzleAnswer, ReadyPuzzle, SeenCard
from gin.web.shell.dom import find
from gin.web.table.card_table import CardTable
from gin.web.table.marks import Marks

_TAKEN, _THROWN = phrase("{card}, taken"), phrase("{card}, discarded again")
_GONE = (_TAKEN, _THROWN, _TAKEN, _THROWN, _TAKEN)  # for each row of `SeenCards`


class PuzzlePane:
    def __init__(self, table: CardTable) -> None:
        self._shell, self._dom, self._marks = table.shell, table.shell.dom, Marks(table)
        self._box = self._dom.by_id("puzzle")
        self._marks.dock(self._box)
        self._marks.dock(self._dom.by_id("puzzle-after"), table.dom.by_id("controls"))

    def make_room(self, wanted: bool) -> None:
        self._marks.make_room(wanted)

    def show(self, puzzle: ReadyPuzzle, title: str) -> None:
        hand, heard = puzzle.view.hand, []
        grade = tr(model.GRADE_NAMES[puzzle.grade]) if puzzle.grade else ""
        terms = " · ".join(filter(None, (grade, rules_name(puzzle.view.rules))))
        self._marks.write(self._box, title=title, terms=terms, question=model.question(hand))
        rows = self._dom.by_id("puzzle-seen").children
        for row, cards, gone in zip(rows, model.seen_cards(hand), _GONE, strict=True):
            names = [tr(gone if each.gone else "{card}", card=spoken(each.card)) for each in cards]
            find(row, "dd").replaceChildren(*map(self._chip, cards, names))
            row.hidden = not cards
            heard += [f"{find(row, 'dt').textContent}: {'; '.join(names)}."] if cards else []
        self._set_answered(False)
        self._shell.notices.announce(" ".join([f"{title}.", *heard]))

    def _chip(self, seen: SeenCard, name: str) -> Element:
        chip, text = self._dom.clone("puzzle-card"), label(seen.card)
        chip.textContent, chip.dataset.suit = text, text[-1]
        chip.classList.toggle("gone", seen.gone)
        chip.setAttribute("aria-label", name)
        return chip

    def reveal(self, answer: PuzzleAnswer) -> None:
        _, verdict, best, why, after, marks = answer
        self._marks.write(self._box, verdict=verdict, best=best, why=why, after=after)
        self._box.dataset.outcome = answer.outcome
        self._set_answered(True)
        for move, text, kind in marks:
            self._marks.mark_move(move, text, kind)
        self._dom.by_id("puzzle-next").focus()
        self._shell.notices.announce(aloud(f"{verdict}. {best} {why} {after}"))

    def _set_answered(self, answered: bool) -> None:
        for name in ("puzzle-verdict", "puzzle-answer", "puzzle-after"):
            self._dom.show(name, answered)
        for name in ("puzzle-question", "puzzle-show"):
            self._dom.show(name, not answered)
        self._dom.by_id("puzzle-body").scrollTop = 0
