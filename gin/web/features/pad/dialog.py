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
from gin.web.features.pad import model
from gin.web.features.pad.drawing import PadDrawing
from gin.web.features.pad.entry import Entry
from gin.web.shell.actions import Handler
from gin.web.shell.storage.shelf import Shelf
from gin.web.table.players import PlayersForm, game_row, score_line


class PadDialog:
    def __init__(self, app: App) -> None:
        self._app, self._dom, self._drawing = app, app.dom, PadDrawing(app.dom)
        self._shelf = Shelf(app, pads.KEY, pads.read, pads.write)
        self._wake = app.browser.wake_lock()
        self._form = PlayersForm(app, app.dom.by_id("pad-players"), app.dom.by_id("pad-start"))
        self._entry: Entry | None = None  # None while a new game is being set up
        app.browser.listen(app.dom.by_id("pad-game"), "keydown", self._on_key)
        app.browser.on_resize(app.dom.by_id("pad-sheet"), self._drawing.scroll)
        app.local.watch(pads.KEY, self._catch_up)

    @property
    def entry(self) -> Entry | None:
        """On the pad as it is stored, which another tab may have changed."""
        if self._entry and self._entry.pad not in self._shelf.items:
            same = (pad for pad in self._shelf.items if pad.id == self._entry.pad.id)
            self._entry = next(map(Entry, same), None)
        return self._entry

    def open(self) -> None:
        self._entry = next(map(Entry, self._shelf.items), None)
        self._app.dialogs.open("pad", on_close=lambda _: self._wake.want(False))
        self._draw()

    def set_up(self) -> None:
        self._entry = None
        self._draw()

    def start(self) -> None:
        if self._form.check():
            self._begin(self._form.names, self._app.launcher.chosen[0])

    def again(self) -> None:
        if entry := self.entry:
            self._begin(entry.pad.names, entry.pad.rules)

    def turn_to(self, name: str) -> None:
        for pad in self._shelf.items:
            if pad.id == name:
                self._use(Entry(pad))

    async def delete(self, name: str) -> None:
        for pad in self._shelf.items:
            ask = self._app.dialogs.ask
            if pad.id == name and await ask(tr("Delete this match?"), _score(pad), tr("Delete")):
                self._shelf.put(self._others(name))
                self._draw()

    async def strike(self) -> None:
        entry = self.entry
        if entry and (index := entry.pad.correcting) is not None:
            title = tr("Delete hand {number}?", number=index + 1)
            row = model.sheet(entry.pad).hands[index]
            if await self._app.dialogs.ask(title, row.note, tr("Delete")) and entry == self.entry:
                self.change(Entry.struck)

    def key(self, press: Callable[[Entry, str], Entry]) -> Handler:
        """The handler of a button whose value goes to the entry."""

        def handle(button: Element) -> None:
            self.change(lambda entry: press(entry, button.value))

        return handle

    def change(self, press: Callable[[Entry], Entry]) -> None:
        shown = self._entry
        if not shown or shown != self.entry:  # the press was meant for what was on the screen
            self._draw()
            return
        after = press(shown)
        before, pad = shown.pad, after.pad
        self._use(after._replace(pad=pad._replace(date=metas.now())) if pad != before else after)
        if pad.lines != before.lines and len(pad.lines) >= len(before.lines):
            index = -1 if before.correcting is None else before.correcting
            self._app.notices.announce(model.news(pad, index))

    def _begin(self, names: Names, rules: Rules) -> None:
        used = tuple(pad for pad in self._shelf.items if pad.lines)
        pad = Pad(metas.new_meta()["id"], metas.now(), names, rules)
        self._shelf.put((pad, *used[: pads.MOST_PADS - 1]))
        self._use(Entry(pad))

    def _others(self, name: str) -> pads.Pads:
        return tuple(pad for pad in self._shelf.items if pad.id != name)

    def _use(self, entry: Entry) -> None:
        self._entry = entry
        if self._shelf.items[:1] != (entry.pad,):
            self._shelf.put((entry.pad, *self._others(entry.pad.id)))
        self._draw()

    def _catch_up(self) -> None:
        if self._entry and self._app.dialogs.is_open("pad"):
            self._draw()

    def _draw(self) -> None:
        dom, entry = self._dom, self.entry
        dom.by_id("pad").classList.toggle("in-use", bool(entry))
        for name in ("pad-game", "pad-terms", "pad-new"):
            dom.show(name, entry)
        dom.show("pad-setup", not entry)
        self._wake.want(bool(entry))
        if entry:
            self._drawing.draw(entry)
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
        key, entry = event.key, self._entry
        if not entry or event.ctrlKey or event.metaKey or event.altKey:
            return
        if key in (*"0123456789", "Backspace") or (key == "Enter" and entry.digits):
            event.preventDefault()
            if not event.repeat:
                self.change(lambda entry: entry.digit(key))
                self._dom.by_id("pad-question").focus()  # so that Enter is the count's


def _score(pad: Pad) -> str:
    return score_line(pad.names, pad.standings[-1].totals)
