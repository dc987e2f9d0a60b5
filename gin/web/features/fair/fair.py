"""Shows a deal's fingerprint and code, and checks the cards against them."""

from gin.engine.record import Record
from gin.profile import meta as metas
from gin.text import tr
from gin.web.app import App
from gin.web.features.fair import model
from gin.web.play.seal import is_sealed
from gin.web.shell.dom import fill


class FairDialog:
    def __init__(self, app: App) -> None:
        self._app, self._dom, self._root = app, app.dom, app.dom.by_id("fair")
        # Enter in a field clicks its form's button, and that click is all that is wanted.
        for form in self._root.querySelectorAll("form"):
            app.browser.listen(form, "submit", lambda event: event.preventDefault())

    def subject(self) -> Record | None:
        """The match on the table or under review, or else the last one, if it has a deal code."""
        session, saved = self._app.sessions.current, self._app.saved
        record = session.record if session and "seal" in session.offers else saved.record()
        if record and not record.match.over:  # a review holds a copy, which knows of no later help
            record = saved.in_progress()
        return record if record and metas.deal_code(record.meta) else None

    async def unsealed(self) -> Record | None:
        """Returns the match once its code may be shown. Seeing it early is help, so this asks."""
        record = self.subject()
        if not record or not is_sealed(record):
            return record
        text = tr(
            "The code gives away every card still to come, so this match will be marked as "
            "played with help. It is shown anyway when the match ends."
        )
        if not await self._app.dialogs.ask(tr("Reveal the code now?"), text, tr("Reveal it")):
            return None
        if (record := self.subject()) and is_sealed(record):
            self._app.saved.note_help("known-deal")
        self._draw()
        return self.subject()

    def open(self) -> None:
        """Over Home or the New match dialog it shows the next deal, and otherwise the match's."""
        app = self._app
        self._draw(upcoming=not app.sessions.current or app.dialogs.is_open("new-match"))
        app.dialogs.open("fair")
        self._root.scrollTop = 0

    def show_last(self) -> None:
        self._draw()
        self._dom.by_id("fair-check").focus()

    async def check_match(self) -> None:
        if record := await self.unsealed():
            self._report("fair-findings", model.check_match(record))

    def check_typed(self) -> None:
        code, shown = self._dom.by_id("fair-other-code"), self._dom.by_id("fair-other-print")
        lines = model.check_typed(code.value, shown.value, self.subject())
        self._report("fair-other-findings", lines)

    def _draw(self, upcoming: bool = False) -> None:
        app, dom = self._app, self._dom
        next_seal = app.launcher.next_seal if upcoming else None
        shown = model.present(self.subject(), bool(app.sessions.current), next_seal)
        for part in self._root.querySelectorAll(".needs-match"):
            part.hidden = not shown.about_match
        dom.by_id("fair-findings").replaceChildren()
        dom.by_id("fair-other-findings").replaceChildren()
        dom.show("fair-shared", False)
        dom.show("fair-match", shown.seal)
        dom.show("fair-last", shown.offers_last)
        if seal := shown.seal:
            fill(dom.by_id("fair-match"), title=seal.title, print=seal.fingerprint, code=seal.code)
            dom.show("fair-sealed", not seal.code)

    def _report(self, name: str, lines: list[model.FindingLine]) -> None:
        rows = [fill(self._dom.clone("finding"), text=line.text) for line in lines]
        for row, line in zip(rows, lines, strict=True):
            row.classList.toggle("failed", not line.passed)
        self._dom.by_id(name).replaceChildren(*rows)
        self._dom.by_id(name).scrollIntoView(block="nearest")
