"""Home and the new-match dialog, which offer the same opponents and rules."""

from gin.profile import meta as metas
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.play import choices
from gin.web.shell.dom import find


class Landing:
    def __init__(self, app: App) -> None:
        self._app, self._dom, self._launcher = app, app.dom, app.launcher
        self._page, self._dialog = app.dom.by_id("landing"), app.dom.by_id("new-match")
        self._forms = [self._page]
        app.sessions.clear_observers.append(self._show)
        app.preferences.observers.append(self._show_choices)
        app.store.watch("match", self._show_continue)
        app.store.watch("house-rules", self._show_choices)
        app.actions.add(
            {
                "choose": self._choose,
                "play": self._play,
                "menu": lambda button: app.dialogs.open(button.value),
                "continue": lambda _: app.saved.resume(),
                "new-match": self._new_match,
                "another-match": self._another_match,
                "home": lambda _: app.sessions.clear(),
            }
        )

    def take_early_choices(self) -> None:
        """Applies the level and the rules that the player picked while Python was loading."""
        # Both are read first, as applying either one redraws both.
        level, rules = find(self._page, "input:checked"), find(self._page, "option:checked")
        if not level.defaultChecked:
            self._launcher.choose(level=level.value)
        if not rules.defaultSelected:
            self._choose_rules(rules.value)

    def _show(self) -> None:
        self._show_choices()
        self._show_continue()
        document = self._dom.document
        # Coming back from the table, whose focused control is gone.
        if document.hasFocus() and document.activeElement.closest("#table, dialog"):
            self._dom.by_id("play").focus(preventScroll=True)

    def _show_continue(self) -> None:
        if not self._app.sessions.current:
            self._dom.show("continue", self._app.saved.in_progress())

    def _show_choices(self) -> None:
        link = self._launcher.link
        preferences = self._app.preferences
        shown = choices.present(link, preferences.current, preferences.club_rules)
        for form in self._forms:
            for entry, offered in shown.offered.items():
                option = find(form, f'option[value="{entry}"]')
                option.hidden = option.disabled = not offered
            find(form, "[name=rules]").value = shown.rules
            find(form, f'input[value="{shown.level}"]').checked = True
        self._dom.document.documentElement.toggleAttribute("data-shared", bool(link.deal))
        self._dom.set_text("shared-terms", choices.terms(*self._launcher.chosen))
        in_sight = not self._app.sessions.current or len(self._forms) > 1
        if in_sight and self._app.store.peek("house-rules"):
            self._app.actions.run("settings.list-rules")

    def _choose(self, field: Element) -> None:
        if field.name == "rules":
            self._choose_rules(field.value)
        else:
            self._launcher.choose(level=field.value)

    def _choose_rules(self, entry: str) -> None:
        launcher = self._launcher
        if entry == choices.LINKED:
            again = choices.reinstated(launcher.link)
            launcher.follow(again, launcher.in_url if self._app.sessions.current else again)
            self._show_choices()
            self._app.progress.observers.notify()
        else:
            launcher.choose(rules=choices.rules_named(entry, self._app.preferences.current))

    async def _play(self, _: Element) -> None:
        if not self._app.sessions.current and await self._launcher.may_replace():
            self._launcher.play()

    async def _another_match(self, _: Element) -> None:
        """Starts a match with the rules and the level of the one on the table."""
        launcher, session = self._launcher, self._app.sessions.current
        if session and await launcher.may_replace():
            launcher.new_match(session.match.rules, metas.level(session.meta) or launcher.chosen[1])

    def _fill_dialog(self) -> None:
        opponents = find(self._page, ".opponents").cloneNode(True)
        for radio in opponents.querySelectorAll("input"):
            radio.name = "new-level"  # a group of its own
        small_print = find(self._page, ".small-print").cloneNode(True)
        self._dom.by_id("new-match-warning").after(opponents, small_print)
        self._forms.append(self._dialog)

    async def _new_match(self, _: Element) -> None:
        if len(self._forms) == 1:
            self._fill_dialog()
        self._show_choices()
        self._dom.show("new-match-warning", self._app.saved.in_progress())
        if await self._app.dialogs.answer("new-match") == "start":
            self._launcher.new_match(*self._launcher.chosen)
