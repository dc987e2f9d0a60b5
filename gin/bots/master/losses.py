"""Chooses the coach's move from what each move is worth, and finds what the others lose.

A loss is in points of this hand, which a player can check. The score overrules that only where
it matters: a move that clearly hurts the match is never advised, and is charged for the hurt.
"""

from typing import NamedTuple

from gin.bots.master.memory import POINT
from gin.engine.melds import least_deadwood
from gin.engine.moves import Move
from gin.engine.view import HandView

LEEWAY = POINT  # the most of the match's worth that is given up for the sake of points
# Fitted to paired rollouts (tools.training.calibration, seed "fit"); new weights need a new fit.
# The best move is best partly by the network's own error, so it overstates what the others lose.
TRUST, TRUST_IN_DRAWS = 0.95, 0.85
_ENDS, _DRAWS = ("knock", "big-gin"), ("draw", "take", "pass")


class Worth(NamedTuple):
    """What a move is worth, in units of which POINT make one point."""

    points: int  # expected from this hand
    match: int  # in typical points

    def capped(self, other: "Worth", gap: int) -> "Worth":
        """This worth, lowered if need be to `gap` below the other."""
        return Worth(min(self.points, other.points - gap), min(self.match, other.match - gap))


def below_gin(hand: HandView, rated: dict[Move, Worth]) -> dict[Move, Worth]:
    """Caps the worth of every other move below that of gin, which master never declines."""
    gins = {
        move: worth
        for move, worth in rated.items()
        if move.kind != "discard" and not least_deadwood(hand.table.held_after(move, hand.cards))
    }
    if not gins:
        return rated
    best = max(gins.values())
    return {move: worth.capped(best, POINT) for move, worth in rated.items()} | gins


def _loss(best: Worth, other: Worth) -> int:
    points, match = best.points - other.points, best.match - other.match
    return match if points < 0 or match > 2 * points + LEEWAY else points


def weigh_losses(rated: dict[Move, Worth]) -> dict[Move, int]:
    """What each move loses against the best: the best first, then by rising loss."""
    floor = max(worth.match for worth in rated.values()) - LEEWAY
    best = max(worth for worth in rated.values() if worth.match >= floor)
    order = sorted(rated, key=lambda move: (rated[move] != best, _loss(best, rated[move])))
    return {move: _loss(best, rated[move]) for move in order}


def calibrated(rated: dict[Move, Worth], last_turn: bool) -> dict[Move, tuple[float, float]]:
    """Each move's points and loss as the coach gives them: the best first, then by rising loss."""
    losses = weigh_losses(rated)
    best = next(iter(losses))
    found = {}
    for move, loss in losses.items():
        trust = TRUST_IN_DRAWS if move.kind in _DRAWS else TRUST
        if last_turn or (move.kind in _ENDS and best.kind in _ENDS):
            trust = 1
        level = rated[best].points
        found[move] = level - trust * (level - rated[move].points), trust * loss
    return dict(sorted(found.items(), key=lambda item: item[1][1]))
