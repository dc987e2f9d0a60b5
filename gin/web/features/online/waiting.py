"""Draws the waiting dialogs and the chip."""

from gin.web.app import App
from gin.web.features.online.waiting_model import Waiting
from gin.web.shell.dom import find, write


class WaitingDrawing:
    def __init__(self, app: App) -> None:
        self._app, self._dom = app, app.dom
        self.model = Waiting()

    def draw(self, new: Waiting) -> None:
        dom, old, self.model = self._dom, self.model, new
        if not new.status:
            self._app.dialogs.close("online-invite")
            self._app.dialogs.close("online-wait")
        elif (old.status, old.bad) != (new.status, new.bad):
            for status in dom.document.querySelectorAll(".online-status"):
                write(status.lastElementChild, new.status)
                status.classList.toggle("bad", new.bad)
        if new.title and new != old:
            dom.set_text("online-wait-title", new.title)
            dom.set_text("online-waited", new.waited)
            dom.by_id("online-wait").classList.toggle("failed", new.refused)
        if new.chip != old.chip:
            dom.show("online-chip", new.chip)
            dom.set_text("online-chip-text", new.chip)
        if new.chip:
            self._place_chip()

    def _place_chip(self) -> None:
        dom, chip = self._dom, self._dom.by_id("online-chip")
        home = dom.by_id("panel") if self._app.stage.session else find(dom.document, ".hero-start")
        if not chip.parentElement.isSameNode(home):
            home.append(chip)
