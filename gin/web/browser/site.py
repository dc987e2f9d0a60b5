"""The built site's files and settings, as static/python.js offers them on `ginSite`."""

import json
import sys
from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from gin.web.browser.events import listen
from gin.web.browser.failures import LoadError


class Site:
    def __init__(self) -> None:
        self._site = window.ginSite
        self.folder: str = self._site.app  # of this release's files, relative to the page
        self.release: str = self._site.release
        self.language: str = document.documentElement.lang  # static/language.js sets it
        self.language_missed: str = getattr(self._site, "missed", "")  # says so, if one failed

    @cached_property
    def locale(self) -> str:
        """The language with the browser's region for it, such as `de-AT`, if it has one."""
        tags = (tag for tag in window.navigator.languages if tag[3:].isalnum() and len(tag) < 7)
        return str(next((tag for tag in tags if tag[:3] == f"{self.language}-"), self.language))

    def wording(self) -> tuple[dict[str, Any], str, str]:
        """A translation's messages, and the marks for thousands and for decimals."""
        thousands, decimal = window.Intl.NumberFormat.new(self.locale).format(11111.1)[2::4]
        return json.loads(window.JSON.stringify(self._site.words.wording)), thousands, decimal

    async def fetch_language(self, choice: str) -> str:
        """Downloads the language that this setting stands for, and returns its code."""
        if code := await (await self.script("static/language.js")).prepare(choice):
            return str(code)
        raise LoadError("network")

    def reload(self) -> None:
        window.location.reload()

    @property
    def online(self) -> dict[str, Any]:
        """The site's settings for online play."""
        return dict(self._site.online.to_py())

    @property
    def routes(self) -> dict[str, dict[str, str]]:
        """What the features' feature.toml files declare."""
        return dict(self._site.routes.to_py())

    def declared(self, table: str) -> dict[str, Any]:
        """Another table of those files: `links` or `resume`."""
        return dict(getattr(self._site.declared, table).to_py())

    def files_of(self, bundle: str) -> list[str]:
        return list(getattr(self._site.bundles, bundle))

    async def add(self, path: str) -> None:
        """Adds one file of a bundle to the page: a style, markup or a pack of modules."""
        if path.endswith(".css"):
            style = document.createElement("style")
            style.textContent = await _downloaded(self._site.text(path))
            document.head.append(style)
        elif path.endswith(".html"):
            if self.language == "en":
                markup = await _downloaded(self._site.text(path))
            else:
                markup = getattr(self._site.words.screens, path)
            document.body.insertAdjacentHTML("beforeend", markup)
        else:
            await _downloaded(self._site.install(path))
            sys.path_importer_cache.clear()  # it remembers what each folder held

    async def script(self, path: str) -> Any:
        """The exports of a JavaScript module such as "static/lib/qr.js"."""
        return await _downloaded(getattr(self._site, "import")(path))

    def on_lost_picture(self, callback: Callable[[], object]) -> None:
        def failed(event: Any) -> None:
            if self.folder in getattr(event.target, "currentSrc", ""):
                callback()

        listen(document, "error", failed, capture=True)

    def reload_pictures(self) -> None:
        self._site.reloadPictures()

    def clear_sketch(self) -> str:
        """Removes what static/early/ drew, and returns its kind: "snapshot", "shuffle" or ""."""
        return str(self._site.early.clear())

    def take_early_taps(self, grant: Callable[[str, str], object]) -> None:
        """Calls back with each harmless tap on that sketch, those still on their way included."""
        self._site.early.release(create_proxy(grant))

    def failed_to_start(self, why: str) -> None:
        self._site.failed(why)

    def tell_host(self, message: dict[str, object]) -> None:
        """Posts to the page that embeds this one, if there is one."""
        self._site.tellHost(window.JSON.parse(json.dumps(message)))


async def _downloaded(download: Awaitable[Any]) -> Any:
    try:
        return await download
    except Exception as error:
        if why := getattr(error, "why", None):  # static/download.js sets it
            raise LoadError(why) from error
        raise
