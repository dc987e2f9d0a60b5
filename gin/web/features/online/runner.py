"""Runs the online client in the page, and tells the screens whenever something may have changed."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from time import perf_counter
from typing import TYPE_CHECKING

from gin.engine.errors import GinError
from gin.online.client import TAB, Displaced, OnlineClient, TabLock
from gin.online.friends import Friendships
from gin.online.saved import CURRENT
from gin.profile.account import Wallet
from gin.text import tr
from gin.web.app import App
from gin.web.features.online import words

if TYPE_CHECKING:
    from gin.web.browser.online import BrowserCarriers, OnlineServices

_SLICE_SECONDS = 0.012
# So that a stream of bad messages cannot bury the table in notices.
_MOST_TOLD, _REPEAT_SECONDS = 8, 30


class ClientRunner:
    """Starts the client when it is first needed, and turns it until another tab takes over.

    `observers` are called after every turn and action, and `displaced_observers` at a takeover.
    """

    def __init__(self, app: App) -> None:
        self._app, browser = app, app.browser
        self.wallet = Wallet(app.store)
        self.client: OnlineClient | None = None
        self.friendships: Friendships | None = None  # comes and goes with the client
        self.observers: list[Callable[[], object]] = []
        self.displaced_observers: list[Callable[[], object]] = []
        self._network: BrowserCarriers | None = None
        self._told: dict[str, float] = {}  # the notices shown, and when
        self._news, self._starting = asyncio.Event(), asyncio.Lock()
        app.store.watch(TAB.key, self._news.set)
        browser.listen(browser.document, "visibilitychange", lambda _: self._news.set())
        browser.listen(browser.window, "online", lambda _: self._news.set())
        # So that the other player hears at once, and not after a silence.
        browser.listen(browser.window, "pagehide", lambda _: self._hang_up())

    @cached_property
    def services(self) -> OnlineServices:
        """Imported late, so that this feature loads under CPython, where tests replace it."""
        from gin.web.browser.online import OnlineServices

        return OnlineServices(self._app.browser)

    async def open_client(self) -> OnlineClient:
        """Loads the libraries, and takes online play over from any other tab."""
        async with self._starting:
            if self.client is None:
                app, services = self._app, self.services
                try:
                    group, network = await services.connect(self._news.set)
                except GinError:  # this browser cannot connect at all
                    offer = tr("A challenge needs no connection."), tr("Challenge a friend")
                    app.notices.show(*offer, lambda: app.actions.run("challenge.open"))
                    raise
                lock = TabLock(app.store)
                if app.store.peek(CURRENT.key):
                    await asyncio.sleep(0.1)  # for a last save by the tab that had it
                page = app.browser.address.page.removesuffix("index.html")
                lobby, self._network = app.browser.site.online["lobby"] or page, network
                self.client = OnlineClient(
                    group, network.carriers, app.store, lock, lobby, services.clock, app.history.add
                )
                self.friendships = Friendships(self.client)
                app.tasks.spawn(self._run(self.client, network))
            return self.client

    @property
    def webrtc_off(self) -> bool:
        """Whether the site offers direct connections, and this browser cannot make them."""
        lacks = self.client is not None and "direct" not in self.client.carriers
        return lacks and bool(self._app.browser.site.online["broker"])

    def notify(self, text: str) -> None:
        self._told[text] = self._app.browser.now()
        self._app.notices.show(text)

    def withdraw_notices(self) -> None:
        """Call when a match starts or ends, so that no notice seems to be about that one."""
        while self._told:
            self._app.notices.withdraw(self._told.popitem()[0])

    def changed(self) -> None:
        """Call after each of the player's actions. It saves first, and then redraws."""
        with suppress(Displaced):
            if self.client:
                self.client.save()
            self._show()
        self._news.set()

    async def _run(self, client: OnlineClient, network: BrowserCarriers) -> None:
        loop = asyncio.get_event_loop()
        try:
            while True:
                self._news.clear()
                if network.forbidden and (text := words.forbidden()) not in self._told:
                    self.notify(text)
                await self._turn(client)
                timer = loop.call_later(1, self._news.set)
                await self._news.wait()
                timer.cancel()
        except Displaced:
            pass
        finally:
            client.close()
            if self.friendships:
                self.friendships.close()
            self.client = self.friendships = None
        for observer in self.displaced_observers:
            observer()

    async def _turn(self, client: OnlineClient) -> None:
        pause_at = perf_counter() + _SLICE_SECONDS
        position = None
        for _ in client.turn():
            if client.room and client.room.game.progress != position:
                position = client.room.game.progress
                self._show()  # the showdown need not wait for the next shuffle
            if perf_counter() > pause_at:
                await asyncio.sleep(0)
                pause_at = perf_counter() + _SLICE_SECONDS
        if self.friendships:
            self.friendships.turn()
        self._show()

    def _show(self) -> None:
        now = self._app.browser.now()
        while self.client and self.client.notices:
            text = words.notice(self.client.notices.pop(0))
            recent = [told for told, at in self._told.items() if now - at <= _REPEAT_SECONDS]
            if text not in recent and len(recent) < _MOST_TOLD:
                self.notify(text)
        for observer in self.observers:
            observer()

    def _hang_up(self) -> None:
        if self._network:
            self._network.hang_up()
