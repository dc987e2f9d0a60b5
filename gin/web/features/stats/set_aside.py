"""Lists what was set aside, to download or delete."""

from collections.abc import Sequence

from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.stats.backup_model import aside_rows
from gin.web.shell.dom import fill, find
from gin.web.shell.storage.aside import FILE_NAME


class AsideList:
    def __init__(self, app: App) -> None:
        self._app, self._dom = app, app.dom
        self._unreadable: Sequence[str] = ()  # ids of history rows

    def draw(self, unreadable: Sequence[str]) -> None:
        self._unreadable = unreadable
        rows = aside_rows(self._app.aside.texts(), len(unreadable))
        self._dom.by_id("aside-list").replaceChildren(*map(self._row, rows, rows.values()))
        self._dom.show("aside", rows)

    async def download(self, key: str) -> None:
        app = self._app
        if key:
            app.browser.download(FILE_NAME, app.local.read(key) or "")
        else:
            lines = [await app.history.record_text(name) for name in self._unreadable]
            app.browser.download("gin-set-aside.jsonl", app.browser.file_part(lines))

    async def delete(self, key: str) -> None:
        title = tr("Delete this for good?")
        text = tr("It cannot be brought back, unless you have downloaded it or made a backup.")
        if await self._app.dialogs.ask(title, text, tr("Delete"), tr("Keep it")):
            self._app.local.write(key, None)
            self.draw(self._unreadable)
            find(self._dom.by_id("stats-pages"), ":checked").focus()

    def _row(self, key: str, what: str) -> Element:
        row = fill(self._dom.clone("aside-row"), what=what)
        for button in row.querySelectorAll("button"):
            button.value = key
        row.lastElementChild.hidden = not key
        return row
