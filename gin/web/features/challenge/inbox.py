"""Takes in links: the one in the address, or any number of them in pasted text."""

from gin.duplicate.hands import scored
from gin.duplicate.links import find_links, read_link
from gin.engine.errors import GinError
from gin.profile.contests import Contest, ContestEntry
from gin.text import tr, trn
from gin.text.errors import explain
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.challenge.dialog import ContestDialog
from gin.web.features.challenge.saved import SavedContests

_MOST_TOLD = 5  # of the links that are refused


class Inbox:
    def __init__(self, app: App, saved: SavedContests, dialog: ContestDialog) -> None:
        self._app, self._saved, self._dialog = app, saved, dialog
        self._reading = False
        self._refusal = ""  # the last one that was shown as a notice
        app.actions.add(
            {
                "challenge.linked": self._open_address,
                "challenge.paste": self._ask,
                "challenge.read": self._read_pasted,
            }
        )

    async def _open_address(self, _: Element) -> None:
        fragment = self._app.browser.address.fragment
        self._app.back_stack.drop_link()
        if refusal := await self._receive(fragment):
            self._refuse(refusal)

    def _refuse(self, refusal: str) -> None:
        self._refusal = refusal
        self._app.notices.show(refusal)

    def _ask(self, _: Element) -> None:
        self._app.dom.set_text("paste-status", "")
        self._app.dialogs.open("paste")

    async def _read_pasted(self, _: Element) -> None:
        app, box = self._app, self._app.dom.by_id("paste-text")
        if self._reading:
            return
        self._reading = True
        try:
            refusal = await self._receive(box.value)
        finally:
            self._reading = False
        if app.dialogs.is_open("paste"):
            app.dom.set_text("paste-status", refusal)
        elif refusal:
            self._refuse(refusal)
        if not refusal:
            box.value = ""

    async def _receive(self, text: str) -> str:
        """Stores the links that are sound, and shows their contest. Returns what was refused."""
        self._app.notices.withdraw(self._refusal)  # or it would seem to be about this text
        try:
            links = find_links(text)
        except GinError as error:
            return tr("This cannot be opened: {why}.", why=explain(error))
        if not links:
            return tr("There is no link to a challenge, an event or a result in this text.")
        await self._saved.stored.load()
        before = sum(len(contest.results) for contest in self._saved.all)
        opened, refused = dict[str, ContestEntry | None](), list[str]()
        for number, link in enumerate(links, 1):
            progress = tr("Checking link {number} of {count}…", number=number, count=len(links))
            self._app.dom.set_text("paste-status", progress)
            try:
                contest, sender = await self._store(link)
                opened[contest.id] = sender
            except GinError as error:
                refused.append(_refusal(error, number, len(links)))
        if opened:
            self._app.dialogs.close("paste")
            self._show(opened, sum(len(each.results) for each in self._saved.all) - before)
        return " ".join(refused[:_MOST_TOLD]) + (" …" if refused[_MOST_TOLD:] else "")

    async def _store(self, link: str) -> tuple[Contest, ContestEntry | None]:
        """Replays the link's results. Returns their contest, and the sender's."""
        (terms, sent), saved, entries = read_link(link), self._saved, []
        known = {entry.moves: entry.points for entry in saved.of(terms).results}
        for entry in sent:
            entry = entry._replace(
                points=known.get(entry.moves, ()), mine=entry.player == saved.player
            )
            entries.append(
                entry if entry.points else await self._app.tasks.in_slices(scored(terms, entry))
            )
        return saved.save(saved.of(terms), *entries), entries[-1] if entries else None

    def _show(self, opened: dict[str, ContestEntry | None], new: int) -> None:
        id = self._dialog.open_id if self._dialog.open_id in opened else list(opened)[-1]
        self._dialog.open(id, sender := opened[id])
        if sender and (contest := self._saved.get(id)) and contest.terms.event:
            added = trn("{count} result has been added.", "{count} results have been added.", new)
            self._app.notices.show(added if new else tr("No result is new."), brief=True)


def _refusal(error: GinError, number: int, count: int) -> str:
    why = explain(error)
    if count == 1:
        return tr("This link cannot be opened: {why}.", why=why)
    return tr(
        "Link {number} of {count} cannot be opened: {why}.", number=number, count=count, why=why
    )
