"""What the fair-deal dialog shows."""

from typing import NamedTuple

from gin.coach.fairness import Audit, audit
from gin.coach.fingerprint import fingerprint
from gin.engine.errors import GinError
from gin.engine.record import Record
from gin.profile import meta as metas
from gin.text import tr
from gin.text.errors import explain
from gin.text.fairness import worded
from gin.web.play.seal import is_sealed


class Seal(NamedTuple):
    """A deal's fingerprint, and its code once that is no secret."""

    title: str
    fingerprint: str
    code: str


class FindingLine(NamedTuple):
    passed: bool
    text: str


def seal_of(record: Record, on_table: bool) -> Seal:
    """Returns a match's seal, with the fingerprint that was noted at the deal if there is one."""
    code = metas.deal_code(record.meta)
    noted = metas.text(record.meta, "fingerprint")[:80] or fingerprint(code)
    away = tr("Your last match") if record.match.over else tr("Your unfinished match")
    return Seal(tr("This match") if on_table else away, noted, "" if is_sealed(record) else code)


def next_seal(linked: str, secret: str) -> Seal:
    """Returns the seal of the deal that Play would start: a link's, or else the secret one."""
    return Seal(tr("The next deal"), fingerprint(linked or secret), linked)


def check_match(record: Record) -> list[FindingLine]:
    noted = metas.text(record.meta, "fingerprint") or None
    return _lines(audit(metas.deal_code(record.meta), noted, record.match))


def check_typed(code: str, written: str, record: Record | None) -> list[FindingLine]:
    """Checks a typed code against a fingerprint. `record` helps to spot a miscopied code."""
    known = metas.deal_code(record.meta) if record else ""
    try:
        return _lines(audit(code, written, known=known))
    except GinError as error:
        return [FindingLine(False, tr("That cannot be checked: {why}.", why=explain(error)))]


def _lines(result: Audit) -> list[FindingLine]:
    return [FindingLine(finding.passed, worded(finding)) for finding in result.findings]
