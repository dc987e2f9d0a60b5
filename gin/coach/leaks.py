"""Sorts a loss into the kind of mistake that a player would call it. See docs/getting-better.md."""

from gin.bots.master.evaluation import Beliefs, Evaluation
from gin.bots.shapes import near
from gin.coach import counts
from gin.engine.cards import each
from gin.engine.melds import least_deadwood
from gin.engine.moves import Move
from gin.engine.view import HandView, View
from gin.profile.grades import Kind

# Roughly what each is worth, in points. They only decide which fault of a discard is the largest.
_DEADWOOD, _NEW_MELD, _OUT = 0.3, 30, 0.5
# Any low card is likely to be wanted, so that counts for little until their takes point to it.
_WANTED, _SEEN_WANTED = 2.5, 8


def kind_of(view: View, move: Move, evaluation: Evaluation) -> Kind:
    """The kind of mistake, for a move that loses points against the evaluation's best."""
    best = evaluation.best
    if view.hand.table.phase != "discard":
        return "loose-take" if move.kind == "take" else "missed-take"
    if move.kind == best.kind == "discard":
        return _of_discard(view.hand, evaluation.beliefs, move, best)
    if "discard" in (move.kind, best.kind):
        return "late-knock" if move.kind == "discard" else "early-knock"
    if move.kind != best.kind:  # gin for big gin, or the reverse: the wrong way to go out
        return "early-knock"
    shown, least = (counts.shown_deadwood(view.hand, knock) for knock in (move, best))
    return "high-cards" if shown > least else "feeding"  # or else it invited layoffs


def _of_discard(hand: HandView, beliefs: Beliefs, move: Move, best: Move) -> Kind:
    kept, better = (counts.kept_by(hand, each_move) for each_move in (move, best))
    if counts.loose(kept).bit_count() > counts.loose(better).bit_count():
        return "breaking-outs"  # it broke up a meld, whatever that did to the deadwood
    promise, more_promise = (
        _NEW_MELD * sum(beliefs.drawn[card] for card in each(counts.making_melds(ten, hand.unseen)))
        + _OUT * counts.outs(ten, hand.unseen).bit_count()
        for ten in (kept, better)
    )
    danger = _SEEN_WANTED if near(move.card) & hand.theirs else _WANTED
    faults: dict[Kind, float] = {
        "breaking-outs": more_promise - promise,
        "high-cards": _DEADWOOD * (least_deadwood(kept) - least_deadwood(better)),
        "feeding": danger * (beliefs.wanted[move.card] - beliefs.wanted[best.card]),
    }
    return max(faults, key=faults.__getitem__)
