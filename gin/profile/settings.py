"""The player's settings, and their stored form."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from gin.bots import LEVELS, Level
from gin.engine.errors import GinError, Phrase
from gin.engine.rules import Rules, house_rules, rules_from_json, rules_to_json
from gin.store.declarations import Document, Format, Json, never

_RULE_SETS = ("rules", "own_rules")

CardSize = Literal["small", "medium", "large"]
Faces = Literal["big", "four", "classic"]
Felt = Literal["green", "blue", "red", "grey"]
Theme = Literal["system", "light", "dark"]
Speed = Literal["slow", "normal", "fast", "instant"]
Arrangement = Literal["melds", "suit", "rank", "free"]
Language = Literal["auto", "en", "es", "fr", "de"]


class Settings(NamedTuple):
    rules: Rules = Rules()
    own_rules: Rules = Rules()  # the last house rules, kept while a preset is chosen
    level: Level = "intermediate"
    card_size: CardSize = "medium"
    faces: Faces = "big"
    felt: Felt = "green"
    theme: Theme = "system"
    speed: Speed = "normal"
    arrange: Arrangement = "melds"
    sound: bool = True
    button_only: bool = False  # neither a second tap nor a drag discards
    show_discards: bool = False
    show_taken: bool = False
    shortcuts: bool = True
    characters: bool = True  # the bot's portrait is at the table, and reacts
    language: Language = "auto"  # static/language.js reads it, before Python is up


CHOICES: dict[str, tuple[str, ...]] = {
    "level": LEVELS,
    "card_size": get_args(CardSize),
    "faces": get_args(Faces),
    "felt": get_args(Felt),
    "theme": get_args(Theme),
    "speed": get_args(Speed),
    "arrange": get_args(Arrangement),
    "language": get_args(Language),
}


def settings_to_json(settings: Settings) -> Json:
    values = settings._asdict()
    return values | {key: values[key] and rules_to_json(values[key]) for key in _RULE_SETS}


def settings_from_json(data: object) -> Settings:
    """Reads stored settings. A value that cannot be used falls back to its default."""
    usable: Json = {}
    for key, value in data.items() if isinstance(data, dict) else ():
        if key in _RULE_SETS:
            try:
                usable[key] = rules_from_json(value)
            except GinError:
                continue
        elif key in Settings._fields and (
            value in CHOICES[key] if key in CHOICES else isinstance(value, bool)
        ):
            usable[key] = value
    settings = Settings(**usable)
    return settings._replace(own_rules=settings.rules) if house_rules(settings.rules) else settings


def _times(stored: Json) -> dict[str, str]:
    """When the player last changed each setting."""
    times = stored.get("changed")
    return {k: t for k, t in times.items() if isinstance(t, str)} if isinstance(times, dict) else {}


def has_chosen_rules(stored: Json) -> bool:
    """If not, the site's default counts. static/boot.js asks the same before Python is up.

    A change to any setting stores the classic rules too, but without a time. Going back to the
    site's default stores null.
    """
    rules = stored.get("rules")
    return bool(rules) and ("rules" in _times(stored) or rules != {"preset": "classic"})


def with_changes(stored: Json, settings: Settings, keys: Iterable[str], when: str) -> Json:
    values, times = settings_to_json(settings), dict.fromkeys(keys, when)
    changes = {key: values[key] for key in times}
    # Older settings have no `own_rules`, and would lose their house rules once a preset is chosen.
    defaults = settings_to_json(Settings(own_rules=settings.own_rules))
    return defaults | stored | changes | {"changed": _times(stored) | times}


def _merged(one: Json, other: Json) -> Json:
    """Merges two devices' settings. Each setting takes the choice that was made later."""
    merged, times = {}, {}
    for key in one | other:
        choices = [(_times(each).get(key, ""), each[key]) for each in (one, other) if key in each]
        times[key], merged[key] = max(choices, key=lambda choice: (choice[0], repr(choice[1])))
    return merged | {"changed": {key: when for key, when in times.items() if when}}


# The value is the stored object, so that what a later release adds to it stays in.
SETTINGS = Document[Json](
    "settings",
    Phrase("Settings"),
    Format("gin-settings", dict, dict),
    empty={},
    merge=_merged,
    worth_keeping=never,
)
