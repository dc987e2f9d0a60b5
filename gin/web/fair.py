"""The fair deal: its check, and the ways to play a deal that is known."""

from time import time

from js import URL, document, location, navigator
from pyodide.ffi import JsException

from gin.coach.fairness import Finding, check_decks, check_fingerprint, daily_code
from gin.engine.errors import GinError
from gin.engine.record import Record
from gin.engine.rules import Rules, house_rules
from gin.engine.shuffle import check_code
from gin.profile import meta as metas
from gin.web import app, dialogs, dom, launch
from gin.web.actions import action
from gin.web.bot_session import SavedSession, saved_match
from gin.web.coaching import shown_fingerprint
from gin.web.storage import saves


def _subject() -> Record | None:
    """The match on the table or under review, or else the last one, if it has a deal code."""
    session = app.session
    record = session.record if session and session.mode in ("bot", "review") else saved_match()
    if record and not record.match.over:  # a review holds a copy, which knows of no later help
        record = launch.in_progress()
    return record if record and metas.deal_code(record.meta) else None


def _sealed(record: Record) -> bool:
    return not record.match.over and "known-deal" not in metas.help_used(record.meta)


def _render() -> None:
    record = _subject()
    for part in dom.by_id("fair").querySelectorAll(".needs-match"):
        part.hidden = record is None
    for name in ("fair-findings", "fair-other-findings"):
        dom.by_id(name).replaceChildren()
    dom.show("fair-shared", False)
    dom.fill(dom.by_id("fair"), today=daily_code(time()).removeprefix("daily-"))
    if record:
        code, sealed = metas.deal_code(record.meta), _sealed(record)
        shown = shown_fingerprint(record.meta)
        dom.fill(dom.by_id("fair-match"), print=shown, code="" if sealed else code)
        dom.show("fair-sealed", sealed)


@action("fair.open")
def _open(_: dom.Element) -> None:
    _render()
    dialogs.open_dialog("fair")
    dom.by_id("fair").scrollTop = 0


@action("fair.deals")
def _open_at_deals(_: dom.Element) -> None:
    _open(None)
    dom.by_id("fair-deals").scrollIntoView()
    dom.by_id("fair-daily").focus(preventScroll=True)


async def _unsealed() -> Record | None:
    """The match, once its code may be shown. Knowing it early is help, so the player is asked."""
    record = _subject()
    if not record or not _sealed(record):
        return record
    text = (
        "The code gives away every card still to come, so this match will be kept apart in "
        "your statistics. It is shown anyway when the match ends."
    )
    if not await dialogs.ask("Reveal the code now?", text, "Reveal it"):
        return None
    if (record := _subject()) and _sealed(record):
        if isinstance(app.session, SavedSession):
            app.session.note_help("known-deal")
        else:
            saves.save(record._replace(meta=metas.with_help(record.meta, "known-deal")))
    _render()
    return _subject()


def _report(name: str, findings: list[Finding]) -> None:
    lines = [dom.fill(dom.clone("finding"), text=finding.text) for finding in findings]
    for line, finding in zip(lines, findings, strict=True):
        line.classList.toggle("failed", not finding.passed)
    dom.by_id(name).replaceChildren(*lines)
    dom.by_id(name).scrollIntoView(block="nearest")


@action("fair.check")
async def _check(_: dom.Element) -> None:
    if record := await _unsealed():
        code, noted = metas.deal_code(record.meta), metas.text(record.meta, "fingerprint")
        findings = [check_fingerprint(code, noted)] if noted else []
        _report("fair-findings", [*findings, check_decks(code, record.match)])


@action("fair.other")
def _check_other(_: dom.Element) -> None:
    try:
        code = check_code(dom.by_id("fair-other-code").value)
        finding = check_fingerprint(code, dom.by_id("fair-other-print").value)
    except GinError as error:
        finding = Finding(False, f"That cannot be checked: {error}.")
    _report("fair-other-findings", [finding])


async def _play(rules: Rules, level: str, code: str, seat: int = 0) -> None:
    if await launch.may_replace():
        launch.new_match(rules, level, code, seat)


def _level(record: Record) -> str:
    return metas.level(record.meta) or launch.chosen()[1]


@action("fair.daily")
async def _daily(_: dom.Element) -> None:
    await _play(*launch.chosen(), daily_code(time()))


@action("fair.swap")
async def _swap(_: dom.Element) -> None:
    if record := _subject():
        meta = record.meta
        await _play(record.match.rules, _level(record), metas.deal_code(meta), 1 - metas.seat(meta))


@action("fair.own")
async def _own(_: dom.Element) -> None:
    field = dom.by_id("fair-own-code")
    if field.reportValidity():
        await _play(*launch.chosen(), check_code(field.value))


@action("fair.share")
async def _share(_: dom.Element) -> None:
    record = await _unsealed()
    if not record:
        return
    link = URL.new(location.pathname, location.href)
    link.searchParams.set("deal", metas.deal_code(record.meta))
    link.searchParams.set("rules", record.match.rules.preset)
    link.searchParams.set("level", _level(record))
    if metas.seat(record.meta):
        link.searchParams.set("seat", "1")
    dom.show("fair-shared")
    dom.show("fair-house", house_rules(record.match.rules))
    field = dom.by_id("fair-link")
    field.value = link.href
    field.focus()
    field.select()
    try:
        await navigator.clipboard.writeText(link.href)
        dom.set_text("fair-copied", "Copied. Paste it into a message.")
    except (JsException, AttributeError):  # refused, or missing outside https
        dom.set_text("fair-copied", "Copy this link into a message.")


# Enter in a field clicks its form's button, and that click is all that is wanted.
for form in document.querySelectorAll("#fair form"):
    dom.listen(form, "submit", lambda event: event.preventDefault())
