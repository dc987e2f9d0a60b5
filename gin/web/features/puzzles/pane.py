"""Draws the pane beside the table: the question, the cards seen so far, and then the answer."""

from itertools import starmap

from gin.coach.chapters import Chapter
from gin.engine.cards import label
from gin.text import phrase, tr
from gin.text.advice import aloud
from gin.text.cards import spoken
from gin.text.course import chapter_link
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
        self._heard = ""  # the cards seen so far, for a screen reader
        self._marks.dock(self._box)
        self._marks.dock(self._dom.by_id("puzzle-after"), table.dom.by_id("controls"))

    def make_room(self, wanted: bool) -> None:
        self._marks.make_room(wanted)

    def show(self, puzzle: ReadyPuzzle) -> None:
        hand, title, heard = puzzle.view.hand, puzzle.title, []
        terms = " · ".join(filter(None, (puzzle.terms, rules_name(puzzle.view.rules))))
        self._marks.write(self._box, title=title, terms=terms, question=model.question(hand))
        self._link(puzzle.chapter, tr("Read the rule"))
        rows = self._dom.by_id("puzzle-seen").children
        for row, cards, gone in zip(rows, model.seen_cards(hand), _GONE, strict=True):
            names = [tr(gone if each.gone else "{card}", card=spoken(each.card)) for each in cards]
            find(row, "dd").replaceChildren(*map(self._chip, cards, names))
            row.hidden = not cards
            heard += [f"{find(row, 'dt').textContent}: {'; '.join(names)}."] if cards else []
        self._set_answered(False)
        self._dom.show("puzzle-count", False)
        self._heard = " ".join([f"{title}.", *heard])
        if not puzzle.is_example:
            self._shell.notices.announce(self._heard)

    def _link(self, chapter: Chapter | None, text: str) -> None:
        link = self._dom.by_id("puzzle-chapter")
        link.hidden, link.value, link.textContent = not chapter, chapter or "", text

    def _chip(self, seen: SeenCard, name: str) -> Element:
        chip, text = self._dom.clone("puzzle-card"), label(seen.card)
        chip.textContent, chip.dataset.suit = text, text[-1]
        chip.classList.toggle("gone", seen.gone)
        chip.setAttribute("aria-label", name)
        return chip

    def reveal(self, puzzle: ReadyPuzzle, answer: PuzzleAnswer) -> None:
        outcome, verdict, best, why, after, onward, chapter, counted, marks, named = answer
        self._marks.write(self._box, verdict=verdict, best=best, why=why, after=after)
        self._box.dataset.outcome = outcome
        if chapter and not puzzle.chapter:
            self._link(chapter, chapter_link(chapter))
        self._dom.show("puzzle-count", counted)
        rows = starmap(self._count_row, enumerate(counted))
        self._dom.by_id("puzzle-count").replaceChildren(*rows)
        self._set_answered(True)
        for move, text, kind in marks:
            self._marks.mark_move(move, text, kind)
        self._marks.light(named)
        self._dom.set_text("puzzle-next", onward)
        self._dom.by_id("puzzle-next").focus()
        before = f"{self._heard} " if puzzle.is_example else ""
        self._shell.notices.announce(aloud(f"{before}{verdict}. {best} {why} {after}"))

    def _count_row(self, number: int, row: tuple[str, str, str]) -> Element:
        template = self._dom.clone("count-row") if number else self._dom.clone("count-head")
        return self._marks.write(template, name=row[0], one=row[1], other=row[2])

    def _set_answered(self, answered: bool) -> None:
        for name in ("puzzle-verdict", "puzzle-answer", "puzzle-after"):
            self._dom.show(name, answered)
        for name in ("puzzle-question", "puzzle-show"):
            self._dom.show(name, not answered)
        self._dom.by_id("puzzle-body").scrollTop = 0
