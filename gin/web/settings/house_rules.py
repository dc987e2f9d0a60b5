"""The house-rules editor. Each field is named after its rule key."""

from typing import Any

from gin.engine.errors import GinError
from gin.engine.rules import KEYS, PRESETS, RANGES, Rules, rules_from_json
from gin.web import dialogs, dom, launch
from gin.web.actions import action


def _field(key: str) -> dom.Element:
    return dom.by_id("rule-fields").querySelector(f'[name="{key}"]')


def _base() -> Rules:
    return PRESETS[dom.by_id("base-rules").value]


def _fill(rules: Rules) -> None:
    dom.by_id("base-rules").value = rules.preset
    for key in KEYS:
        value = getattr(rules, key)
        if isinstance(value, bool):
            _field(key).checked = value
        else:
            _field(key).value = "" if value is None else str(value)
    _read()


def _typed(field: dom.Element) -> Any:
    """The field's value as JSON would hold it, whether or not the rule allows it."""
    if field.type == "checkbox":
        return field.checked
    if field.type != "number":
        return field.value
    if not field.value:
        return "not a number" if field.validity.badInput else None
    number = float(field.value)
    return int(number) if number.is_integer() else number


def _worded(field: dom.Element, value: object) -> str:
    if isinstance(value, str):
        return str(field.querySelector(f'[value="{value}"]').textContent.lower())
    if isinstance(value, bool):
        return "on" if value else "off"
    return "none" if value is None else str(value)


def _read() -> Rules | None:
    """The rules as entered, or None if a field is wrong. Notes each field that is not as preset."""
    base, house, wrong = _base(), {}, False
    _field("knock_limit").disabled = _field("upcard_sets_limit").checked
    for key in KEYS:
        field, usual = _field(key), getattr(base, key)
        value = usual if field.disabled else _typed(field)
        note = "" if value == usual else f"Changed. {base.preset.title()}: {_worded(field, usual)}."
        try:
            rules_from_json({key: value})
            house[key] = value
        except GinError:
            note, wrong = "Enter a whole number from {} to {:,}.".format(*RANGES[key]), True
        field.setAttribute("aria-invalid", "false" if key in house else "true")
        field.parentElement.classList.toggle("wrong", key not in house)
        dom.write(field.parentElement.querySelector(".rule-note"), note)
    return None if wrong else base._replace(**house)


@action("settings.rules")
def _open(_: dom.Element) -> None:
    _fill(launch.chosen()[0])
    dialogs.open_dialog("house-rules")


@action("settings.base")
@action("settings.reset")
def _reset(_: dom.Element) -> None:
    _fill(_base())


@action("settings.save")
def _save(_: dom.Element) -> None:
    if rules := _read():
        launch.choose(rules=rules)
        dialogs.close_dialog("house-rules")
    else:
        dom.by_id("rule-fields").querySelector('[aria-invalid="true"]').focus()


def _prepare() -> None:
    # Not `change`: that comes as the next tap begins, and a new note would move its target.
    dom.listen(dom.by_id("rule-fields"), "input", lambda _: _read())
    for key in KEYS:
        field = _field(key)
        field.previousElementSibling.append(dom.clone("rule-note"))
        if key in RANGES:
            (field.min, field.max), field.inputMode = RANGES[key], "numeric"


_prepare()
