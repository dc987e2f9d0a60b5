"""A deal's seal: its fingerprint, and its code once that is no longer secret."""

from typing import NamedTuple

from gin.coach.fingerprint import fingerprint
from gin.engine.record import Record
from gin.profile import meta as metas
from gin.text import tr


class Seal(NamedTuple):
    title: str
    fingerprint: str
    code: str  # empty while it is sealed


def shown_fingerprint(meta: metas.Meta) -> str:
    """Returns the fingerprint that was noted at the deal, or else that of the deal code."""
    return metas.text(meta, "fingerprint")[:80] or fingerprint(metas.deal_code(meta))


def is_sealed(record: Record) -> bool:
    """Returns whether the deal code is still secret: the match is in play, and not a known deal."""
    return not record.match.over and "known-deal" not in metas.help_used(record.meta)


def of_match(record: Record, on_table: bool) -> Seal:
    away = tr("Your last match") if record.match.over else tr("Your unfinished match")
    code = "" if is_sealed(record) else metas.deal_code(record.meta)
    return Seal(tr("This match") if on_table else away, shown_fingerprint(record.meta), code)


def of_next_deal(linked: str, secret: str) -> Seal:
    """Returns the seal of the deal that Play would start: a link's, or else the secret one."""
    return Seal(tr("The next deal"), fingerprint(linked or secret), linked)
