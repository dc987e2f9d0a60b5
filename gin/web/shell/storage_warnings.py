"""Tells the player what the store could not read or save."""

from collections.abc import Callable
from functools import partial

from gin.engine.errors import GinError
from gin.store.declarations import Declaration, Document
from gin.store.storage import StoreListener
from gin.text import phrase, tr
from gin.text.errors import explain
from gin.web.shell.actions import Actions
from gin.web.shell.backup_reminder import BackupReminder
from gin.web.shell.notices import Notices

SET_ASIDE_FILE = "gin-set-aside.json"


class StorageWarnings(StoreListener):
    def __init__(
        self,
        notices: Notices,
        actions: Actions,
        reminder: BackupReminder,
        download: Callable[[str, str], object],
    ) -> None:
        self._notices, self._actions = notices, actions
        self._reminder, self._download = reminder, download

    def changed(self, what: Declaration, id: str) -> None:
        self._reminder.changed(what.key, id)

    def unreadable(self, what: Declaration, text: str, why: GinError, set_aside: bool) -> None:
        if set_aside:
            words = phrase("{what}: this could not be opened ({why}). It has been set aside.")
        else:
            words = phrase("{what}: this could not be opened ({why}). It has been left as it is.")
        download = partial(self._download, SET_ASIDE_FILE, text)
        message = tr(words, what=explain(what.label), why=explain(why))
        self._notices.show(message, tr("Download it"), download)

    def unsaved(self, what: Declaration) -> None:
        words = phrase(
            "{what}: this cannot be saved, as the browser’s storage is off or full. "
            "It lasts until you close or reload this page."
        )
        message = tr(words, what=explain(what.label))
        if isinstance(what, Document) and what.backup != "always":
            self._notices.show(message)
        else:
            self._notices.show(message, tr("Back up"), lambda: self._actions.run("stats.backup"))
