"""The house-rules editor: which set it shows, and saving, sending and deleting that set."""

from gin.engine.rules import PRESETS, Rules, house_rules
from gin.profile import rule_sets
from gin.text import tr
from gin.text.names import preset_name
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.settings import model
from gin.web.features.settings.rule_form import RuleForm
from gin.web.features.settings.rule_lists import RuleSets
from gin.web.shell.dom import find, write
from gin.web.shell.link import Options

_NAME_OPTION = "name"  # in a link, beside its rules


class Editor:
    def __init__(self, app: App) -> None:
        self._app, self._dom, self._sets = app, app.dom, RuleSets(app)
        self._form, self._name = RuleForm(app), app.dom.by_id("rules-name")
        self._listed: list[Rules] = []
        self._opened: Rules | None = None  # the saved set that the fields started from
        self._afresh = False  # the fields have been reset to a preset since then
        self._name.setAttribute("maxlength", str(rule_sets.MAX_NAME))
        app.browser.listen(self._name, "input", lambda _: self._name_changed())
        app.actions.add(
            {
                "settings.rules": self._open,
                "settings.base": self._reset,
                "settings.reset": self._reset,
                "settings.save": self._save,
                "settings.show-rules": self._turn_to,
                "settings.add-rules": self._add,
                "settings.delete-rules": self._delete,
                "settings.send-rules": self._send,
            }
        )

    def _open(self, _: Element) -> None:
        app = self._app
        chosen = app.launcher.chosen[0]
        rules = model.opening(chosen, app.preferences.current.own_rules, self._sets.all)
        self._start(rules)
        if self._opened is None and house_rules(rules):  # they came by a link
            sent = rule_sets.tidy(app.browser.address.query().get(_NAME_OPTION, ""))
            self._name.value = sent and rule_sets.free_name(self._sets.all, sent)
        app.dialogs.open("house-rules")

    def _turn_to(self, button: Element) -> None:
        self._start(self._listed[int(button.value)])
        find(self._dom.by_id("rule-sets"), '[aria-pressed="true"]').focus()

    def _add(self, _: Element) -> None:
        self._start(self._form.base)
        self._name.focus()

    def _reset(self, _: Element) -> None:
        self._afresh = True
        self._form.show(self._form.base)
        self._dom.set_text("house-rules-intro", model.invitation())

    async def _save(self, _: Element) -> None:
        app, rules = self._app, self._form.checked()
        if not rules or not await self._keep(rules):
            return
        app.launcher.choose(rules=rules)
        address = app.browser.address
        if _NAME_OPTION in address.query():
            app.back_stack.rewrite(address.with_query(address.url(), [_NAME_OPTION], {}))
        app.dialogs.close("house-rules")

    async def _delete(self, _: Element) -> None:
        app, rules = self._app, self._opened
        if rules is None or rules not in self._sets.all:
            return
        title = tr("Delete “{name}”?", name=self._sets.all[rules])
        if not await app.dialogs.ask(title, tr("Your matches keep their rules."), tr("Delete")):
            return
        left = {each: name for each, name in self._sets.all.items() if each != rules}
        own = app.preferences.current.own_rules
        self._store(left, next(iter(left), Rules()) if own == rules else own)
        if app.launcher.chosen[0] == rules:
            app.launcher.choose(rules=PRESETS[rules.preset])
        self._start(next(iter(left), PRESETS[rules.preset]))
        self._name.focus()

    async def _send(self, _: Element) -> None:
        app, rules = self._app, self._form.checked()
        if not rules:
            return
        name, address = rule_sets.tidy(self._name.value), app.browser.address
        options = Options(rules).query() | ({_NAME_OPTION: name} if name else {})
        box = self._dom.by_id("rules-link")
        box.value = f"{address.with_query(address.page, (), options)}#house-rules"
        box.hidden = False
        if await app.browser.copy(box.value):
            text = tr("The link is copied. Send it to your friend.")
        else:
            box.select()
            text = tr("The link is selected: copy it from the box.")
        app.notices.show(text, brief=True)

    async def _keep(self, rules: Rules) -> bool:
        """Saves the rules among the named sets, unless they are a preset. False if refused."""
        sets, typed = self._sets.all, rule_sets.tidy(self._name.value)
        old_name = sets.get(self._opened, "") if self._opened else ""
        if not house_rules(rules):
            if typed not in ("", old_name):
                preset = preset_name(rules.preset)
                text = tr("These are the {preset} rules, unchanged.", preset=preset)
                self._app.notices.show(text, brief=True)
            return True
        if name := typed or old_name:
            after = rule_sets.saved(sets, self._opened, rules, name)
        else:
            after = rule_sets.saved(sets, rules, rules, self._name_for(rules))
        if isinstance(after, rule_sets.Refusal):
            self._name_changed(model.refusal(after))
            self._name.focus()
            return False
        lost = sets.keys() - after.keys()
        if self._afresh and lost and not await self._may_replace(old_name):
            return False
        self._store(after, rules)
        return True

    def _name_for(self, rules: Rules) -> str:
        sets = self._sets.all
        return sets.get(rules) or rule_sets.free_name(sets, tr("My rules"))

    def _store(self, sets: rule_sets.Sets, own: Rules) -> None:
        """Stores the sets, and removes a deleted one from the settings, or it would come back."""
        preferences = self._app.preferences
        chosen = preferences.current.rules
        gone = chosen in self._sets.all and chosen not in sets
        self._sets.save(sets)
        preferences.update(own_rules=own, **({"rules": PRESETS[chosen.preset]} if gone else {}))

    async def _may_replace(self, name: str) -> bool:
        text = tr("“{name}” will be lost. To keep both, give these another name.", name=name)
        return await self._app.dialogs.ask(
            tr("Replace your house rules?"), text, tr("Replace them")
        )

    def _start(self, rules: Rules) -> None:
        sets, dom = self._sets.all, self._dom
        self._opened, self._afresh = rules if rules in sets else None, False
        self._listed = list(sets)
        dom.by_id("rule-set-list").replaceChildren(*map(self._button, range(len(sets))))
        dom.by_id("rule-set-new").setAttribute("aria-pressed", str(rules not in sets).lower())
        dom.show("rule-sets", sets)
        dom.show("rules-delete", self._opened)
        dom.set_text(
            "house-rules-intro", model.introduction(rules, self._app.launcher.chosen[0], sets)
        )
        self._name.value = sets.get(rules, "")
        self._name.setAttribute("placeholder", self._name_for(rules))
        self._name_changed()
        self._form.show(rules)

    def _button(self, index: int) -> Element:
        button, rules = self._dom.clone("rule-set"), self._listed[index]
        button.value, button.textContent = str(index), self._sets.all[rules]
        button.setAttribute("aria-pressed", str(rules == self._opened).lower())
        return button

    def _name_changed(self, fault: str = "") -> None:
        self._dom.show("rules-link", False)
        self._name.setAttribute("aria-invalid", str(bool(fault)).lower())
        write(self._dom.by_id("rules-name-note"), fault)
