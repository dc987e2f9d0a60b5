"""Puts the named sets into Home's lists of rules, in the place of "House rules"."""

from gin.web.app import App
from gin.web.play import choices
from gin.web.play.rule_sets import RuleSets
from gin.web.shell.dom import find


class RuleLists:
    def __init__(self, app: App) -> None:
        self._app, self._sets = app, RuleSets(app)

    def draw(self) -> None:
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
