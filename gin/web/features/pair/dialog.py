"""Draws the dialog that starts a match for two, goes back to one, or opens a finished one."""

from gin.profile import pairs
from gin.profile.pairs import PAIR_MATCHES, PairScore
from gin.text import tr
from gin.web.app import App
from gin.web.features.pair import model
from gin.web.features.pair.controls import PairControls
from gin.web.table.players import GameList, NamesDialog, PlayersForm, score_line


class PairDialog:
    def __init__(self, app: App, controls: PairControls) -> None:
        self._app, self._dom, self._controls = app, app.dom, controls
        self._matches = app.store.collection(PAIR_MATCHES)
        self.earlier = GameList(
            app.dom.by_id("pair-games"),
            app.dom.by_id("pair-games-more"),
            lambda: app.dom.clone("pair-game"),
            self._describe,
        )
        place, start = app.dom.by_id("pair-players"), app.dom.by_id("pair-start")
        self._form = PlayersForm(app, place, start, self._show_record)
        self._names = NamesDialog(app)

    async def open(self) -> None:
        await self._matches.load()
        self._form.show(next((entry.names for entry in self._latest_first()), ()))
        self._draw()
        self._app.dialogs.open("pair")

    def start(self) -> None:
        """Starts a match. One that is unfinished stays among the earlier ones."""
        session = self._app.sessions.current
        if self._form.check() and (not session or session.may_pause):
            self._controls.start(self._form.names, self._app.launcher.chosen[0])

    async def rename(self, id: str) -> None:
        entry = self._matches.heads.get(id)
        if entry and (names := await self._names.ask(entry.names)):
            await self._controls.rename(id, names)
            await self.open()

    async def delete(self, id: str) -> None:
        entry, ask = self._matches.heads.get(id), self._app.dialogs.ask
        if entry and await ask(tr("Delete this match?"), _score(entry), tr("Delete")):
            await self._matches.delete(id)
            self._draw()
            self._dom.by_id("pair-start").focus()

    def _latest_first(self) -> list[PairScore]:
        return sorted(self._matches.heads.values(), key=lambda entry: entry.date)[::-1]

    def _draw(self) -> None:
        dom, stored = self._dom, self._latest_first()
        unfinished = next((entry for entry in stored if entry.winner is None), None)
        dom.show("pair-going", unfinished)
        dom.by_id("pair-start").classList.toggle("primary", not unfinished)
        if unfinished:
            dom.set_text("pair-score", _score(unfinished))
            dom.by_id("pair-continue").value = dom.by_id("pair-rename").value = unfinished.id
        rows = [entry for entry in stored if entry is not unfinished and entry.has_record]
        self.earlier.show(rows)
        dom.show("pair-earlier", rows)
        self._show_record()

    def _describe(self, entry: PairScore) -> tuple[str, str, str]:
        day = self._app.browser.day(entry.date)
        note = tr("Unfinished, {day}", day=day) if entry.winner is None else day
        return entry.id, _score(entry), note

    def _show_record(self) -> None:
        names = self._form.names
        line = model.head_to_head(names, pairs.wins(self._matches.heads.values(), names))
        self._dom.set_text("pair-record", line)


def _score(entry: PairScore) -> str:
    return score_line(entry.names, entry.scores)
