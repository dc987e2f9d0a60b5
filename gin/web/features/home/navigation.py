"""Gives each screen its address, and follows Back, Forward and a reload."""

import asyncio
from typing import NamedTuple

from gin.web.app import App
from gin.web.play.session import Session
from gin.web.play.stage import Change
from gin.web.shell.dom import find
from gin.web.shell.trail import Steps, named

TABLE, REVIEW, LESSON, PUZZLE, BOARD = "table", "review", "lesson", "puzzle", "board"


class Place(NamedTuple):
    """A dialog that has an address. Any other is a question, which Back merely closes."""

    dialog: str
    action: str  # opens it
    tab: str = ""  # the value of its radio button


PLACES = {
    "statistics": Place("stats", "stats.open", "results"),
    "rating": Place("stats", "stats.open", "rating"),
    "history": Place("stats", "stats.open", "history"),
    "backup": Place("stats", "stats.open", "backup"),
    "settings": Place("settings", "settings.open"),
    "house-rules": Place("house-rules", "settings.rules"),
    "help": Place("help", "help.open"),
    "fair-deal": Place("fair", "fair.open"),
    "daily": Place("daily", "daily.open"),
    "score-pad": Place("pad", "pad.open"),
    "two-players": Place("pair", "pair.open"),
    "puzzles": Place("puzzles", "puzzles.open"),
    "analyse": Place("board", "board.open"),
    "online": Place("online-lobby", "online.open"),
}


class Navigation:
    def __init__(self, app: App) -> None:
        self._app, self._trail = app, app.dialogs.trail
        self._seated: Steps = ()  # the steps up to what is on the table
        self._noted: Steps = ()  # as the history last had them
        self._last: dict[str, Session] = {}  # by step, for Forward
        self._started = False
        self._following: asyncio.Task[None] | None = None
        self._stirred = asyncio.Event()
        app.stage.observers.append(self._on_stage)
        app.stage.clear_observers.append(self._on_clear)
        app.dialogs.observers.append(self._changed)
        app.browser.listen(app.dom.document, "change", lambda _: self._changed())  # a tab
        app.browser.listen(app.browser.window, "popstate", lambda _: self._on_history())

    @property
    def asks_for_home(self) -> bool:
        """Whether the address is that of Home, or of a screen that opens over it."""
        asked = self._trail.asked
        return asked is not None and (not asked or asked[0] in (*PLACES, LESSON, PUZZLE))

    def start(self, reopen: bool) -> None:
        """Once Home or the table is shown. Opens what the address has over that one."""
        self._started, asked = True, self._trail.asked
        if "position" in self._app.browser.address.query():
            self._follow((*self._seated, "analyse"))
        elif reopen and asked and (asked[0] == TABLE) == bool(self._seated):
            self._follow(asked)
        else:
            self._changed()

    # From the page to the history

    @property
    def _steps(self) -> Steps:
        return (*self._seated, *map(self._address_of, self._app.dialogs.stack))

    def _address_of(self, dialog: str) -> str:
        for address, place in PLACES.items():
            if place.dialog == dialog and (
                not place.tab or self._app.dom.by_id(dialog).querySelector(_tab(place, ":checked"))
            ):
                return address
        return ""

    def _on_stage(self, change: Change) -> None:
        if change.before is not None:
            return
        look = change.session.look
        if look == "practice":
            self._seated = (*named(self._seated), "")
        elif look == BOARD:
            self._seated = (*named(self._noted), "")
        elif look == PUZZLE:  # the next one takes its place
            self._seated = self._seated if PUZZLE in self._seated else (*named(self._noted), PUZZLE)
        elif look == REVIEW and change.session is self._last.get(REVIEW) and self._in_review:
            self._seated = self._seated[: self._seated.index(REVIEW) + 1]
        elif look == REVIEW:
            self._seated = (*named(self._noted), REVIEW)
        else:
            self._seated = (LESSON if look == LESSON else TABLE,)
        self._last[self._seated[-1]] = change.session
        self._trail.name_home()
        self._changed()

    @property
    def _in_review(self) -> bool:
        return REVIEW in self._seated

    def _on_clear(self) -> None:
        self._seated = ()
        self._changed()

    def _changed(self) -> None:
        self._stirred.set()
        # Afterwards, so that a screen which takes another's place takes its entry too.
        self._app.browser.soon(self._note)

    def _note(self) -> None:
        self._noted = self._steps
        # A frame shares its host's history, which is not ours to add to.
        if self._started and not self._following and not self._app.browser.address.framed:
            self._trail.match(self._noted)

    # From the history to the page

    def _on_history(self) -> None:
        if self._started:
            wanted = self._trail.moved(self._steps)
            known = not wanted or wanted[0] in ("", TABLE, LESSON, PUZZLE, REVIEW, *PLACES)
            self._follow(wanted if known else self._steps)

    def _follow(self, wanted: Steps) -> None:
        if self._following:
            self._following.cancel()
            self._following = None
        for _ in self._steps:
            if self._steps != wanted[: len(self._steps)]:
                self._step_back(to_home=not wanted)
        if self._steps != wanted:
            self._following = self._app.tasks.spawn(self._step_forward(wanted))
        self._app.set_leaving(bool(self._following))
        self._changed()

    def _step_back(self, to_home: bool) -> None:
        app = self._app
        if app.dialogs.stack:
            app.dialogs.close(app.dialogs.stack[-1])
        elif not to_home and app.stage.session and app.stage.session.look == BOARD:
            app.actions.run("board.return")
        elif to_home or not self._in_review:
            app.stage.clear()
        elif self._seated[-1] == REVIEW:
            app.actions.run("review.close")
        else:
            app.actions.run("review.return")

    async def _step_forward(self, wanted: Steps) -> None:
        """As far as it can. The history is then taken back to where the page has got."""
        try:
            while (steps := self._steps) == wanted[: len(steps)] and steps != wanted:
                self._noted = steps
                self._stirred.clear()
                opening = self._app.tasks.spawn(self._open(wanted[len(steps)], steps))
                # A screen may go on working long after it has opened.
                opening.add_done_callback(lambda _: self._stirred.set())
                while self._steps == steps and not opening.done():
                    await self._stirred.wait()
                    self._stirred.clear()
                if self._steps == steps:
                    break
        finally:
            if self._following is asyncio.current_task():
                self._following = None
                self._app.set_leaving(False)
                self._changed()

    async def _open(self, step: str, over: Steps) -> None:
        app, last = self._app, self._last.get(step)
        if step == TABLE and not over:
            ((last and last.way_back()) or app.saved.resume)()
        elif step == LESSON and not over:
            await app.actions.finish("lesson.start")
        elif step == PUZZLE:
            await (await app.screen("puzzles")).resume()
        elif step == REVIEW and over == (TABLE,):
            await app.actions.finish("review.open")
        elif step == REVIEW and last and over[-1:] in (("history",), ("rating",)):
            app.stage.begin(last)
        elif place := PLACES.get(step):
            if place.tab:
                await app.screen(place.action.partition(".")[0])
                find(app.dom.by_id(place.dialog), _tab(place)).checked = True
            upcoming = place.dialog == "fair" and not self._seated
            await app.actions.finish("fair.next" if upcoming else place.action)


def _tab(place: Place, state: str = "") -> str:
    return f'[type="radio"][value="{place.tab}"]{state}'
