"""Draws the player's records, today's deal and what to learn next."""

from gin.profile.course import COURSE
from gin.profile.lesson import LESSON_STEP
from gin.web.app import App
from gin.web.features.home import model
from gin.web.shell.dom import fill, find


class Tiles:
    def __init__(self, app: App) -> None:
        self._app, self._dom = app, app.dom
        self._drawn: model.Home | None = None
        app.sessions.clear_observers.append(self._draw)
        app.progress.observers.append(self._refresh)
        app.preferences.observers.append(self._refresh)  # choosing a level answers a suggestion
        app.store.watch(COURSE.key, self._refresh)

    def _refresh(self) -> None:
        """Redraws only while Home is shown, so that no move is slowed."""
        if self._drawn and not self._app.sessions.current:
            self._draw()

    def _draw(self) -> None:
        app, dom = self._app, self._dom
        lesson_step, solved = app.store.open(LESSON_STEP).value, app.store.open(COURSE).value
        home = model.present(app.progress.current, app.launcher.chosen[0], lesson_step, solved)
        if home == self._drawn:
            return
        self._drawn = home
        for level, opponent in home.opponents.items():
            card = find(dom.by_id("landing"), f'.opponent[data-level="{level}"]')
            fill(card, record=opponent.record, advice=opponent.advice)
        today = fill(dom.by_id("today-tile"), note=home.today.note, streak=home.today.streak)
        today.classList.toggle("finished", home.today.finished)
        dom.set_text("match-note", home.match_note)
        dom.set_text("learn-note", home.next_step.note)
        for badge in dom.by_id("learn").querySelectorAll(".advice"):
            badge.hidden = (
                find(badge.parentElement, "button").dataset.action != home.next_step.action
            )
