"""Starts a match from a known deal code, or makes a link that gives a friend the same deal."""

from gin.bots import Level
from gin.engine.integers import Seat
from gin.engine.record import Record
from gin.engine.rules import Rules
from gin.engine.shuffle import check_code
from gin.profile import meta as metas
from gin.text import tr
from gin.web.app import App
from gin.web.features.fair.fair import FairDialog
from gin.web.shell.link import link_to


class Deals:
    def __init__(self, app: App, dialog: FairDialog) -> None:
        self._app, self._dom, self._launcher, self._dialog = app, app.dom, app.launcher, dialog

    async def from_other_seat(self) -> None:
        if record := self._dialog.subject():
            code, seat = metas.deal_code(record.meta), metas.seat(record.meta)
            await self._play(record.match.rules, self._level(record), code, 1 - seat)

    async def own(self) -> None:
        field = self._dom.by_id("fair-own-code")
        if field.reportValidity():
            await self._play(*self._launcher.chosen, check_code(field.value), Seat(0))

    async def share(self) -> None:
        if not (record := await self._dialog.unsealed()):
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
