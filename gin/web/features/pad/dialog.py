"""The score pad's dialog: the stored pads, the one in use, and starting another."""

from collections.abc import Callable

from gin.engine.rules import Rules
from gin.profile import meta as metas
from gin.profile import pads
from gin.profile.pads import Pad
from gin.profile.players import Names
from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Element, Event
from gin.web.features.pad import keypad, model
from gin.web.features.pad.drawing import PadDrawing
from gin.web.shell.actions import Handler
from gin.web.shell.storage.shelf import Shelf
from gin.web.table.players import PlayersForm, game_row, score_line


class PadDialog:
    def __init__(self, app: App) -> None:
        self._app, self._dom, self._drawing = app, app.dom, PadDrawing(app.dom)
        self._shelf = Shelf(app, pads.KEY, pads.read, pads.write)
        self._wake = app.browser.wake_lock()
        self._form = PlayersForm(app, app.dom.by_id("pad-players"), app.dom.by_id("pad-start"))
        self._names = PlayersForm(app, app.dom.by_id("pad-renamed"), app.dom.by_id("pad-rename"))
        self._shown: Pad | None = None  # None while a new game is being set up
        app.browser.listen(app.dom.by_id("pad-game"), "keydown", self._on_key)
        app.browser.on_resize(app.dom.by_id("pad-sheet"), self._drawing.scroll)
        app.local.watch(pads.KEY, self._catch_up)

    @property
    def pad(self) -> Pad | None:
        """The one in use, as it is stored: another tab may have changed it."""
        if shown := self._shown:
            self._shown = next((pad for pad in self._shelf.items if pad.id == shown.id), None)
        return self._shown

    def open(self) -> None:
        self._shown = next(iter(self._shelf.items), None)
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

    def edit_names(self) -> None:
        if pad := self.pad:
            self._names.show(pad.names)
            self._app.dialogs.open("pad-names")

    def rename(self) -> None:
        if self._names.check():
            self._app.dialogs.close("pad-names")
            if self.pad:
                self.change(lambda pad: pad._replace(names=self._names.names))

    def resume(self, name: str) -> None:
        for pad in self._shelf.items:
            if pad.id == name:
                self._use(pad)

    async def delete(self, name: str) -> None:
        for pad in self._shelf.items:
            ask = self._app.dialogs.ask
            if pad.id == name and await ask(tr("Delete this match?"), _score(pad), tr("Delete")):
                self._shelf.put(self._others(name))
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
        if not before or before != self.pad:  # the press was meant for what was on the screen
            self._draw()
            return
        pad = press(before)
        self._use(pad._replace(date=metas.now()) if pad != before else pad)
        if pad.lines != before.lines and len(pad.lines) >= len(before.lines):
            index = -1 if before.correcting is None else before.correcting
            self._app.notices.announce(model.news(pad, index))

    def _begin(self, names: Names, rules: Rules) -> None:
        used = tuple(pad for pad in self._shelf.items if pad.lines)
        pad = Pad(metas.new_meta()["id"], metas.now(), names, rules)
        self._shelf.put((pad, *used[: pads.MOST_PADS - 1]))
        self._use(pad)

    def _others(self, name: str) -> pads.Pads:
        return tuple(pad for pad in self._shelf.items if pad.id != name)

    def _use(self, pad: Pad) -> None:
        self._shown = pad
        if self._shelf.items[:1] != (pad,):
            self._shelf.put((pad, *self._others(pad.id)))
        self._draw()

    def _catch_up(self) -> None:
        if self._shown and self._app.dialogs.is_open("pad"):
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
        stored = self._shelf.items
        self._form.show(stored[0].names if stored else ())
        dom.by_id("pad-pads").replaceChildren(*map(self._row, stored))
        dom.show("pad-earlier", stored)
        dom.by_id("pad-start").focus()

    def _row(self, pad: Pad) -> Element:
        day = self._app.browser.day(pad.date)
        note = tr("Unfinished, {day}", day=day) if pad.standings[-1].winner is None else day
        return game_row(self._dom.clone("pad-stored"), pad.id, _score(pad), note)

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
