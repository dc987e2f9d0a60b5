"""The review in words: each move in the past tense, its grade, and the comment at each step."""

from typing import NamedTuple

from gin.coach.grades import Verdict
from gin.coach.review import DEAL, HandReview
from gin.coach.story import shares
from gin.coach.walk import Walk
from gin.engine.cards import UNKNOWN, label
from gin.engine.moves import MoveKind
from gin.engine.view import View
from gin.text import phrase, tr, trn
from gin.text.advice import advice, signed
from gin.text.hint import why

SIGNS = {"best": "★", "good": "✓", "inaccuracy": "?!", "mistake": "?", "blunder": "??"}
_GRADES = {
    "forced": phrase("Forced"),
    "best": phrase("Best"),
    "good": phrase("Good"),
    "inaccuracy": phrase("Inaccuracy"),
    "mistake": phrase("Mistake"),
    "blunder": phrase("Blunder"),
}


class _PastTense(NamedTuple):
    mine: str
    theirs: str
    brief: str  # beside the player's name, in a list


_UNSEEN_DRAW = _PastTense(
    phrase("You drew from the stock"), phrase("{name} drew from the stock"), phrase("drew")
)
_MOVES: dict[MoveKind, _PastTense] = {
    "draw": _PastTense(
        phrase("You drew the {card}"), phrase("{name} drew the {card}"), phrase("drew {card}")
    ),
    "take": _PastTense(
        phrase("You took the {card}"), phrase("{name} took the {card}"), phrase("took {card}")
    ),
    "pass": _PastTense(
        phrase("You passed the {card}"), phrase("{name} passed the {card}"), phrase("passed {card}")
    ),
    "discard": _PastTense(
        phrase("You discarded the {card}"),
        phrase("{name} discarded the {card}"),
        phrase("discarded {card}"),
    ),
    "knock": _PastTense(
        phrase("You knocked, discarding the {card}"),
        phrase("{name} knocked, discarding the {card}"),
        phrase("knocked, {card}"),
    ),
    "big-gin": _PastTense(
        phrase("You made big gin"), phrase("{name} made big gin"), phrase("made big gin")
    ),
}


def _past_tense(hand: HandReview, index: int, sees_draw: bool) -> tuple[_PastTense, str]:
    kind, card = hand.hand.moves[index].kind, hand.card_of(index)
    if kind == "draw" and not sees_draw:
        return _UNSEEN_DRAW, ""
    return _MOVES[kind], "" if card == UNKNOWN else label(card)


def move_played(hand: HandReview, index: int, name: str, sees_draw: bool) -> str:
    """A move in the past tense. `name` is the opponent's if the move was theirs, or else empty."""
    words, card = _past_tense(hand, index, sees_draw)
    return tr(words.theirs if name else words.mine, name=name, card=card)


def brief_move(hand: HandReview, index: int, sees_draw: bool) -> str:
    """A move as the list of moves has it, such as `took 7♥`."""
    words, card = _past_tense(hand, index, sees_draw)
    return tr(words.brief, card=card)


def grade_name(grade: str) -> str:
    return tr(_GRADES[grade])


def badge(verdict: Verdict) -> str:
    """A grade with the points lost, such as `Mistake −4.2`."""
    name = grade_name(verdict.grade)
    return name if verdict.grade in ("best", "forced") else f"{name} {signed(-verdict.loss)}"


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
    title = move_played(hand, index, "" if mine else opponent, sees_draw)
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
