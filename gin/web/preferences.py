"""The settings in force: remembered, and shown to the style sheets as attributes."""

from collections.abc import Callable
from typing import Any

from js import document, matchMedia

from gin.engine.errors import GinError
from gin.engine.fields import load_json
from gin.engine.rules import house_rules
from gin.profile.meta import now
from gin.profile.settings import Settings, read_stored, settings_from_json, write_changes
from gin.web.notices import notice
from gin.web.storage import aside, local

KEY = "settings"
_PACE = {"slow": 1.8, "normal": 1.0, "fast": 0.5, "instant": 0.0}
_REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)")

current = Settings()
link_speed = ""  # from the URL: it holds for this visit only
observers: list[Callable[[], object]] = []


def pace() -> float:
    """What every pause and animation is multiplied by."""
    return _PACE[link_speed or current.speed]


def motion() -> float:
    return 0.0 if _REDUCED_MOTION.matches else pace()


def update(**changes: Any) -> None:
    global current, link_speed
    if "rules" in changes and house_rules(changes["rules"]):
        changes["own_rules"] = changes["rules"]
    current = current._replace(**changes)
    if "speed" in changes:
        link_speed = ""
    if not _store(list(changes)):
        notice("This browser cannot save your settings: its storage is off or full.", brief=True)
    _apply()


def _store(keys: list[str]) -> bool:
    text = local.read(KEY)
    try:
        stored = read_stored(text)
    except GinError:
        if not aside.put(text or ""):
            return False
        stored = {}
    return local.write(KEY, write_changes(stored, current, keys, now()))


def _load() -> None:
    global current
    try:
        current = settings_from_json(load_json(local.read(KEY) or "{}", "the settings"))
    except GinError:
        current = Settings()
    _apply()


def _apply() -> None:
    root = document.documentElement
    for name in ("theme", "felt", "faces", "card_size"):
        root.setAttribute(f"data-{name.replace('_', '-')}", getattr(current, name))
    root.style.setProperty("--pace", str(pace()))
    for observer in observers:
        observer()


def start() -> None:
    _load()
    local.watch(KEY, _load)
