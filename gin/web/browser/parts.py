"""All that the page asks of the browser, as one object that the rest of it is given."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from gin.web.browser import events
from gin.web.browser.address import Address
from gin.web.browser.batch import Batch
from gin.web.browser.database import Database
from gin.web.browser.local import Local
from gin.web.browser.protocols import DomDocument, Element
from gin.web.browser.site import Site
from gin.web.browser.speaker import Speaker
from gin.web.browser.updates import Updates

if TYPE_CHECKING:
    from gin.web.browser.linked_file import LinkedFile
    from gin.web.browser.wake import WakeLock


class Browser:
    listen = staticmethod(events.listen)
    later = staticmethod(events.later)
    soon = staticmethod(events.soon)
    after_frame = staticmethod(events.after_frame)
    batch = Batch

    def __init__(self) -> None:
        self.document: DomDocument = document
        self.window: object = window  # only to listen to
        self.address, self.site, self.local = Address(), Site(), Local()
        self.speaker, self.updates = Speaker(), Updates()
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")

    @property
    def reduced_motion(self) -> bool:
        return bool(self._reduced_motion.matches)

    @property
    def on_home_screen(self) -> bool:
        """True in an app on Apple's Home Screen."""
        return getattr(window.navigator, "standalone", False) is True

    @property
    def in_ios_browser(self) -> bool:
        """True in a browser's tab on an iPhone or iPad."""
        navigator = window.navigator
        return getattr(navigator, "standalone", None) is False and navigator.maxTouchPoints > 1

    @property
    def can_install(self) -> bool:
        """True if the browser has offered to install the game. static/boot.js keeps the offer."""
        return bool(getattr(window, "ginInstallOffer", None))

    async def install(self) -> None:
        if self.can_install:
            offer, window.ginInstallOffer = window.ginInstallOffer, None  # it works only once
            await offer.prompt()

    def database(self, name: str) -> Database:
        return Database(self.local.prefix + name)

    def linked_file(self) -> "LinkedFile":
        """Returns the backup file that updates itself. Load its module's bundle first."""
        from gin.web.browser.linked_file import LinkedFile

        return LinkedFile(self.database("linked-file"))

    def now(self) -> float:
        """Returns the time in seconds, on the clock of events' time stamps."""
        return float(window.performance.now()) / 1000

    def day(self, when: str | float) -> str:
        """An ISO time, or milliseconds since 1970, as a local date. Empty if it is neither."""
        date = window.Date.new(when)
        style = to_js({"day": "numeric", "month": "short", "year": "numeric"})
        return "" if window.isNaN(date) else str(date.toLocaleDateString(self.site.locale, style))

    def log_error(self, text: str) -> None:
        window.console.error(text)

    def on_resize(self, element: Element, callback: Callable[[], object]) -> None:
        window.ResizeObserver.new(create_proxy(lambda *_: callback())).observe(element)

    def on_new_worker(self, callback: Callable[[], object]) -> None:
        with suppress(AttributeError, JsException):  # where there are no service workers
            events.listen(window.navigator.serviceWorker, "controllerchange", lambda _: callback())

    async def load_pictures(self, urls: Sequence[str]) -> list[Element]:
        images = [window.Image.new() for _ in urls]
        for image, url in zip(images, urls, strict=True):
            image.src = url
        for image in images:
            with suppress(JsException):  # it is asked for again when it is shown
                await image.decode()
        return images

    def file_part(self, lines: Iterable[str]) -> object:
        """Returns lines as a Blob for `download`, since Python's memory never shrinks."""
        return window.Blob.new(to_js([line + "\n" for line in lines]))

    def download(self, name: str, *parts: object) -> None:
        """Saves a file made of these parts, each a text or a result of `file_part`."""
        link = document.createElement("a")
        kind = "text/csv" if name.endswith(".csv") else "application/json"
        url = window.URL.createObjectURL(window.Blob.new(to_js(parts), type=kind))
        link.href, link.download = url, name
        link.click()
        events.later(60, lambda: window.URL.revokeObjectURL(url))

    async def copy(self, text: str) -> bool:
        """Copies the text to the clipboard, and returns whether that worked."""
        try:
            await window.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):  # refused, or missing outside https
            return False
        return True

    @property
    def can_share(self) -> bool:
        return hasattr(window.navigator, "share")

    async def share(self, title: str, url: str) -> bool:
        """Whether the device offered its ways to share. The player may have picked none."""
        try:
            await window.navigator.share(to_js({"title": title, "url": url}))
        except JsException as error:
            return bool(error.name == "AbortError")
        return True

    async def qr_code(self, text: str) -> list[list[bool]]:
        """Row by row, whether each module is dark."""
        code = (await self.site.script("static/lib/qr.js")).qrcode(0, "M")
        code.addData(text)
        code.make()
        places, is_dark = range(code.getModuleCount()), code.isDark
        return [[is_dark(y, x) for x in places] for y in places]

    def print(self) -> None:
        window.print()

    def wake_lock(self) -> "WakeLock":
        """Returns a lock that keeps the screen awake. Load its module's bundle first."""
        from gin.web.browser.wake import WakeLock

        return WakeLock()

    async def ask_to_persist(self) -> bool:
        """Asks the browser never to clear the site's storage. Returns whether it agreed."""
        try:
            return bool(await window.navigator.storage.persist())
        except (JsException, AttributeError):  # it is missing outside https
            return False
