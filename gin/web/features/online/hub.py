"""Runs the desk: one loop that turns it whenever the network has news, and tells the screens."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from time import perf_counter
from typing import TYPE_CHECKING

from gin.online.circle import Circle
from gin.online.desk import CURRENT, Desk
from gin.online.notices import Notice
from gin.online.wallet import Wallet
from gin.text import tr
from gin.web.app import App
from gin.web.features.online import words
from gin.web.features.online.store import TAB_KEY, Displaced, PageStore, TabStore

if TYPE_CHECKING:
    from gin.web.browser.carriers import Carriers
    from gin.web.browser.outside import Outside

_SLICE_SECONDS = 0.012
# So that a stream of bad messages cannot bury the table in notices.
_MOST_TOLD, _REPEAT_SECONDS = 8, 30


class Hub:
    def __init__(self, app: App) -> None:
        self._app, browser = app, app.browser
        self._store = PageStore(app)
        self.wallet = Wallet(self._store)
        self.desk: Desk | None = None
        self.circle: Circle | None = None  # comes and goes with the desk
        self.observers: list[Callable[[], object]] = []
        self.displaced_observers: list[Callable[[], object]] = []
        self._network: Carriers | None = None
        self._told: dict[str, float] = {}  # when, by text
        self._told_of_policy = False
        self._news, self._starting = asyncio.Event(), asyncio.Lock()
        app.local.watch(TAB_KEY, self._news.set)
        browser.listen(browser.document, "visibilitychange", lambda _: self._news.set())
        browser.listen(browser.window, "online", lambda _: self._news.set())
        # So that the other player hears at once, and not after a silence.
        browser.listen(browser.window, "pagehide", lambda _: self._hang_up())

    @cached_property
    def outside(self) -> Outside:
        """Imported late, so that the screen mounts under CPython, where a test stands in for it."""
        from gin.web.browser.outside import Outside

        return Outside(self._app.browser)

    async def open_desk(self) -> Desk:
        """Loads the libraries, and takes online play over from any other tab."""
        async with self._starting:
            if self.desk is None:
                app, outside = self._app, self.outside
                group, network = await outside.connect(self._news.set)
                tab = TabStore(self._store)
                if tab.read(CURRENT):
                    await asyncio.sleep(0.1)  # for a last save by the tab that had it
                lobby, self._network = app.browser.site.online["lobby"], network
                self.desk = Desk(group, network, tab, lobby, outside.clock, app.history.add)
                self.circle = Circle(self.desk)
                app.tasks.spawn(self._run(self.desk, network, tab))
            return self.desk

    def changed(self) -> None:
        """Call after anything that the player does at the desk: it is saved before it is shown."""
        with suppress(Displaced):
            if self.desk:
                self.desk.save()
            self._show()
        self._news.set()

    async def _run(self, desk: Desk, network: Carriers, tab: TabStore) -> None:
        loop = asyncio.get_event_loop()
        try:
            while not tab.displaced:
                self._news.clear()
                if network.forbidden:
                    self._tell_of_policy()
                await self._turn(desk)
                timer = loop.call_later(1, self._news.set)
                await self._news.wait()
                timer.cancel()
        except Displaced:
            pass
        finally:
            desk.close()
            if self.circle:
                self.circle.close()
            self.desk = self.circle = None
        for observer in self.displaced_observers:
            observer()

    async def _turn(self, desk: Desk) -> None:
        pause_at = perf_counter() + _SLICE_SECONDS
        position = None
        for _ in desk.turn():
            if desk.room and desk.room.game.progress != position:
                position = desk.room.game.progress
                self._show()  # the showdown need not wait for the next shuffle
            if perf_counter() > pause_at:
                await asyncio.sleep(0)
                pause_at = perf_counter() + _SLICE_SECONDS
        if self.circle:
            self.circle.turn()
        self._show()

    def _show(self) -> None:
        if self.desk and self.desk.notices:
            self._tell(self.desk.notices)
            self.desk.notices.clear()
        for observer in self.observers:
            observer()

    def _tell(self, notices: list[Notice]) -> None:
        now = self._app.browser.now()
        self._told = {text: at for text, at in self._told.items() if now - at <= _REPEAT_SECONDS}
        for text in map(words.notice, notices):
            if text not in self._told and len(self._told) < _MOST_TOLD:
                self._told[text] = now
                self._app.notices.show(text)

    def _tell_of_policy(self) -> None:
        if not self._told_of_policy:
            self._told_of_policy = True
            self._app.notices.show(
                tr(
                    "This site’s security policy (Content-Security-Policy: connect-src) blocks "
                    "online play. Please tell the site’s owner."
                )
            )

    def _hang_up(self) -> None:
        if self._network:
            self._network.hang_up()
