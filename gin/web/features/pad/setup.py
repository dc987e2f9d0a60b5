"""The form that starts a pad. It is for two players until more are asked for."""

from collections.abc import Callable
from typing import cast

from gin.profile.players import Names
from gin.text import tr
from gin.web.app import App
from gin.web.features.pad.group_form import EXPLANATIONS, GroupForm, Kind
from gin.web.table.players import NamesDialog, PlayersForm


class PadSetup:
    def __init__(self, app: App, last_names: Callable[[Kind], Names]) -> None:
        self._app, self._dom, self._last_names = app, app.dom, last_names
        dom, start = app.dom, app.dom.by_id("pad-start")
        self._two = PlayersForm(app, dom.by_id("pad-players"), start)
        self._group = GroupForm(app, start)
        dom.by_id("pad-way-note").after(self._group.root)
        self._names = NamesDialog(app)
        self._correction = GroupForm(app, dom.by_id("names-save"))
        self.kind: Kind = "two"

    def show(self, kind: str = "two") -> None:
        """Shows the form for this way of playing, with any names that were typed for another."""
        dom, typed = self._dom, () if self.kind == "two" else self._group.typed
        self.kind = dom.by_id("pad-way").value = cast(Kind, kind)
        dom.by_id("pad-setup").classList.toggle("for-a-group", kind != "two")
        dom.show("pad-group", kind != "two")
        dom.show("pad-others", kind == "two")
        dom.set_text("pad-setup-problem", "")
        if self.kind == "two":
            self._two.show(self._last_names("two"))
        else:
            dom.set_text("pad-way-note", tr(EXPLANATIONS[self.kind]))
            self._group.show(self.kind, typed or self._last_names(self.kind), new=True)
        dom.by_id("pad-start" if kind == "two" else "pad-way").focus()

    def checked_names(self) -> Names | None:
        """The names, or None if no pad can start with them. The form then says why."""
        form = self._two if self.kind == "two" else self._group
        clash = self.kind == "cutthroat" and self._app.launcher.chosen[0].hollywood
        why = tr("Hollywood scoring is for two sides. Choose other rules for cutthroat.")
        self._dom.set_text("pad-setup-problem", why if clash else "")
        return form.names if form.check() and not clash else None

    async def corrected(self, kind: Kind, names: Names) -> Names | None:
        """Asks for corrections to the names. None if the player cancels."""
        if kind == "two":
            return await self._names.ask(names)
        self._correction.show(kind, names)
        return await self._names.ask_with(self._correction)
