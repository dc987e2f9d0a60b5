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


class FairView(NamedTuple):
    seal: Seal | None
    about_match: bool  # so it can be checked, shared, and played from the other seat
    offers_last: bool


class FindingLine(NamedTuple):
    passed: bool
    text: str


def present(record: Record | None, on_table: bool, upcoming: Seal | None) -> FairView:
    """Works out what is shown: the `upcoming` deal if there is one, or else the match's."""
    seal = upcoming or (of_match(record, on_table) if record else None)
    return FairView(seal, bool(record and not upcoming), bool(record and upcoming))


def check_match(record: Record) -> list[FindingLine]:
    noted = metas.text(record.meta, "fingerprint") or None
    return _lines(audit(metas.deal_code(record.meta), noted, record.match))


def check_typed(code: str, fingerprint: str, record: Record | None) -> list[FindingLine]:
    """Checks a typed code against a fingerprint. `record` helps to spot a miscopied code."""
    try:
        return _lines(
            audit(code, fingerprint, known=metas.deal_code(record.meta) if record else "")
        )
    except GinError as error:
        return [FindingLine(False, tr("That cannot be checked: {why}.", why=explain(error)))]


def _lines(result: Audit) -> list[FindingLine]:
    return [FindingLine(finding.passed, worded(finding)) for finding in result.findings]
