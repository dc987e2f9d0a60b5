"""Lists what was set aside, to download or delete."""

from gin.store.declarations import Collection
from gin.store.storage import UnreadableText
from gin.text import tr
from gin.text.errors import explain
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.stats.declared import DOCUMENTS
from gin.web.shell.dom import fill, find
from gin.web.shell.storage_warnings import SET_ASIDE_FILE


class SetAsideList:
    """A row for each text. Unreadable items that are still in a collection share the id ""."""

    def __init__(self, app: App) -> None:
        self._app, self._dom, store = app, app.dom, app.store
        self._collections = [store.collection(it) for it in DOCUMENTS if isinstance(it, Collection)]

    def draw(self) -> None:
        rows = {each.id: _describe(each) for each in self._app.store.all_set_aside()}
        if count := sum(len(items.unreadable) for items in self._collections):
            rows[""] = tr("Matches that this release cannot read: {number}", number=count)
        self._dom.by_id("aside-list").replaceChildren(*map(self._row, rows, rows.values()))
        self._dom.show("aside", rows)

    async def download(self, id: str) -> None:
        app = self._app
        if id:
            app.browser.download(SET_ASIDE_FILE, app.store.peek(id))
            return
        rows = [await items.row(id) for items in self._collections for id in items.unreadable]
        lines = [row.body or row.head for row in rows if row]
        app.browser.download("gin-set-aside.jsonl", app.browser.file_part(lines))

    async def delete(self, id: str) -> None:
        title = tr("Delete this for good?")
        text = tr("It cannot be brought back, unless you have downloaded it or made a backup.")
        if await self._app.dialogs.ask(title, text, tr("Delete"), tr("Keep it")):
            self._app.store.delete_set_aside(id)
            self.draw()
            find(self._dom.by_id("stats-pages"), ":checked").focus()

    def _row(self, id: str, what: str) -> Element:
        row = fill(self._dom.clone("aside-row"), what=what)
        for button in row.querySelectorAll("button"):
            button.value = id
        row.lastElementChild.hidden = not id
        return row


def _describe(unreadable: UnreadableText) -> str:
    for it in DOCUMENTS:
        if it.key == unreadable.key:
            return tr("{what}: could not be read", what=explain(it.label))
    if '"gin-record"' in unreadable.text[:100]:  # an earlier release set unfinished ones aside
        return tr("A match, which Import match may be able to open")
    return tr("Saved data that could not be read")
