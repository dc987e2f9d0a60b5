"""Describes the rules in force, and lists the keys."""

from gin.web.app import App
from gin.web.features.help import model
from gin.web.shell.dom import fill


class Help:
    def __init__(self, app: App) -> None:
        self._app, self._dom = app, app.dom

    def open(self) -> None:
        app, session = self._app, self._app.sessions.current
        match = session.match if session else None
        self._draw(model.present(match, app.launcher.chosen[0], app.preferences.current.shortcuts))
        self._list_keys()
        app.dialogs.open("help")

    def _draw(self, guide: model.Guide) -> None:
        dialog, mentioned = self._dom.by_id("help"), []
        for element in dialog.querySelectorAll("[data-fact]"):
            element.textContent = str(guide.facts[element.dataset.fact])
            element.classList.toggle("house", element.dataset.fact in guide.house)
            mentioned.append(element.dataset.fact)
        for element in dialog.querySelectorAll("[data-if]"):
            condition = element.getAttribute("data-if") or ""
            element.hidden = not guide.holds(condition)
            marked_within = element.querySelector(".house[data-fact]")
            element.classList.toggle("house", guide.is_house_rule(condition) and not marked_within)
            mentioned.append(condition)
        lines = guide.other_rules(mentioned)
        rows = (fill(self._dom.clone("other-rule"), line=line) for line in lines)
        self._dom.by_id("other-rules").replaceChildren(*rows)
        self._dom.show("other-rules", lines)

    def _list_keys(self) -> None:
        """Lists the key of each button on the table, unless help.html describes it already."""
        listing = self._dom.by_id("shortcuts")
        for row in listing.querySelectorAll("[data-found]"):
            row.remove()
        listed = (row.dataset.key for row in listing.querySelectorAll("[data-key]"))
        buttons = (
            (
                button.getAttribute("aria-keyshortcuts") or "",
                button.getAttribute("aria-label") or button.textContent,
            )
            for button in self._dom.by_id("table").querySelectorAll("[aria-keyshortcuts]")
        )
        for key, name in model.more_keys(buttons, listed).items():
            listing.lastElementChild.before(fill(self._dom.clone("shortcut"), key=key, name=name))


def mount(app: App) -> None:
    guide = Help(app)
    app.actions.add({"help.open": lambda _: guide.open()})
