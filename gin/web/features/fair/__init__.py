"""The Fair deal dialog, which checks that a deal was fixed in advance, and replays or shares it."""

from gin.bots import Level
from gin.engine.integers import Seat
from gin.engine.record import Record
from gin.engine.rules import Rules
from gin.engine.shuffle import check_code
from gin.profile import meta as metas
from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.fair import model
from gin.web.play.seal import is_sealed
from gin.web.shell.dom import fill
from gin.web.shell.link import link_to


class FairDialog:
    def __init__(self, app: App) -> None:
        self._app, self._dom, self._root = app, app.dom, app.dom.by_id("fair")
        self._launcher = app.launcher
        # Enter in a field clicks its form's button, and that click is all that is wanted.
        for form in self._root.querySelectorAll("form"):
            app.browser.listen(form, "submit", lambda event: event.preventDefault())
        app.actions.add(
            {
                "fair.open": self._open,
                "fair.last": self._show_last,
                "fair.check": self._check_match,
                "fair.other": self._check_typed,
                "fair.swap": self._swap_seats,
                "fair.own": self._play_own_code,
                "fair.share": self._share,
            }
        )

    def _subject(self) -> Record | None:
        """The match on the table or under review, or else the last one, if it has a deal code."""
        session, saved = self._app.sessions.current, self._app.saved
        record = session.record if session and "seal" in session.offers else saved.record()
        if record and not record.match.over:  # a review holds a copy, which knows of no later help
            record = saved.in_progress()
        return record if record and metas.deal_code(record.meta) else None

    async def _unsealed(self) -> Record | None:
        """Returns the match once its code may be shown. Seeing it early is help, so this asks."""
        record = self._subject()
        if not record or not is_sealed(record):
            return record
        text = tr(
            "The code gives away every card still to come, so this match will be marked as "
            "played with help. It is shown anyway when the match ends."
        )
        if not await self._app.dialogs.ask(tr("Reveal the code now?"), text, tr("Reveal it")):
            return None
        if (record := self._subject()) and is_sealed(record):
            self._app.saved.note_help("known-deal")
        self._draw()
        return self._subject()

    def _open(self, _: Element) -> None:
        """Over Home or the New match dialog it shows the next deal, and otherwise the match's."""
        app = self._app
        self._draw(upcoming=not app.sessions.current or app.dialogs.is_open("new-match"))
        app.dialogs.open("fair")
        self._root.scrollTop = 0

    def _show_last(self, _: Element) -> None:
        self._draw()
        self._dom.by_id("fair-check").focus()

    async def _check_match(self, _: Element) -> None:
        if record := await self._unsealed():
            self._report("fair-findings", model.check_match(record))

    def _check_typed(self, _: Element) -> None:
        code, shown = self._dom.by_id("fair-other-code"), self._dom.by_id("fair-other-print")
        lines = model.check_typed(code.value, shown.value, self._subject())
        self._report("fair-other-findings", lines)

    def _draw(self, upcoming: bool = False) -> None:
        dom, record, seal = self._dom, self._subject(), None
        if upcoming:
            seal = model.next_seal(self._launcher.link.deal, self._launcher.next_code)
        elif record:
            seal = model.seal_of(record, on_table=bool(self._app.sessions.current))
        for part in self._root.querySelectorAll(".needs-match"):
            part.hidden = upcoming or not record
        dom.by_id("fair-findings").replaceChildren()
        dom.by_id("fair-other-findings").replaceChildren()
        dom.show("fair-shared", False)
        dom.show("fair-match", seal)
        dom.show("fair-last", upcoming and record)
        if seal:
            fill(dom.by_id("fair-match"), title=seal.title, print=seal.fingerprint, code=seal.code)
            dom.show("fair-sealed", not seal.code)

    def _report(self, name: str, lines: list[model.FindingLine]) -> None:
        rows = [fill(self._dom.clone("finding"), text=line.text) for line in lines]
        for row, line in zip(rows, lines, strict=True):
            row.classList.toggle("failed", not line.passed)
        self._dom.by_id(name).replaceChildren(*rows)
        self._dom.by_id(name).scrollIntoView(block="nearest")

    # Choosing the deal

    async def _swap_seats(self, _: Element) -> None:
        if record := self._subject():
            code, seat = metas.deal_code(record.meta), metas.seat(record.meta)
            await self._play(record.match.rules, self._level(record), code, 1 - seat)

    async def _play_own_code(self, _: Element) -> None:
        field = self._dom.by_id("fair-own-code")
        if field.reportValidity():
            await self._play(*self._launcher.chosen, check_code(field.value), Seat(0))

    async def _share(self, _: Element) -> None:
        if not (record := await self._unsealed()):
            return
        browser, field = self._app.browser, self._dom.by_id("fair-link")
        link = self._launcher.address(browser.address.page, link_to(record, self._level(record)))
        self._dom.show("fair-shared")
        field.value = link
        field.focus()
        field.select()
        if await browser.copy(link):
            self._dom.set_text("fair-copied", tr("Copied. Paste it into a message."))
        else:
            self._dom.set_text("fair-copied", tr("Copy this link into a message."))

    async def _play(self, rules: Rules, level: Level, code: str, seat: Seat) -> None:
        if await self._launcher.may_replace():
            self._launcher.new_match(rules, level, code, seat)

    def _level(self, record: Record) -> Level:
        return metas.level(record.meta) or self._launcher.chosen[1]


def mount(app: App) -> None:
    FairDialog(app)
