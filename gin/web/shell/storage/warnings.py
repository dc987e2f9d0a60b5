"""Tells the player what the store could not read or save."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gin.engine.errors import GinError
from gin.store.declarations import Declaration, Document
from gin.store.storage import Listener
from gin.text import phrase, tr
from gin.text.errors import explain

if TYPE_CHECKING:
    from gin.web.shell.shell import Shell

SET_ASIDE_FILE = "gin-set-aside.json"


class StorageWarnings(Listener):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def unreadable(self, what: Declaration, text: str, why: GinError, set_aside: bool) -> None:
        if set_aside:
            words = phrase("{what}: this could not be opened ({why}). It has been set aside.")
        else:
            words = phrase("{what}: this could not be opened ({why}). It has been left as it is.")
        download = partial(self._shell.browser.download, SET_ASIDE_FILE, text)
        message = tr(words, what=explain(what.label), why=explain(why))
        self._shell.notices.show(message, tr("Download it"), download)

    def unsaved(self, what: Declaration) -> None:
        words = phrase(
            "{what}: this cannot be saved, as the browser’s storage is off or full. "
            "It lasts until you close or reload this page."
        )
        message, shell = tr(words, what=explain(what.label)), self._shell
        if isinstance(what, Document) and what.backup != "always":
            shell.notices.show(message)
        else:
            shell.notices.show(message, tr("Back up"), lambda: shell.actions.run("stats.backup"))
