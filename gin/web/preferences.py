"""The settings in force: remembered, and shown to the style sheets as attributes."""

import json
from collections.abc import Callable
from typing import Any

from js import document, matchMedia

from gin.engine.errors import GinError
from gin.engine.fields import load_json
from gin.profile.settings import Settings, settings_from_json, settings_to_json
from gin.web.storage import local

KEY = "settings"
_PACE = {"slow": 1.8, "normal": 1.0, "fast": 0.5, "instant": 0.0}

current = Settings()
link_speed = ""  # from the URL: it holds for this visit only
observers: list[Callable[[], object]] = []


def pace() -> float:
    """What every pause and animation is multiplied by."""
    return _PACE[link_speed or current.speed]


def motion() -> float:
    return 0.0 if matchMedia("(prefers-reduced-motion: reduce)").matches else pace()


def update(**changes: Any) -> None:
    global current, link_speed
    current = current._replace(**changes)
    if "speed" in changes:
        link_speed = ""
    local.write(KEY, json.dumps(settings_to_json(current)))
    _apply()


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
