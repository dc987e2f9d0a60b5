"""Which hands of a match may be reviewed."""

from gin.engine.record import Record
from gin.profile import meta as metas


def reviewable(record: Record) -> int:
    """Returns how many hands may be reviewed. Grades of the hand in play would be hints."""
    match = record.match
    if not match.hands or match.hand.finished:
        return len(match.hands)
    with_last = match.hand.moves and (match.over or metas.help_used(record.meta))
    return len(match.hands) - (not with_last)
