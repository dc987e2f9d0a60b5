"""The "Check my connection" dialog."""

import asyncio

from gin.online.checkup import ALLOWED, Checkup
from gin.web.browser.protocols import Element
from gin.web.features.online.check_model import Outside, Report, report
from gin.web.features.online.furniture import furnish
from gin.web.features.online.hub import Hub
from gin.web.shell.dom import fill
from gin.web.shell.shell import Shell


class ConnectionCheck:
    def __init__(self, shell: Shell, hub: Hub) -> None:
        self._shell, self._dom, self._hub = shell, shell.dom, hub
        self._settings = shell.browser.site.online
        self._checkup: Checkup | None = None
        self._outside: Outside = "untried"
        self._looking: asyncio.Task[None] | None = None
        self._drawn: Report | None = None
        furnish(self._dom, self._dom.by_id("check-furniture"))
        hub.observers.append(self._turn)
        hub.displaced_observers.append(lambda: shell.dialogs.close("check"))
        shell.actions.add({"online.check": self._start})

    async def _start(self, _: Element) -> None:
        desk = await self._hub.open_desk()
        self._shell.dialogs.open("check", lambda _: self._stop())
        self._stop()
        self._checkup, self._outside = Checkup(desk.network, desk.clock()), "untried"
        if "direct" in self._checkup.trials and (self._settings["stun"] or self._settings["turn"]):
            self._outside, self._looking = "trying", self._shell.tasks.spawn(self._look_outside())
        self._hub.changed()

    async def _look_outside(self) -> None:
        seen = await self._hub.outside.is_seen_outside(ALLOWED)
        self._outside = "works" if seen else "failed"
        self._hub.changed()

    def _stop(self) -> None:
        if self._checkup:
            self._checkup.close()
        if self._looking:
            self._looking.cancel()
        self._checkup = self._looking = None

    def _turn(self) -> None:
        if self._checkup and self._hub.desk:
            self._checkup.turn(self._hub.desk.clock())
            self._draw(report(self._checkup, bool(self._settings["broker"]), self._outside))

    def _draw(self, new: Report) -> None:
        if new == self._drawn:
            return
        dom, self._drawn = self._dom, new
        for element, row in (
            (dom.by_id("check-broker"), new.broker),
            (dom.by_id("check-direct"), new.direct),
            (dom.by_id("check-relay"), new.relay),
        ):
            fill(element, finding=row.text).dataset.mark = row.mark
        dom.set_text("check-advice", new.advice)
