"""Draws the player's records, today's deal and the last result."""

from gin.web.app import App
from gin.web.features.home import model
from gin.web.shell.dom import fill, find


class Tiles:
    def __init__(self, app: App) -> None:
        self._app, self._dom = app, app.dom
        self._drawn: model.Home | None = None
        app.stage.clear_observers.append(self._draw)
        app.progress.observers.append(self._refresh)
        app.preferences.observers.append(self._refresh)  # choosing a level answers a suggestion

    def _refresh(self) -> None:
        """Only once Home has been shown, and while it is: a move should not pay for it."""
        if self._drawn and not self._app.stage.session:
            self._draw()

    def _draw(self) -> None:
        dom, home = self._dom, model.present(self._app.progress.current)
        if home == self._drawn:
            return
        self._drawn = home
        for level, opponent in home.opponents.items():
            card = find(dom.by_id("landing"), f'.opponent[data-level="{level}"]')
            fill(card, record=opponent.record, advice=opponent.advice)
        today = fill(dom.by_id("today"), note=home.today.note, streak=home.today.streak)
        today.classList.toggle("finished", home.today.finished)
        last = fill(dom.by_id("last-match"), title=home.last.title, note=home.last.note)
        portrait = find(last, "img")
        portrait.hidden = not home.last.portrait
        if home.last.portrait:
            portrait.src = self._app.bundles.url(f"static/characters/{home.last.portrait}.svg")
        last.hidden = home.newcomer
        dom.show("first-steps", home.newcomer)
