"""What the review says at each step."""

from typing import NamedTuple

from gin.coach.grades import FAULTS, Verdict, accuracy
from gin.coach.reasons import reasons
from gin.coach.review import DEAL, HandReview
from gin.coach.walk import Walk
from gin.coach.wording import advice, counted, signed
from gin.engine.cards import label
from gin.engine.moves import Move
from gin.engine.view import View

SIGNS = {"best": "★", "good": "✓", "inaccuracy": "?!", "mistake": "?", "blunder": "??"}
_PLURALS = {"inaccuracy": "inaccuracies", "mistake": "mistakes", "blunder": "blunders"}


class Comment(NamedTuple):
    title: str
    text: str
    verdict: Verdict | None = None


def badge(verdict: Verdict) -> str:
    name = verdict.grade.title()
    return name if verdict.grade in ("best", "forced") else f"{name} {signed(-verdict.loss)}"


def deed(hand: HandReview, index: int, sees_draw: bool) -> tuple[str, str]:
    """A move in the past tense: the verb, and the card if it can be named."""
    move, before = hand.hand.moves[index], hand.positions[index]
    if move.kind == "draw":
        return "drew", label(before.deck[52 - before.table.stock]) if sees_draw else ""
    if move.kind in ("take", "pass"):
        return "took" if move.kind == "take" else "passed", label(before.table.pile[-1])
    if move.kind == "big-gin":
        return "made big gin", ""
    return "discarded" if move.kind == "discard" else "knocked, discarding", label(move.card)


def split(hands: list[HandReview], seat: int) -> tuple[int, int, int] | None:
    """The result, luck and skill of finished hands, in whole points that add up."""
    lucks = [hand.net_luck(seat) for hand in hands]
    if not hands or None in lucks:
        return None
    result = sum(hand.result(seat) for hand in hands)
    luck = sum(round(each or 0) for each in lucks)
    return result, luck, result - luck


def comment(walk: Walk, opponent: str) -> Comment:
    hand, index = walk.hand, walk.index
    if index is None:
        return _at_the_end(walk) if walk.step else _at_the_deal(walk)
    mine = hand.movers[index] == walk.seat
    verb, card = deed(hand, index, mine or walk.open_cards)
    what = f" the {card}" if card else " from the stock" * (verb == "drew")
    title, verdict = f"{'You' if mine else opponent} {verb}{what}", hand.verdicts.get(index)
    if not mine and not walk.open_cards:
        hidden = "Show their cards to see why." if verdict else ""
        return Comment(title, hidden if verdict and verdict.grade in FAULTS else "", verdict)
    if not verdict:
        return Comment(title, "Working out the grade…")
    view = hand.view(index, hand.movers[index])
    if mine and (walk.trying or walk.attempt):
        return _on_trying(walk, view, verdict.best)
    if walk.answer_hidden:
        text = f"That gave up {verdict.loss:.1f} points. Can you find the better move?"
        return Comment(title, text, verdict)
    return Comment(title, _explained(hand, index, view, verdict, mine), verdict)


def _explained(hand: HandReview, index: int, view: View, verdict: Verdict, mine: bool) -> str:
    said = [] if verdict.grade in ("best", "forced") else [_best_was(view, verdict.best)]
    move = verdict.best if said else hand.hand.moves[index]
    luck = hand.luck[view.seat].get(index)
    if mine:  # the reasons speak to the holder of the cards
        said += reasons(view, move)[: 1 if said and luck is not None else 2]
    if luck is not None:
        said.append(f"Luck of the draw: {signed(luck)}{'' if mine else ' for them'}.")
    return " ".join(said)


def _best_was(view: View, best: Move) -> str:
    words = advice(view.hand, best)
    return f"Best: {words[0].lower()}{words[1:]}."


def _on_trying(walk: Walk, view: View, best: Move) -> Comment:
    if not walk.attempt:
        return Comment("Find a better move", "Make your move on the table.")
    move, verdict = walk.attempt
    title = advice(view.hand, move)
    if walk.trying:
        return Comment(title, f"That gives up {verdict.loss:.1f} points. Try another.", verdict)
    if verdict.grade == "best":
        return Comment(title, " ".join(["You found it.", *reasons(view, move)]), verdict)
    return Comment(title, " ".join([_best_was(view, best), *reasons(view, best)]), verdict)


def _tally(walk: Walk) -> str:
    if not walk.hand.graded(walk.seat):
        return "Grading your moves…"
    verdicts = walk.hand.verdicts_of(walk.seat)
    percent, grades = accuracy(verdicts), [verdict.grade for verdict in verdicts]
    if percent is None:
        return "You had nothing to decide."
    faults = [
        f"{counted(count)} {grade if count == 1 else _PLURALS[grade]}"
        for grade in reversed(FAULTS)
        if (count := grades.count(grade))
    ]
    return f"Accuracy {percent:.0f}%: {', '.join(faults) or 'no mistakes'}."


def _shares(walk: Walk) -> str:
    if not walk.is_open(walk.hand):
        return "Their cards stay hidden, as this hand was not played out."
    if not (parts := split([walk.hand], walk.seat)):
        return "Weighing the luck…"
    result, luck, skill = (signed(points, 0) for points in parts)
    return f"Your result of {result} is {luck} luck and {skill} skill."


def _at_the_deal(walk: Walk) -> Comment:
    luck = walk.hand.luck[walk.seat].get(DEAL)
    dealt = "" if luck is None else f" Luck of your deal: {signed(luck)}."
    return Comment(f"Hand {walk.number}: the deal", f"{_tally(walk)} {_shares(walk)}{dealt}")


def _at_the_end(walk: Walk) -> Comment:
    ending = "the result" if walk.hand.hand.finished else "where it stopped"
    return Comment(f"Hand {walk.number}: {ending}", f"{_tally(walk)} {_shares(walk)}")
