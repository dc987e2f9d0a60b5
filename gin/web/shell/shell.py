"""The services that every feature uses: the DOM, actions, dialogs, notices and the store."""

from importlib import import_module
from typing import Any

from gin import text
from gin.store.store import Store
from gin.text import tr
from gin.web.browser import Browser
from gin.web.browser.failures import LoadError
from gin.web.shell.actions import Actions
from gin.web.shell.back_stack import BackStack
from gin.web.shell.backup_reminder import BackupReminder
from gin.web.shell.bundles import Bundles
from gin.web.shell.dialogs import Dialogs
from gin.web.shell.dom import Dom
from gin.web.shell.link import read_options
from gin.web.shell.notices import Notices
from gin.web.shell.preferences import Preferences
from gin.web.shell.sound import Sound
from gin.web.shell.storage_warnings import StorageWarnings
from gin.web.shell.tasks import Tasks


class Shell:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        _use_language(browser)
        self.options = read_options(browser.address.query().get)  # as the page was opened
        self.dom = Dom(browser.document)
        self.notices = Notices(browser, self.dom)
        self.tasks = Tasks(browser, self.notices)
        self.bundles = Bundles(browser.site)
        self.actions = Actions(browser, self.tasks, self.screen)
        self.dialogs = Dialogs(browser, self.dom, self.notices)
        self.back_stack = BackStack(browser.address)
        self.store = Store(browser.local, browser.database, self.tasks.spawn)
        self.reminder = BackupReminder(
            browser,
            self.store,
            self.notices,
            self.actions,
            self.tasks,
            lambda: self.preferences.pace,
        )
        self.store.listener = StorageWarnings(
            self.notices, self.actions, self.reminder, browser.download
        )
        self.preferences = Preferences(browser, self.store, self.options.speed)
        self.sound = Sound(browser, self.preferences)
        self._screens: dict[str, object] = {}
        self.actions.add({"close": self.dialogs.close_around, "notice": self.notices.close})
        if missed := browser.site.language_missed:
            self.notices.show(missed, tr("Try again"), browser.site.reload)
        # A picture that does not load stays blank, as the browser does not ask again.
        browser.site.on_lost_picture(
            lambda: self.tasks.report(LoadError("pictures"), browser.site.reload_pictures)
        )

    async def screen(self, name: str) -> Any:
        """Loads and mounts gin.web.features.NAME if need be, and returns what its `mount` did."""
        if name not in self._screens:
            await self.bundles.load(name)
        return self.mount(name)

    def mount(self, name: str) -> Any:
        """Mounts a feature that is loaded already, once, and returns what its `mount` did."""
        if name not in self._screens:
            self._screens[name] = import_module(f"gin.web.features.{name}").mount(self)
        return self._screens[name]


def _use_language(browser: Browser) -> None:
    """Has `tr` use the translation that static/language.js has downloaded, if there is one."""
    if browser.site.language != "en":
        from gin.text.translation import Translation

        translation = Translation(*browser.site.wording())
        text.use(translation, translation.fill)
