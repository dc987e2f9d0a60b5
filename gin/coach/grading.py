"""Sums up the verdicts on a match's moves as the grades that are stored with it."""

from gin.coach.grades import FAULTS
from gin.coach.rating import charge
from gin.coach.review import HandReview
from gin.engine.seats import Seat
from gin.profile import meta as metas
from gin.profile.daily import is_practice
from gin.profile.grades import Effort, Grades, Kind, Mistake

_EXAMPLES = 3  # of each kind


def is_rated(meta: metas.Meta) -> bool:
    """Whether a match counts towards the player's rating and leaks. See docs/getting-better.md."""
    excluded = {"imported", "known-deal"}.intersection(metas.help_used(meta)) or is_practice(meta)
    return not excluded and metas.helped_moves(meta) is not None


def grades_of(hands: list[HandReview], seat: Seat, meta: metas.Meta) -> Grades:
    """Grades the seat's moves that have verdicts, except those that were forced or helped."""
    helped = (seat == metas.seat(meta) and metas.helped_moves(meta)) or set()
    efforts, leaks, faults = [], dict[Kind, float](), dict[Kind, list[Mistake]]()
    for number, hand in enumerate(hands, 1):
        charges = []
        for index in hand.moves(seat):
            verdict = hand.verdicts.get(index)
            if not verdict or verdict.grade == "forced" or (number, index + 1) in helped:
                continue
            charges.append(charge(verdict.loss, hand.hand.table.multiplier))
            if kind := verdict.kind:
                leaks[kind] = round(leaks.get(kind, 0) + verdict.loss, 1)
                if verdict.grade in FAULTS:
                    mistake = Mistake(number, index + 1, verdict.loss, kind)
                    faults.setdefault(kind, []).append(mistake)
        if charges:
            efforts.append(Effort(len(charges), round(sum(charges), 1)))
    worst = (sorted(found, key=lambda each: -each.loss)[:_EXAMPLES] for found in faults.values())
    return Grades(is_rated(meta), efforts, leaks, sorted(m for found in worst for m in found))
