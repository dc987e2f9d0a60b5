"""What the review says at each step."""

from typing import NamedTuple

from gin.coach.grades import Verdict
from gin.coach.review import DEAL
from gin.coach.story import shares
from gin.coach.walk import Walk
from gin.engine.view import View
from gin.text import phrase, tr, trn
from gin.text.advice import advice, signed
from gin.text.deeds import deed
from gin.text.hint import why


class Comment(NamedTuple):
    title: str
    text: str
    verdict: Verdict | None = None


def comment(walk: Walk, opponent: str) -> Comment:
    hand, index, verdict = walk.hand, walk.index, walk.verdict
    if index is None:
        return _at_the_end(walk) if walk.step else _at_the_deal(walk)
    mine, seated = walk.mover == walk.seat, walk.mover == walk.side
    sees_draw = (seated or walk.open_cards) and not walk.trying
    title = deed(hand, index, "" if mine else opponent, sees_draw)
    if not verdict:
        return Comment(title, tr("Working out the grade…") if mine or walk.open_cards else "")
    view = hand.view(index, hand.movers[index])
    if walk.trying or walk.attempt:
        return _on_trying(walk, view, title)
    if walk.answer_hidden:
        own = phrase("That gave up {points:.1f} points. Can you find the better move?")
        other = phrase("That gave up {points:.1f} points. Can you do better with their cards?")
        return Comment(title, tr(own if mine else other, points=verdict.loss), verdict)
    said = []
    if walk.explainable:
        said = [*([] if mine else [tr("You are in their seat.")]), *_why(walk, view, verdict)]
    elif walk.open_cards and verdict.loss:
        said = [_best(view, verdict)]
    if sees_draw and (luck := hand.luck[view.seat].get(index)) is not None:
        own = phrase("Luck of the draw: {points}.")
        other = phrase("Luck of the draw: {points} for them.")
        said.append(tr(own if mine else other, points=signed(luck)))
    return Comment(title, " ".join(said), verdict)


def _why(walk: Walk, view: View, verdict: Verdict) -> list[str]:
    """The best move and the hint's reason for it, addressed to whoever holds the cards."""
    if not walk.hint:
        return [tr("Working out why…")]
    if verdict.best[:2] != walk.hint.best[:2] and verdict.best.kind in ("knock", "big-gin"):
        return [tr("That won the match.")]  # which excuses a knock that the hint is against
    return [*([_best(view, verdict)] if verdict.loss else []), why(walk.hint)]


def _best(view: View, verdict: Verdict) -> str:
    return tr("Best: {move}.", move=advice(view.hand, verdict.best))


def _on_trying(walk: Walk, view: View, played: str) -> Comment:
    if not walk.attempt:
        own = phrase("{played}. Make your move on the table.")
        other = phrase("{played}. These are their cards: make a move on the table.")
        text = tr(own if walk.side == walk.seat else other, played=played)
        return Comment(tr("Find a better move"), text)
    move, verdict = walk.attempt
    if walk.trying:
        said = [tr("That gives up {points:.1f} points. Try another.", points=verdict.loss)]
    else:
        found = tr("You found it.") if verdict.grade == "best" else tr("That is nearly the best.")
        said = [found, *_why(walk, view, verdict)]
    return Comment(advice(view.hand, move), " ".join(said), verdict)


def _tally(walk: Walk) -> str:
    if not walk.hand.graded(walk.seat):
        return tr("Grading your moves…")
    verdicts = walk.hand.verdicts_of(walk.seat)
    count = [verdict.grade for verdict in verdicts].count
    if count("forced") == len(verdicts):
        return tr("You had nothing to decide.")
    counts = {
        "blunder": trn("one blunder", "{count} blunders", count("blunder")),
        "mistake": trn("one mistake", "{count} mistakes", count("mistake")),
        "inaccuracy": trn("one inaccuracy", "{count} inaccuracies", count("inaccuracy")),
    }
    if faults := ", ".join(text for grade, text in counts.items() if count(grade)):
        return tr("You made {faults}.", faults=faults)
    return tr("You made no mistakes.")


def _shares(walk: Walk) -> str:
    if not walk.is_open(walk.hand):
        return tr("Their cards stay hidden, as this hand was not played out.")
    if not (parts := shares([walk.hand], walk.seat)):
        return tr("Grading their moves…")
    text = phrase(
        "Your result of {result}: your choices {mine}, theirs {theirs}, the cards {cards}."
    )
    return tr(text, **{name: signed(points, 0) for name, points in parts._asdict().items()})


def _at_the_deal(walk: Walk) -> Comment:
    said = [_tally(walk), _shares(walk)]
    if (luck := walk.hand.luck[walk.seat].get(DEAL)) is not None:
        said.append(tr("Luck of your deal: {points}.", points=signed(luck)))
    return Comment(tr("Hand {number}: the deal", number=walk.number), " ".join(said))


def _at_the_end(walk: Walk) -> Comment:
    ended, stopped = phrase("Hand {number}: the result"), phrase("Hand {number}: where it stopped")
    title = tr(ended if walk.hand.hand.finished else stopped, number=walk.number)
    return Comment(title, f"{_tally(walk)} {_shares(walk)}")
