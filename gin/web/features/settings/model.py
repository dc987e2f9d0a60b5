"""What the house-rules editor shows. Fields are named after their keys."""

from collections.abc import Container, Mapping
from typing import Any, Literal, NamedTuple

from gin.engine.errors import GinError
from gin.engine.rules import KEYS, Rules, house_rules, rules_from_json
from gin.profile.rule_sets import Refusal, Sets
from gin.text import phrase, tr
from gin.text.names import preset_name, rule_value

Value = str | bool  # a field's text, or whether it is ticked
Oddity = Literal["shutout-pays-less", "big-gin-pays-less", "no-undercuts", "no-boxes"]

_WARNINGS: dict[Oddity, str] = {
    "shutout-pays-less": phrase(
        "A shutout would pay {shutout_bonus} in place of the game bonus of {game_bonus}. "
        "Raise the shutout bonus to pay as much."
    ),
    "big-gin-pays-less": phrase(
        "Big gin would pay {big_gin_bonus} in place of the gin bonus of {gin_bonus}. "
        "Raise the big gin bonus to pay as much."
    ),
    "no-undercuts": phrase("This has no effect: with a knock limit of 0, nobody can be undercut."),
    "no-boxes": phrase("This has no effect while the box bonus is 0."),
}
_REFUSALS = {
    "name-taken": phrase("Other rules are called “{name}”. Choose another name."),
    "rules-saved": phrase("You have these same rules already, as “{name}”."),
}


class Note(NamedTuple):
    """What stands under one rule's name."""

    text: str = ""
    warning: str = ""
    wrong: bool = False


class Entered(NamedTuple):
    rules: Rules | None  # None while a field is wrong
    notes: dict[str, Note]
    unused: set[str]  # the keys whose fields are off


def opening(chosen: Rules, own: Rules, saved: Container[Rules]) -> Rules:
    """Returns the rules that the editor opens on: the chosen house rules, or else the last ones."""
    return own if own in saved and not house_rules(chosen) else chosen


def unused(fields: Mapping[str, object]) -> set[str]:
    """The keys that other rules leave with nothing to decide."""
    keys = {"knock_limit" if fields["upcard_sets_limit"] else "ace_limit"}
    return keys | {"upcard_offer"} if fields["eleven_cards"] else keys


def warnings(rules: Rules) -> dict[str, Oddity]:
    """What is allowed but is unlikely to be meant, by the key that was changed."""
    changed, found = house_rules(rules), dict[str, Oddity]()
    if rules.shutout_bonus < rules.game_bonus:
        found["shutout_bonus" if "shutout_bonus" in changed else "game_bonus"] = "shutout-pays-less"
    if rules.big_gin_bonus is not None and rules.big_gin_bonus < rules.gin_bonus:
        found["big_gin_bonus" if "big_gin_bonus" in changed else "gin_bonus"] = "big-gin-pays-less"
    if not rules.knock_limit and not rules.upcard_sets_limit:
        for key in changed.keys() & {"undercut_bonus", "tie_undercuts", "undercut_boxes"}:
            found[key] = "no-undercuts"
    if not rules.box_bonus:
        found |= dict.fromkeys(changed.keys() & {"gin_boxes", "undercut_boxes"}, "no-boxes")
    return found


def invitation() -> str:
    return tr("Play it the way your family does. Changes apply from your next match.")


def introduction(shown: Rules, chosen: Rules, sets: Sets) -> str:
    if shown in sets and shown != chosen:
        return tr("These are your saved house rules. Save chooses them for your next match.")
    if shown not in sets and house_rules(shown):
        return tr("These rules came with a link. Save keeps them for your next matches.")
    return invitation()


def refusal(refused: Refusal) -> str:
    return tr(_REFUSALS[refused.why], name=refused.name)


def fields_of(rules: Rules) -> dict[str, Value]:
    values = {key: getattr(rules, key) for key in KEYS}
    return {k: v if isinstance(v, bool) else "" if v is None else str(v) for k, v in values.items()}


def read(base: Rules, fields: Mapping[str, Value]) -> Entered:
    """The rules as entered, with a note for each field that is not as in the preset."""
    off = unused(fields)
    values = {key: getattr(base, key) if key in off else _as_json(key, fields[key]) for key in KEYS}
    allowed = {key: value for key, value in values.items() if _is_allowed(key, value)}
    rules = base._replace(**allowed)
    oddities, notes = warnings(rules), {}
    for key in KEYS:
        if key in allowed:
            warning = tr(_WARNINGS[oddities[key]], **rules._asdict()) if key in oddities else ""
            notes[key] = Note(_change(base, key, values[key]), warning)
        elif bounds := KEYS[key].bounds:  # only a number can be typed wrongly
            low, high = bounds
            text = tr("Enter a whole number from {low} to {high:,}.", low=low, high=high)
            notes[key] = Note(text, wrong=True)
    for key in rules.clashes:
        notes[key] = Note(tr("With eleven cards there is no upcard. Turn one off."), wrong=True)
        notes["eleven_cards"] = Note(
            tr("This leaves no upcard to set the limit or double the hand."), wrong=True
        )
    return Entered(None if any(note.wrong for note in notes.values()) else rules, notes, off)


def _as_json(key: str, value: Value) -> Any:
    """Converts a field's value to what a record would hold, whether or not the rule allows it."""
    if not KEYS[key].bounds:
        return value
    try:
        number = float(value)
    except ValueError:
        return value or None
    return int(number) if number.is_integer() else number


def _is_allowed(key: str, value: object) -> bool:
    try:
        rules_from_json({key: value})
    except GinError:
        return False
    return True


def _change(base: Rules, key: str, value: object) -> str:
    usual = getattr(base, key)
    if value == usual:
        return ""
    name = rule_value(key, usual)
    return tr("Changed. {preset}: {usual}.", preset=preset_name(base.preset), usual=name)
