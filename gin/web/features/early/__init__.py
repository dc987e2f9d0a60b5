"""Takes over from the picture of the table that static/early/ draws while Python loads."""

from gin.engine.cards import NAMES
from gin.web.app import App
from gin.web.features.early.snapshot import Snapshots


class Handover:
    """Swaps the picture for the real table within one frame, and replays the taps made on it."""

    def __init__(self, app: App) -> None:
        self._app, sessions = app, app.sessions
        self._sketch: str | None = None  # its kind, once it has been cleared
        self._done = False
        sessions.observers.insert(0, lambda _: self._clear())
        sessions.observers.append(lambda _: self._finish())
        sessions.clear_observers.insert(0, self._clear)
        sessions.clear_observers.append(self._finish)

    def _clear(self) -> None:
        if self._sketch is None:
            self._sketch = self._app.browser.site.clear_sketch()

    def _finish(self) -> None:
        if self._done:
            return
        self._done = True
        view = self._app.table.view
        if self._sketch == "snapshot" and view and not view.moves:
            self._app.table.rearrange()  # cards that have been seen are not dealt again
        self._app.browser.site.take_early_taps(self._grant)

    def _grant(self, kind: str, value: str) -> None:
        app = self._app
        if kind == "action" and app.sessions.current:
            app.browser.later(0, lambda: app.actions.run(value))  # the address is followed first
        elif kind == "card" and self._sketch == "snapshot":
            for card in app.table.hand.drawn.order:
                if NAMES[card] == value:
                    app.table.select(card)


def mount(app: App) -> None:
    Handover(app)
    Snapshots(app)
