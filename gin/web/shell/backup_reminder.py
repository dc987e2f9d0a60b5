"""Asks the browser to keep the site's data, and tells the player when only a backup will do."""

import asyncio
from collections.abc import Callable
from time import time

from gin.profile.reminder import REMINDER
from gin.store.declarations import memo
from gin.store.store import Store
from gin.text import tr
from gin.web.browser import Browser
from gin.web.shell.actions import Actions
from gin.web.shell.notices import Notices
from gin.web.shell.tasks import Tasks

LINKED_FILE = memo("linked-file")  # the name of the backup file that keeps itself up to date
_TOLD_OF_HOME_SCREEN = memo("home-screen")
_PAUSE_SECONDS = 4  # a notice may cover the last hand of a match, which is to be seen first


class BackupReminder:
    def __init__(
        self,
        browser: Browser,
        store: Store,
        notices: Notices,
        actions: Actions,
        tasks: Tasks,
        pace: Callable[[], float],
    ) -> None:
        self._browser, self._store, self._notices = browser, store, notices
        self._actions, self._tasks, self._stored = actions, tasks, store.open(REMINDER)
        self._counted: set[tuple[str, str]] = set()  # on this visit, since the last backup
        self._asked, self._pace = False, pace

    def changed(self, key: str, id: str) -> None:
        """Counts a saved change towards the next reminder, and updates any linked file."""
        if (key, id) not in self._counted:
            self._counted.add((key, id))
            self._stored.save(self._stored.value._replace(matches=self._stored.value.matches + 1))
            self._tasks.spawn(self._protect())
        if self._store.open(LINKED_FILE).value:
            self._actions.run("stats.update-file")

    def backed_up(self) -> None:
        self._counted.clear()
        self._stored.save(self._stored.value._replace(matches=0, backed_up=int(time())))

    async def _protect(self) -> None:
        """Asks the browser to keep the data, and warns or suggests a backup if that is due.

        This waits until there is something to lose, since Firefox puts the question to the player.
        """
        await asyncio.sleep(_PAUSE_SECONDS * self._pace())
        asked, self._asked = self._asked, True
        refused = not asked and not await self._browser.ask_to_persist()
        reminder, now = self._stored.value, int(time())
        if self._store.unsaved:  # the player has had a graver warning already
            return
        if refused and not reminder.warned:
            self._stored.save(reminder._replace(warned=now, reminded=now))
            self._warn()
        elif reminder.due(now):
            self._stored.save(reminder._replace(reminded=now))
            self._suggest(
                tr("Browsers sometimes clear a site’s data. A backup keeps your matches.")
            )

    def greet_home_screen_app(self) -> None:
        """Tells a new iOS Home Screen app's player that its storage starts empty."""
        signs = ("match", "daily", "reminder", "online", _TOLD_OF_HOME_SCREEN.key)
        if not self._browser.on_home_screen or any(map(self._store.peek, signs)):
            return
        if self._store.open(_TOLD_OF_HOME_SCREEN).save("told"):
            text = tr(
                "This Home Screen app has separate storage. To bring your matches from Safari, "
                "back up there under Statistics, and restore that file here."
            )
            self._notices.show(text, tr("Restore"), lambda: self._actions.run("stats.backup-page"))

    def _warn(self) -> None:
        if self._browser.in_ios_browser:
            text = tr(
                "This browser deletes your games after a week without a visit. "
                "On the Home Screen they are safe."
            )
            self._notices.show(
                text, tr("Move them"), lambda: self._actions.run("stats.backup-page")
            )
        elif self._browser.can_install:
            text = tr("This browser may delete your games to make room. Installing protects them.")
            self._notices.show(text, tr("Install"), lambda: self._tasks.spawn(self.install()))
        else:
            self._suggest(
                tr("This browser may delete your games to make room. A backup keeps them.")
            )

    async def install(self) -> None:
        await self._browser.install()
        await self._browser.ask_to_persist()

    def _suggest(self, text: str) -> None:
        self._notices.show(text, tr("Back up"), lambda: self._actions.run("stats.backup"))
