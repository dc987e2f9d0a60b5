"""The settings in force: remembered, and shown to the style sheets as attributes."""

from typing import Any

from gin.engine.rules import house_rules, rules_from_json
from gin.profile.meta import now
from gin.profile.settings import (
    SETTINGS,
    Settings,
    has_chosen_rules,
    settings_from_json,
    with_changes,
)
from gin.store.store import Store
from gin.web.browser import Browser
from gin.web.shell.observers import Observers

_PACE = {"slow": 1.8, "normal": 1.0, "fast": 0.5, "instant": 0.0}


class Preferences:
    def __init__(self, browser: Browser, store: Store, link_speed: str) -> None:
        self._browser, self._stored = browser, store.open(SETTINGS)
        site = browser.site.online
        self.club_name: str = site["name"]  # empty if no club hosts this site
        self.club_rules = rules_from_json(site["rules"])  # for a player who has chosen none
        self.current = Settings()
        self.observers = Observers()
        self._link_speed = link_speed  # from the URL: it holds for this visit only
        self._load()
        self._stored.watch(self._load)

    @property
    def speed(self) -> str:
        return self._link_speed or self.current.speed

    @property
    def pace(self) -> float:
        """What every pause and animation is multiplied by."""
        return _PACE[self.speed]

    @property
    def motion(self) -> float:
        return 0.0 if self._browser.reduced_motion else self.pace

    def update(self, **changes: Any) -> bool:
        """Changes settings, and returns whether they were stored. `rules=None` is the club's."""
        if changes.get("rules") and house_rules(changes["rules"]):
            changes["own_rules"] = changes["rules"]
        self.current = self.current._replace(**changes)
        if "speed" in changes:
            self._link_speed = ""
        stored = self._stored.save(with_changes(self._stored.value, self.current, changes, now()))
        self._apply()
        return stored

    def _load(self) -> None:
        self.current = settings_from_json(self._stored.value)
        self._apply()

    def _apply(self) -> None:
        if not has_chosen_rules(self._stored.value):
            self.current = self.current._replace(rules=self.club_rules)
        root = self._browser.document.documentElement
        for name in ("theme", "felt", "faces", "card_size"):
            root.setAttribute(f"data-{name.replace('_', '-')}", getattr(self.current, name))
        root.style.setProperty("--pace", str(self.pace))
        self.observers.notify()
