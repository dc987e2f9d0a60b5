"""Offline play, and the change to a new release between matches. static/sw.js is the other side.

A new release is stored whole by a service worker that then waits. A tab that is idle tells it to
take over, and reloads. Other tabs keep their own release's files until they are idle too.
"""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from gin.web.browser.events import listen

FIRST_DEAL_SECONDS = 1.0  # storing the site waits until the first cards have had the network
_QUIET_SECONDS = 1.0


class Updates:
    def __init__(self) -> None:
        self._is_idle: Callable[[], bool] = lambda: False
        self._registration: Any = None
        self._outdated = False  # whether a reload would give this tab another release
        self._reloading = self._handing_over = False

    async def watch(self, is_idle: Callable[[], bool]) -> None:
        """Stores the site and looks for releases. `is_idle` says if a reload would go unnoticed."""
        await asyncio.sleep(FIRST_DEAL_SECONDS)
        # Over plain HTTP, or where storage is denied, there are no service workers.
        with contextlib.suppress(AttributeError, JsException):
            self._registration = await window.navigator.serviceWorker.register("sw.js")
        if not self._registration:
            return
        self._is_idle, workers = is_idle, window.navigator.serviceWorker
        self._on_state = create_proxy(lambda _: self.apply_if_idle())  # one for every install
        listen(self._registration, "updatefound", self._follow_install)
        listen(workers, "controllerchange", self._greet)
        listen(workers, "message", self._hear)
        for target, kind in ((document, "visibilitychange"), (window, "online")):
            listen(target, kind, lambda _: asyncio.ensure_future(self._wake()))
        self._follow_install()
        self._greet()
        await self._wake()

    def apply_if_idle(self) -> None:
        """Changes to a new release, if one is ready and the page is idle."""
        if self._reloading or self._handing_over or not self._is_idle():
            return
        if self._registration.waiting:
            self._handing_over = True
            asyncio.ensure_future(self._hand_over())
        elif self._outdated:
            self._reloading = True
            window.location.reload()

    async def _hand_over(self) -> None:
        """Tells the waiting service worker to take over, once the page's requests have ended.

        In Chromium, one that arrives as the old worker stops starts it again, and the new worker
        is then left waiting.
        """
        fetched = [True]
        on_fetch = create_proxy(lambda *_: fetched.append(True))
        observer = window.PerformanceObserver.new(on_fetch)
        observer.observe(type="resource")
        while fetched:
            fetched.clear()
            await asyncio.sleep(_QUIET_SECONDS)
        observer.disconnect()
        on_fetch.destroy()
        self._handing_over = False
        if self._is_idle() and self._registration.waiting:
            self._registration.waiting.postMessage("take over")
        else:
            self.apply_if_idle()

    async def _wake(self) -> None:
        if not document.hidden:
            self.apply_if_idle()
            with contextlib.suppress(JsException):  # offline
                await self._registration.update()

    def _follow_install(self, _: object = None) -> None:
        if self._registration.installing:
            self._registration.installing.addEventListener("statechange", self._on_state)

    def _is_ours(self, worker: Any) -> bool:
        """Returns whether this is our service worker, and not that of an app in a folder above."""
        return bool(worker) and worker.scriptURL == f"{self._registration.scope}sw.js"

    def _greet(self, _: object = None) -> None:
        if self._is_ours(worker := window.navigator.serviceWorker.controller):
            worker.postMessage(window.ginSite.release)

    def _hear(self, event: Any) -> None:
        """Takes the worker's answer: the name of its release, sent once it has all its files."""
        if self._is_ours(event.source):
            document.documentElement.dataset.offlineReady = ""
            self._outdated = event.data != window.ginSite.release
            self.apply_if_idle()
