"""The score pad's dialog: the stored pads, the one in use, and starting another."""

from collections.abc import Callable

from gin.engine.rules import Rules
from gin.profile import meta as metas
from gin.profile.pads import PADS, Pad
from gin.profile.players import Names
from gin.store.declarations import Item, memo
from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Event
from gin.web.features.pad import keypad, model
from gin.web.features.pad.drawing import PadDrawing
from gin.web.shell.actions import Handler
from gin.web.table.players import GameList, NamesDialog, PlayersForm, score_line

_IN_USE = memo("pad-in-use")  # the id of the pad that opens first


class PadDialog:
    def __init__(self, app: App) -> None:
        self._app, self._dom, self._drawing = app, app.dom, PadDrawing(app.dom)
        self._pads, self._in_use = app.store.collection(PADS), app.store.open(_IN_USE)
        self._list = GameList(
            app.dom.by_id("pad-pads"),
            app.dom.by_id("pad-pads-more"),
            lambda: app.dom.clone("pad-stored"),
            self._describe,
        )
        self._wake = app.browser.wake_lock()
        self._form = PlayersForm(app, app.dom.by_id("pad-players"), app.dom.by_id("pad-start"))
        self._names = NamesDialog(app)
        self._shown: Pad | None = None  # None while a new game is being set up
        app.browser.listen(app.dom.by_id("pad-game"), "keydown", self._on_key)
        app.browser.on_resize(app.dom.by_id("pad-sheet"), self._drawing.scroll)
        self._pads.watch(lambda: app.tasks.spawn(self._catch_up()))

    @property
    def pad(self) -> Pad | None:
        """The one in use, as it is stored: another tab may have changed it."""
        if shown := self._shown:
            self._shown = self._pads.heads.get(shown.id)
        return self._shown

    async def open(self) -> None:
        pads = await self._pads.load()
        self._shown = pads.get(self._in_use.value) or next(iter(self._latest_first()), None)
        self._app.dialogs.open("pad", on_close=lambda _: self._wake.want(False))
        self._draw()

    def set_up(self) -> None:
        self._shown = None
        self._draw()

    def start(self) -> None:
        if self._form.check():
            self._begin(self._form.names, self._app.launcher.chosen[0])

    def again(self) -> None:
        if pad := self.pad:
            self._begin(pad.names, pad.rules)

    async def rename(self) -> None:
        if self.pad and (names := await self._names.ask(self.pad.names)) and self.pad:
            self.change(lambda pad: pad._replace(names=names))

    def resume(self, id: str) -> None:
        if pad := self._pads.heads.get(id):
            self._use(pad)

    def show_more(self) -> None:
        self._list.show_more()

    async def delete(self, id: str) -> None:
        pad, ask = self._pads.heads.get(id), self._app.dialogs.ask
        if pad and await ask(tr("Delete this match?"), _score(pad), tr("Delete")):
            await self._pads.delete(id)
            self._draw()

    async def delete_line(self) -> None:
        pad = self.pad
        if pad and (index := pad.correcting) is not None:
            title = tr("Delete hand {number}?", number=index + 1)
            row = model.sheet(pad).hands[index]
            if await self._app.dialogs.ask(title, row.note, tr("Delete")) and pad == self.pad:
                self.change(keypad.delete_line)

    def key(self, press: Callable[[Pad, str], Pad]) -> Handler:
        """Makes a button's handler, which calls `press` with the pad and the button's value."""
        return lambda button: self.change(lambda pad: press(pad, button.value))

    def change(self, press: Callable[[Pad], Pad]) -> None:
        before = self._shown
        if self._pads.behind:
            self._app.tasks.spawn(self._catch_up())
            return
        if not before or before != self.pad:  # the press was meant for what was on the screen
            self._draw()
            return
        if (pad := press(before)) != before:
            pad = pad._replace(date=metas.now())
            self._pads.replace(Item(before), Item(pad))
        self._use(pad)
        if pad.lines != before.lines and len(pad.lines) >= len(before.lines):
            index = -1 if before.correcting is None else before.correcting
            self._app.notices.announce(model.news(pad, index))

    def _begin(self, names: Names, rules: Rules) -> None:
        """A pad with nothing on it is used again, so that blank ones do not pile up."""
        pad = Pad(metas.new_meta()["id"], metas.now(), names, rules)
        if blank := next((each for each in self._pads.heads.values() if each.is_blank), None):
            self._pads.replace(Item(blank), Item(pad := pad._replace(id=blank.id)))
        else:
            self._pads.add(Item(pad))
        self._use(pad)

    def _latest_first(self) -> list[Pad]:
        in_use = self._in_use.value
        return sorted(self._pads.heads.values(), key=lambda pad: (pad.date, pad.id == in_use))[::-1]

    def _use(self, pad: Pad) -> None:
        self._shown = pad
        self._in_use.save(pad.id)
        self._draw()

    async def _catch_up(self) -> None:
        if self._app.dialogs.is_open("pad"):
            await self._pads.load()
            if self._shown and self._shown != self.pad:
                self._draw()

    def _draw(self) -> None:
        dom, pad = self._dom, self.pad
        dom.by_id("pad").classList.toggle("in-use", bool(pad))
        for name in ("pad-game", "pad-terms", "pad-new"):
            dom.show(name, pad)
        dom.show("pad-setup", not pad)
        self._wake.want(bool(pad))
        if pad:
            self._drawing.draw(pad)
            return
        stored = self._latest_first()
        self._form.show(stored[0].names if stored else ())
        self._list.show(stored)
        dom.show("pad-earlier", stored)
        dom.by_id("pad-start").focus()

    def _describe(self, pad: Pad) -> tuple[str, str, str]:
        day = self._app.browser.day(pad.date)
        note = tr("Unfinished, {day}", day=day) if pad.standings[-1].winner is None else day
        return pad.id, _score(pad), note

    def _on_key(self, event: Event) -> None:
        key, pad = event.key, self._shown
        if not pad or event.ctrlKey or event.metaKey or event.altKey:
            return
        # Every character is kept, so that "-5" is refused and not read as 5.
        if (len(key) == 1 and key != " ") or key == "Backspace" or (key == "Enter" and pad.typed):
            event.preventDefault()
            if not event.repeat:
                self.change(lambda pad: keypad.type_key(pad, key))
                self._dom.by_id("pad-question").focus()  # so that Enter is the count's


def _score(pad: Pad) -> str:
    return score_line(pad.names, pad.standings[-1].totals)
