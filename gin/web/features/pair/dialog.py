"""Draws the dialog that starts a match for two, goes back to one, or opens a finished one."""

from gin.profile import pairs
from gin.profile.pairs import Entry
from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.pair import model
from gin.web.features.pair.seating import Seating
from gin.web.features.pair.store import Store
from gin.web.table.players import PlayersForm, game_row, score_line


class PairDialog:
    def __init__(self, app: App, store: Store, seating: Seating) -> None:
        self._app, self._dom, self._store, self._seating = app, app.dom, store, seating
        place, start = app.dom.by_id("pair-players"), app.dom.by_id("pair-start")
        self._form = PlayersForm(app, place, start, self._show_record)

    def open(self) -> None:
        stored = (*self._store.under_way, *self._store.finished)
        self._form.show(max(stored, key=lambda entry: entry.date).names if stored else ())
        self._draw()
        self._app.dialogs.open("pair")

    async def start(self) -> None:
        app, names = self._app, self._form.names
        if not self._form.check() or (app.stage.session and not app.stage.session.may_pause):
            return
        if unfinished := pairs.between(self._store.under_way, names):
            old = unfinished[0]
            text = tr("This unfinished match will be lost: {score}.", score=_score(old))
            answers = tr("Start new match"), tr("Keep my match")
            if not await app.dialogs.ask(tr("Start a new match?"), text, *answers):
                return
            self._store.delete(old.id)
        self._seating.start(names, app.launcher.chosen[0])

    async def delete(self, name: str) -> None:
        entry, ask = self._store.find(name), self._app.dialogs.ask
        if entry and await ask(tr("Delete this match?"), _score(entry), tr("Delete")):
            self._store.delete(name)
            self._draw()
            self._dom.by_id("pair-start").focus()

    def _draw(self) -> None:
        dom, (going, *others) = self._dom, self._store.under_way or (None,)
        dom.show("pair-going", going)
        dom.by_id("pair-start").classList.toggle("primary", not going)
        if going:
            dom.set_text("pair-score", _score(going))
            dom.by_id("pair-continue").value = going.id
        finished = self._store.finished[: pairs.MOST_RECORDS]
        rows = [self._row(entry) for entry in (*others, *finished) if entry and entry.record]
        dom.by_id("pair-games").replaceChildren(*rows)
        dom.show("pair-earlier", rows)
        self._show_record()

    def _row(self, entry: Entry) -> Element:
        day = self._app.browser.day(entry.date)
        note = tr("Unfinished, {day}", day=day) if entry.winner is None else day
        return game_row(self._dom.clone("pair-game"), entry.id, _score(entry), note)

    def _show_record(self) -> None:
        names = self._form.names
        line = model.head_to_head(names, pairs.wins(self._store.finished, names))
        self._dom.set_text("pair-record", line)


def _score(entry: Entry) -> str:
    return score_line(entry.names, entry.scores)
