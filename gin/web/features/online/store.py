"""Online play's storage, and which tab may use it."""

from functools import partial
from secrets import token_hex

from gin.engine.errors import GinError
from gin.online import wallet
from gin.profile import friends
from gin.text import phrase, tr
from gin.text.errors import explain
from gin.web.shell.shell import Shell
from gin.web.shell.storage.aside import FILE_NAME

TAB_KEY = "online-tab"
_SET_ASIDE = {
    wallet.KEY: phrase("The saved account could not be opened ({why}). It has been set aside."),
    friends.KEY: phrase("The list of friends could not be opened ({why}). It has been set aside."),
}
_MATCH_SET_ASIDE = phrase(
    "The saved online match could not be opened ({why}). It has been set aside."
)


class Displaced(Exception):
    """Another tab has taken over, so this one must neither save nor send."""


class PageStore:
    """What the browser will not store is kept in memory, so that play goes on."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._unsaved: dict[str, str | None] = {}
        self._kept: set[str] = set()  # unreadable, with no room aside: never overwritten
        self._warned = False

    def read(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self._shell.local.read(key)

    def write(self, key: str, text: str | None) -> None:
        if key not in self._kept and self._shell.local.write(key, text):
            self._unsaved.pop(key, None)
            return
        self._unsaved[key] = text
        if not self._warned:
            self._warned = True
            self._shell.notices.show(
                tr(
                    "This browser cannot save: its storage is off or full. You can play online, "
                    "but a reload would lose the match and any coins."
                )
            )

    def set_aside(self, key: str, why: GinError) -> None:
        text = self.read(key) or ""
        if self._shell.aside.put(text):
            self.write(key, None)
        else:
            self._kept.add(key)
            self._unsaved[key] = None
        message = _SET_ASIDE.get(key, _MATCH_SET_ASIDE)
        download = partial(self._shell.browser.download, FILE_NAME, text)
        self._shell.notices.show(tr(message, why=explain(why)), tr("Download it"), download)


class TabStore:
    """The store, for as long as this tab is the last one to have asked for it."""

    def __init__(self, store: PageStore) -> None:
        self._store, self._token = store, token_hex(8)
        store.write(TAB_KEY, self._token)
        self.read, self.set_aside = store.read, store.set_aside

    @property
    def displaced(self) -> bool:
        return self._store.read(TAB_KEY) not in (None, self._token)

    def write(self, key: str, text: str | None) -> None:
        if self.displaced:
            raise Displaced
        self._store.write(key, text)
