"""What the levels, the rule sets, a rule's values and an opponent are called."""

from gin.engine.rules import KEYS, Rules, house_rules
from gin.profile import meta as metas
from gin.text import phrase, tr
from gin.text.errors import explain

_LEVELS = {
    "beginner": phrase("Beginner"),
    "intermediate": phrase("Intermediate"),
    "expert": phrase("Expert"),
    "master": phrase("Master"),
}
_END_REASONS = {
    "resigned": phrase("resigned"),
    "abandoned": phrase("abandoned"),
    "timed out": phrase("timed out"),
    "failed audit": phrase("failed audit"),
}
_PRESETS = {
    "classic": phrase("Classic"),
    "modern": phrase("Modern"),
    "tournament": phrase("Tournament"),
    "oklahoma": phrase("Oklahoma"),
    "straight": phrase("Straight"),
}


def level_name(level: str) -> str:
    return tr(_LEVELS[level])


def preset_name(preset: str) -> str:
    """A preset's name. An unknown one, from a later release's history, is shown as it is."""
    return tr(_PRESETS[preset]) if preset in _PRESETS else preset.title()


def rules_name(rules: Rules) -> str:
    name = preset_name(rules.preset)
    return tr("{preset} with house rules", preset=name) if house_rules(rules) else name


def rule_value(key: str, value: object) -> object:
    """A rule key's value, for a place in a message. A number is left for the message to format."""
    if isinstance(value, bool):
        return tr("on") if value else tr("off")
    if isinstance(value, str):
        return explain(KEYS[key].choices[value][1])
    return tr("none") if value is None else value


def opponent_name(meta: metas.Meta) -> str:
    if level := metas.level(meta):
        return level_name(level)
    return metas.text(meta, "opponent")[:40] or tr("Opponent")


def end_reason(reason: object) -> str:
    """Why a match stopped early, in words. A record from elsewhere may give any text."""
    text = str(reason)
    return tr(_END_REASONS[text]) if text in _END_REASONS else text[:60]
