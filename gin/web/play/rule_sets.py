"""The player's named sets of house rules."""

from gin.profile.rule_sets import HOUSE_RULES, Sets, including
from gin.text import tr
from gin.web.shell.shell import Shell


class RuleSets:
    """The settings hold one set as well, which has no name unless it is among these."""

    def __init__(self, shell: Shell) -> None:
        self._preferences, self._stored = shell.preferences, shell.store.open(HOUSE_RULES)
        self.save = self._stored.save

    @property
    def all(self) -> Sets:
        return including(self._stored.value, self._preferences.current.own_rules, tr("My rules"))
