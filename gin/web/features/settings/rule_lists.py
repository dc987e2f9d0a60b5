"""The player's named sets of house rules, and their entries in Home's lists of rules."""

from gin.profile.rule_sets import HOUSE_RULES, Sets, including
from gin.text import tr
from gin.web.app import App
from gin.web.play import choices
from gin.web.shell.dom import find


class RuleSets:
    """The stored sets, together with the settings' own set, which may have no name yet."""

    def __init__(self, app: App) -> None:
        self._preferences, self._stored = app.preferences, app.store.open(HOUSE_RULES)
        self.save = self._stored.save

    @property
    def all(self) -> Sets:
        return including(self._stored.value, self._preferences.current.own_rules, tr("My rules"))


class RuleLists:
    """Adds the named sets to every list of rules that a match is started from."""

    def __init__(self, app: App) -> None:
        self._app, self._sets = app, RuleSets(app)
        app.actions.add({"settings.list-rules": lambda _: self._draw()})

    def _draw(self) -> None:
        app, sets = self._app, self._sets.all
        own, chosen = app.preferences.current.own_rules, app.launcher.chosen[0]
        for select in app.dom.document.querySelectorAll('select[name="rules"]:has([value="link"])'):
            for option in list(select.querySelectorAll("[data-set]")):
                option.remove()
            last, picked = find(select, f'[value="{choices.LINKED}"]'), select.value
            for rules, name in sets.items():
                if rules == own:
                    option = find(select, f'[value="{choices.OWN}"]')
                else:
                    option = app.dom.clone("rule-set-option")
                    option.value = choices.entry_for(rules)
                option.textContent = name
                last.before(option)
                if rules == chosen:
                    picked = option.value
            last.hidden = last.disabled = last.hidden or app.launcher.link.rules in sets
            select.value = picked
