"""The score pad's dialog: what is stored, the pad or round robin in use, and starting another."""

from collections.abc import Callable
from time import gmtime, strftime, time_ns

from gin.engine.groups import Way
from gin.engine.rules import Rules
from gin.profile import meta as metas
from gin.profile.pads import PADS, Pad
from gin.profile.players import Names
from gin.profile.round_robins import ROUND_ROBINS, RoundRobin
from gin.store.declarations import Item, memo
from gin.store.merging import original_id
from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Event
from gin.web.features.pad import keypad, model, round_robin, sheet_model
from gin.web.features.pad.drawing import PadDrawing
from gin.web.features.pad.group_form import Kind
from gin.web.features.pad.setup import PadSetup
from gin.web.shell.actions import Handler
from gin.web.table.players import GameList

_IN_USE = memo("pad-in-use")  # the id of the pad or round robin that opens first


class PadDialog:
    def __init__(self, app: App) -> None:
        self._app, self._dom, self._drawing = app, app.dom, PadDrawing(app.dom)
        self._pads, self._in_use = app.store.collection(PADS), app.store.open(_IN_USE)
        self._robins = app.store.collection(ROUND_ROBINS)
        self.earlier = GameList(
            app.dom.by_id("pad-pads"),
            app.dom.by_id("pad-pads-more"),
            lambda: app.dom.clone("pad-stored"),
            self._describe,
        )
        self._wake = app.browser.wake_lock()
        self.setup = PadSetup(app, self._last_names)
        self._shown: Pad | RoundRobin | None = None  # None while a new game is being set up
        app.browser.listen(app.dom.by_id("pad-game"), "keydown", self._on_key)
        app.browser.on_resize(app.dom.by_id("pad-sheet"), self._drawing.scroll)
        for stored in (self._pads, self._robins):
            stored.watch(lambda: app.tasks.spawn(self._catch_up()))

    @property
    def pad(self) -> Pad | None:
        """The one in use, as it is stored: another tab may have changed it."""
        self._shown = self._shown and self._find(self._shown.id)
        return self._shown if isinstance(self._shown, Pad) else None

    async def open(self) -> None:
        await self._pads.load()
        await self._robins.load()
        self._shown = self._find(self._in_use.value) or next(iter(self._latest_first()), None)
        self._app.dialogs.open("pad", on_close=self._closed)
        self._draw()

    def set_up(self) -> None:
        self._shown = None
        self._draw()

    def start(self) -> None:
        if not (names := self.setup.checked_names()):
            return
        kind, rules = self.setup.kind, self._app.launcher.chosen[0]
        if kind == "round-robin":
            robin = RoundRobin(metas.new_meta()["id"], _now(), names, rules)
            self._robins.add(Item(robin))
            self._use(robin)
        else:
            self._begin(names, rules, kind)

    def again(self) -> None:
        """Starts another match for the same players. In a chouette the next takes the box."""
        if pad := self.pad:
            names = (*pad.names[1:], pad.names[0]) if pad.way == "chouette" else pad.names
            self._begin(names, pad.rules, pad.way)

    def back_to_table(self) -> None:
        if self._shown and (robin := self._robin_of(self._shown.id)):
            self._use(robin)

    async def rename(self) -> None:
        """Asks for corrected names. Those of a round robin's match are the round robin's."""
        if not (shown := self._shown):
            return
        owner = self._robin_of(shown.id) or shown
        if not (names := await self.setup.corrected(_kind(owner), owner.names)):
            return
        if isinstance(owner, Pad):
            self._shown = self.pad
            self.change(lambda pad: pad._replace(names=names))
        else:
            self._robins.replace(Item(owner), Item(owner._replace(names=names, date=_now())))
            self.resume(shown.id)

    def resume(self, id: str) -> None:
        """Opens a pad or a round robin. A round robin's match gets a pad with its latest names."""
        if robin := self._robin_of(id):
            blank, pad = robin.blank_pad(original_id(id)), self._pads.heads.get(id)
            if not pad:
                self._pads.add(Item(blank))
            elif pad.names != blank.names:
                self._pads.replace(Item(pad), Item(pad._replace(names=blank.names)))
        if found := self._find(id):
            self._use(found)

    async def delete(self, id: str) -> None:
        found, ask = self._find(id), self._app.dialogs.ask
        if isinstance(found, RoundRobin):
            title = tr("Delete this round robin and all its matches?")
            if await ask(title, ", ".join(found.names), tr("Delete")):
                for pad in found.copies(self._pads.heads.values()):
                    await self._pads.delete(pad.id)
                await self._robins.delete(id)
        elif found and await ask(tr("Delete this match?"), sheet_model.score(found), tr("Delete")):
            await self._pads.delete(id)
        self._draw()

    async def delete_line(self) -> None:
        pad = self.pad
        if pad and (index := pad.correcting) is not None:
            title = tr("Delete hand {number}?", number=sheet_model.hand_number(pad, index))
            text = " · ".join(sheet_model.counts(pad, pad.lines[each]) for each in pad.deal(index))
            if await self._app.dialogs.ask(title, text, tr("Delete")) and pad == self.pad:
                self.change(keypad.delete_line)

    def key(self, press: Callable[[Pad, str], Pad]) -> Handler:
        """Makes a button's handler, which calls `press` with the pad and the button's value."""
        return lambda button: self.change(lambda pad: press(pad, button.value))

    def change(self, press: Callable[[Pad], Pad]) -> None:
        """Applies a key to the pad in use, and stores and draws the result."""
        before = self._shown
        if self._pads.behind:
            self._app.tasks.spawn(self._catch_up())
            return
        if not isinstance(before, Pad) or before != self.pad:
            self._draw()  # the press was meant for a pad that has since changed
            return
        if (pad := press(before)) != before:
            pad = pad._replace(date=_now())
            self._pads.replace(Item(before), Item(pad))
        self._use(pad)
        if pad.lines != before.lines and len(pad.lines) >= len(before.lines):
            index = -1 if before.correcting is None else before.correcting
            next_up = "" if pad.over else model.who_plays(pad)
            self._app.notices.announce(f"{sheet_model.news(pad, index)} {next_up}".strip())

    def _closed(self, _: str) -> None:
        self._wake.want(False)
        self._dom.document.body.classList.remove("prints-pad")

    def _begin(self, names: Names, rules: Rules, way: Way) -> None:
        """Starts a pad. One with nothing on it is used again, so that those do not pile up."""
        pad = Pad(metas.new_meta()["id"], _now(), names, rules, way=way)
        listed = self._latest_first()
        if blank := next((it for it in listed if isinstance(it, Pad) and it.is_blank), None):
            self._pads.replace(Item(blank), Item(pad := pad._replace(id=blank.id)))
        else:
            self._pads.add(Item(pad))
        self._use(pad)

    def _find(self, id: str) -> Pad | RoundRobin | None:
        return self._pads.heads.get(id) or self._robins.heads.get(id)

    def _robin_of(self, id: str) -> RoundRobin | None:
        """The round robin that has this pad as one of its matches."""
        robin = self._robins.heads.get(id.partition(".")[0])
        return robin if robin and original_id(id) in robin.matches else None

    def _latest_first(self) -> list[Pad | RoundRobin]:
        """All that is stored, but for the matches that a round robin lists itself."""
        robins, in_use = self._robins.heads.values(), self._in_use.value
        pads = self._pads.heads.values()
        matches = {pad.id for robin in robins for pad in robin.pads(pads).values()}
        stored: list[Pad | RoundRobin] = [*robins]
        stored += (pad for pad in pads if pad.id not in matches)
        return sorted(stored, key=lambda each: (each.date, each.id == in_use))[::-1]

    def _last_names(self, kind: Kind) -> Names:
        return next((each.names for each in self._latest_first() if _kind(each) == kind), ())

    def _use(self, game: Pad | RoundRobin) -> None:
        self._shown = game
        self._in_use.save(game.id)
        self._draw()

    async def _catch_up(self) -> None:
        if self._app.dialogs.is_open("pad"):
            await self._pads.load()
            await self._robins.load()
            if self._shown and self._shown != self.pad:
                self._draw()

    def _draw(self) -> None:
        dom, pad, shown = self._dom, self.pad, self._shown
        in_robin = pad and self._robin_of(pad.id)
        dom.by_id("pad").classList.toggle("in-use", bool(pad))
        printable = isinstance(shown, RoundRobin)
        dom.document.body.classList.toggle("prints-pad", printable)
        for name, there in {
            "pad-setup": not shown,
            "pad-game": pad,
            "pad-robin": printable,
            "pad-terms": shown,
            "pad-new": shown and not in_robin,
            "pad-again": not in_robin,
            "pad-to-table": in_robin,
            "pad-over-to-table": in_robin,
        }.items():
            dom.show(name, there)
        self._wake.want(bool(pad))
        if isinstance(shown, Pad):
            self._drawing.draw(shown)
        elif shown:
            round_robin.draw(dom, shown, shown.pads(self._pads.heads.values()))
            dom.by_id("pad-robin-status").focus()
        else:
            self.earlier.show(stored := self._latest_first())
            dom.show("pad-earlier", stored)
            self.setup.show()

    def _describe(self, game: Pad | RoundRobin) -> tuple[str, str, str]:
        if isinstance(game, Pad):
            title, over = sheet_model.score(game), game.over
        else:
            title = round_robin.title(game)
            over = not round_robin.unfinished(game, game.pads(self._pads.heads.values()))
        day = self._app.browser.day(game.date)
        return game.id, title, day if over else tr("Unfinished, {day}", day=day)

    def _on_key(self, event: Event) -> None:
        key, pad = event.key, self._shown
        if not isinstance(pad, Pad) or event.ctrlKey or event.metaKey or event.altKey:
            return
        # Every character is kept, so that "-5" is refused and not read as 5.
        if (len(key) == 1 and key != " ") or key == "Backspace" or (key == "Enter" and pad.typed):
            event.preventDefault()
            if not event.repeat:
                self.change(lambda pad: keypad.type_key(pad, key))
                self._dom.by_id("pad-question").focus()  # so that Enter is the count's


def _kind(game: Pad | RoundRobin) -> Kind:
    return game.way if isinstance(game, Pad) else "round-robin"


def _now() -> str:
    """The time to a microsecond, so that it tells which of two quick presses was the last."""
    seconds, micros = divmod(time_ns() // 1000, 1_000_000)
    return strftime(f"%Y-%m-%dT%H:%M:%S.{micros:06}Z", gmtime(seconds))
