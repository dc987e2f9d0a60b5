"""Whether a deal's code may be shown."""

from gin.engine.record import Record
from gin.profile import meta as metas


def is_sealed(record: Record) -> bool:
    """Returns whether the deal code is still secret: the match is in play, and not a known deal."""
    return not record.match.over and "known-deal" not in metas.help_used(record.meta)
