"""What the fair-deal dialog shows."""

from typing import NamedTuple

from gin.coach.fairness import Audit, audit
from gin.engine.errors import GinError
from gin.engine.record import Record
from gin.profile import meta as metas
from gin.text import tr
from gin.text.errors import explain
from gin.text.fairness import worded
from gin.web.play.seal import Seal, of_match


class Shown(NamedTuple):
    seal: Seal | None
    about_match: bool  # so it can be checked, shared, and played from the other seat
    offers_last: bool


class Line(NamedTuple):
    passed: bool
    text: str


def present(record: Record | None, on_table: bool, upcoming: Seal | None) -> Shown:
    """About the upcoming deal if that was asked for, or else about the match."""
    seal = upcoming or (of_match(record, on_table) if record else None)
    return Shown(seal, bool(record and not upcoming), bool(record and upcoming))


def check_match(record: Record) -> list[Line]:
    noted = metas.text(record.meta, "fingerprint") or None
    return _lines(audit(metas.deal_code(record.meta), noted, record.match))


def check_typed(code: str, fingerprint: str, record: Record | None) -> list[Line]:
    """The player may have been copying the code of this record."""
    try:
        return _lines(
            audit(code, fingerprint, known=metas.deal_code(record.meta) if record else "")
        )
    except GinError as error:
        return [Line(False, tr("That cannot be checked: {why}.", why=explain(error)))]


def _lines(result: Audit) -> list[Line]:
    return [Line(finding.passed, worded(finding)) for finding in result.findings]
