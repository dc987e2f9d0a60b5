"""The player's settings, and their stored form."""

from typing import Any, NamedTuple

from gin.bots import LEVELS
from gin.engine.errors import GinError
from gin.engine.rules import Rules, rules_from_json, rules_to_json

FORMAT = "gin-settings"
VERSION = 1


class Settings(NamedTuple):
    rules: Rules = Rules()
    level: str = "intermediate"
    card_size: str = "medium"
    faces: str = "big"
    felt: str = "green"
    theme: str = "system"
    speed: str = "normal"
    arrange: str = "melds"
    sound: bool = True
    button_only: bool = False  # neither a second tap nor a drag discards
    show_discards: bool = False
    show_taken: bool = False
    shortcuts: bool = True


CHOICES = {
    "level": LEVELS,
    "card_size": ("small", "medium", "large"),
    "faces": ("big", "four", "classic"),
    "felt": ("green", "blue", "red", "grey"),
    "theme": ("system", "light", "dark"),
    "speed": ("slow", "normal", "fast", "instant"),
    "arrange": ("melds", "suit", "rank", "free"),
}


def settings_to_json(settings: Settings) -> dict[str, Any]:
    head = {"format": FORMAT, "version": VERSION}
    return head | settings._asdict() | {"rules": rules_to_json(settings.rules)}


def settings_from_json(data: object) -> Settings:
    """A value that cannot be used falls back to its default, and the rest are kept."""
    stored = data if isinstance(data, dict) else {}
    usable = {
        key: value
        for key, value in stored.items()
        if key in Settings._fields[1:]
        and (value in CHOICES[key] if key in CHOICES else isinstance(value, bool))
    }
    try:
        return Settings(rules_from_json(stored.get("rules")), **usable)
    except GinError:
        return Settings(**usable)
