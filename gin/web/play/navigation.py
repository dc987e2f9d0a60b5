"""Keeps the address in step with what is on the screen, and follows Back, Forward and a reload.

An address is a path of steps from Home, such as `#table/settings`. Each step is a dialog or a
session on the table. A feature lists its own steps under `routes` in its feature.toml.
"""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from gin.web.play.session import TABLE, Session
from gin.web.play.session_manager import Change, SessionManager
from gin.web.shell.back_stack import Steps, named
from gin.web.shell.dom import find
from gin.web.shell.shell import Shell


class Route(NamedTuple):
    """A step that can be opened by its name. A dialog without one is only a question."""

    action: str  # opens it
    dialog: str = ""  # the dialog's id; empty if a session takes the table instead
    tab: str = ""  # the value of the dialog's radio button
    query: str = ""  # a URL option that opens it on arrival

    @property
    def tab_selector(self) -> str:
        return f'[type="radio"][value="{self.tab}"]'


class Navigation:
    def __init__(
        self,
        shell: Shell,
        sessions: SessionManager,
        resume_match: Callable[[], object],
        on_opening: Callable[[bool], object],
    ) -> None:
        """`on_opening` is told whether a screen that the address asks for is still on its way."""
        self._shell, self._sessions, self._back_stack = shell, sessions, shell.back_stack
        self._resume_match, self._on_opening = resume_match, on_opening
        self._routes = {name: Route(**each) for name, each in shell.browser.site.routes.items()}
        self._table_steps: Steps = ()  # up to the session on the table
        self._recorded: Steps = ()  # as the browser's history last had them
        self._last_match: Session | None = None  # for Forward
        self._started = False
        self._opening: asyncio.Task[None] | None = None
        self._progress = asyncio.Event()
        sessions.observers.append(self._on_session)
        sessions.clear_observers.append(self._on_clear)
        shell.dialogs.observers.append(self._changed)
        shell.browser.listen(shell.dom.document, "change", lambda _: self._changed())  # of a tab
        shell.browser.listen(shell.browser.window, "popstate", lambda _: self._on_history())

    @property
    def asks_for_home(self) -> bool:
        """True if the address is that of Home, or of a screen that opens over it."""
        asked = self._back_stack.asked
        return asked is not None and (not asked or asked[0] in self._routes)

    def start(self, reopen: bool) -> None:
        """Opens the screens that the address names. Call it once Home or the table is shown."""
        self._started = True
        asked, query = self._back_stack.asked, self._shell.browser.address.query()
        if linked := [name for name, to in self._routes.items() if to.query and to.query in query]:
            self._go_to((*self._table_steps, linked[0]))
        elif reopen and asked and (asked[0] == TABLE) == bool(self._table_steps):
            self._go_to(asked)
        else:
            self._changed()

    # From the page to the history

    @property
    def _steps(self) -> Steps:
        return (*self._table_steps, *map(self._step_of, self._shell.dialogs.stack))

    def _step_of(self, dialog: str) -> str:
        box = self._shell.dom.by_id(dialog)
        for name, route in self._routes.items():
            if route.dialog == dialog and (
                not route.tab or box.querySelector(f"{route.tab_selector}:checked")
            ):
                return name
        return ""

    def _on_session(self, change: Change) -> None:
        if change.before is not None:
            return
        step, steps = change.session.route, self._table_steps
        if not change.session.nested:
            self._table_steps = (step,)
        elif step and step in steps:  # a return to it, or another of its kind in its place
            self._table_steps = steps[: steps.index(step) + 1]
        else:
            self._table_steps = (*named(self._recorded), step)
        if step == TABLE:
            self._last_match = change.session
        self._back_stack.name_home()
        self._changed()

    def _on_clear(self) -> None:
        self._table_steps = ()
        self._changed()

    def _changed(self) -> None:
        self._progress.set()
        # Not at once, so that a screen which replaces another reuses its history entry.
        self._shell.browser.soon(self._record)

    def _record(self) -> None:
        self._recorded = self._steps
        # A frame shares its host's history, which is not ours to add to.
        if self._started and not self._opening and not self._shell.browser.address.framed:
            self._back_stack.sync(self._recorded)

    # From the history to the page

    def _on_history(self) -> None:
        if self._started:
            wanted = self._back_stack.moved(self._steps)
            known = not wanted or wanted[0] in ("", TABLE, *self._routes)
            self._go_to(wanted if known else self._steps)

    def _go_to(self, wanted: Steps) -> None:
        if self._opening:
            self._opening.cancel()
            self._opening = None
        for _ in self._steps:
            if self._steps != wanted[: len(self._steps)]:
                self._step_back(to_home=not wanted)
        if self._steps != wanted:
            self._opening = self._shell.tasks.spawn(self._step_forward(wanted))
        self._on_opening(bool(self._opening))
        self._changed()

    def _step_back(self, to_home: bool) -> None:
        dialogs, session = self._shell.dialogs, self._sessions.current
        if dialogs.stack:
            dialogs.close(dialogs.stack[-1])
        elif session and session.back_action and not to_home:
            self._shell.actions.run(session.back_action)
        else:
            self._sessions.clear()

    async def _step_forward(self, wanted: Steps) -> None:
        """Opens the wanted steps in turn, as far as it can, and then corrects the history."""
        try:
            while (steps := self._steps) == wanted[: len(steps)] and steps != wanted:
                self._recorded = steps
                self._progress.clear()
                opening = self._shell.tasks.spawn(self._open(wanted[len(steps)], steps))
                # A screen may go on working long after it has opened.
                opening.add_done_callback(lambda _: self._progress.set())
                while self._steps == steps and not opening.done():
                    await self._progress.wait()
                    self._progress.clear()
                if self._steps == steps:
                    break
        finally:
            if self._opening is asyncio.current_task():
                self._opening = None
                self._on_opening(False)
                self._changed()

    async def _open(self, step: str, over: Steps) -> None:
        if step == TABLE and not over:
            way_back = self._last_match.way_back() if self._last_match else None
            (way_back or self._resume_match)()
        elif route := self._routes.get(step):
            if route.tab:
                await self._shell.screen(route.action.partition(".")[0])
                find(self._shell.dom.by_id(route.dialog), route.tab_selector).checked = True
            await self._shell.actions.finish(route.action)
