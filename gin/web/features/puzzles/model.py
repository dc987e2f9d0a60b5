"""What a puzzle's pane and the dialog say."""

from typing import NamedTuple

from gin.bots.master.evaluation import Evaluation
from gin.coach.chapters import Chapter, taught_by
from gin.coach.course import discard_points
from gin.coach.hint import hint_from
from gin.coach.leaks import kind_of
from gin.coach.puzzle_set import Grade
from gin.coach.puzzles import is_right
from gin.engine.cards import UNKNOWN, Card, Cards, label
from gin.engine.moves import Move
from gin.engine.record import Record
from gin.engine.view import HandView, View
from gin.profile.daily import DAY_SECONDS, midnight
from gin.profile.grades import Kind
from gin.profile.puzzles import Tries
from gin.text import phrase, tr, trn
from gin.text.advice import advice, signed
from gin.text.hint import why_not
from gin.text.principles import principle_name

GRADE_NAMES: dict[Grade, str] = {
    "easy": phrase("Easy"),
    "medium": phrase("Medium"),
    "hard": phrase("Hard"),
}


class ReadyPuzzle(NamedTuple):
    """A puzzle that is ready to be played."""

    name: str  # in the stored progress
    record: Record  # up to the decision
    view: View
    evaluation: Evaluation
    title: str = ""
    terms: str = ""  # under the title, such as the difficulty
    kind: Kind | None = None
    trap: Move | None = None  # the wrong move that it is about, if its kind does not tell
    played: Move | None = None  # if it is a mistake of the player's own
    chapter: Chapter | None = None  # if it is in the course
    is_example: bool = False  # its answer is shown at once

    def is_right(self, move: Move) -> bool:
        return is_right(self.view, self.evaluation, move)

    def rival(self, tried: Move | None) -> Move:
        """The move to compare the best with: the one that was tried, or else the trap."""
        if tried and not self.is_right(tried):
            return tried
        wrong = [each.move for each in self.evaluation.options if not self.is_right(each.move)]
        of_kind = (m for m in wrong if kind_of(self.view, m, self.evaluation) == self.kind)
        return self.trap or next(of_kind, wrong[0])


class SeenCard(NamedTuple):
    card: Card
    gone: bool  # from the pile, or from the hand that took it


class SeenCards(NamedTuple):
    """The cards that both players have seen, each list in the order of play."""

    theirs: list[SeenCard]
    they_took: list[SeenCard]
    mine: list[SeenCard]
    i_took: list[SeenCard]
    upcard: list[SeenCard]


class PuzzleAnswer(NamedTuple):
    outcome: str  # right, wrong or shown
    verdict: str
    best: str
    why: str
    after: str
    onward: str  # the label of the button that goes on
    chapter: Chapter | None  # that teaches the reason
    counted: list[tuple[str, str, str]]
    marks: list[tuple[Move, str, str]]  # each with its badge's text and kind
    named: Cards  # by the reason


def seen_cards(hand: HandView) -> SeenCards:
    upcard = hand.table.upcard
    found = SeenCards([], [], [], [], [] if upcard == UNKNOWN else [SeenCard(upcard, False)])
    top = found.upcard
    for seat, kind, card in hand.events():
        taken = found.i_took if seat == hand.seat else found.they_took
        if kind == "take":
            top[-1] = SeenCard(card, True)
            taken.append(SeenCard(card, False))
        elif kind == "discard":
            top = found.mine if seat == hand.seat else found.theirs
            top.append(SeenCard(card, False))
            taken[:] = [SeenCard(each, gone or each == card) for each, gone in taken]
    return found


def question(hand: HandView) -> str:
    table = hand.table
    if table.phase == "offer":
        return tr("Take the {card}, or pass?", card=label(table.pile[-1]))
    if table.phase == "draw":
        return tr("Take the {card}, or draw?", card=label(table.pile[-1]))
    if any(move.kind != "discard" for move in hand.legal_moves()):
        return tr("Knock, or play on?")
    return tr("Which card should go?")


def answer(puzzle: ReadyPuzzle, move: Move | None, remark: str, onward: str) -> PuzzleAnswer:
    """The verdict on a move and the reason. `move` is None after "Show answer"."""
    view, wrong = puzzle.view, move if move and not puzzle.is_right(move) else None
    hint = hint_from(view, puzzle.evaluation, rival := puzzle.rival(move))
    marks = [(each, "★", "best") for each in hint.losses if puzzle.is_right(each)]
    if wrong:
        outcome, verdict = "wrong", tr("Not the best")
        marks.append((wrong, signed(-hint.loss, int(hint.loss < 10)), "blunder"))
    elif move and move[:2] != hint.best[:2]:
        outcome, verdict = "right", tr("Just as good")
    elif move:
        outcome, verdict = "right", tr("Correct")
    else:
        outcome, verdict = "shown", tr("Example") if puzzle.is_example else tr("Not solved")
    if puzzle.played:
        played = tr("Your move in the match: {move}.", move=advice(view.hand, puzzle.played))
        remark = f"{played} {remark}".strip()
    best = tr("Best: {move}.", move=advice(view.hand, hint.best))
    chapter = puzzle.chapter or hint.principle
    counted = counted_out(view, hint.best, rival, puzzle.chapter) if puzzle.chapter else []
    why = why_not(hint).strip()
    return PuzzleAnswer(
        outcome, verdict, best, why, remark, onward, chapter, counted, marks, hint.explanation.named
    )


def counted_out(
    view: View, best: Move, rival: Move, chapter: Chapter
) -> list[tuple[str, str, str]]:
    """The course's count of two discards, as a table's rows. Empty for any other choice."""
    if not best.kind == rival.kind == "discard" or "high-cards" not in taught_by(chapter):
        return []
    one, other = (discard_points(view, move.card, chapter) for move in (best, rival))
    rows = [(principle_name(p), one[p], other[p]) for p in one if one[p] or other[p]]
    rows.append((tr("Total"), sum(one.values()), sum(other.values())))
    head = tr("Score as a discard"), label(best.card), label(rival.card)
    return [head, *((name, signed(mine, 0), signed(its, 0)) for name, mine, its in rows)]


def days_until(day: str, today: str) -> int:
    return (midnight(day) - midnight(today)) // DAY_SECONDS


def comes_back(tries: Tries, today: str) -> str:
    if not tries.back_on:
        return ""
    days = days_until(tries.back_on, today)
    return trn("This puzzle returns in {count} day.", "This puzzle returns in {count} days.", days)


def daily_note(grade: Grade, tries: Tries, today: str) -> str:
    if tries.solved:
        return tr("Solved")
    return comes_back(tries, today) if not tries.is_open(today) else tr(GRADE_NAMES[grade])


def own_note(ready: bool, tries: list[Tries], today: str) -> str:
    """The note under "Your own mistakes". `tries` has the progress on each of them."""
    if ready:
        return tr("Try again what you got wrong in your matches.")
    if coming := [each.back_on for each in tries if each.back_on > today]:
        days = days_until(min(coming), today)
        return trn("The next returns in {count} day.", "The next returns in {count} days.", days)
    return tr("None for now. Finish a match to find some.")
