"""The house-rules form: a row for each rule key, built from the key's declaration."""

from gin.engine.rules import KEYS, PRESETS, SECTIONS, RuleKey, Rules
from gin.text.errors import explain
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.settings import model
from gin.web.shell.dom import fill, find, write


def value_of(field: Element) -> model.Value:
    if field.type == "checkbox":
        return field.checked
    # A number field gives what is no number as empty, which would pass for "none".
    return "?" if field.validity.badInput else field.value


def put(field: Element, value: model.Value) -> None:
    if isinstance(value, bool):
        field.checked = value
    elif field.type == "radio":
        field.checked = field.value == value
    else:
        field.value = value


class RuleForm:
    def __init__(self, app: App) -> None:
        self._dom = app.dom
        self._base, form = app.dom.by_id("base-rules"), app.dom.by_id("rule-fields")
        self._fields: dict[str, Element] = {}
        for section in SECTIONS:
            heading = app.dom.clone("rule-section")
            heading.textContent = explain(section)
            rows = sorted((it.place[1], key) for key, it in KEYS.items() if it.place[0] is section)
            form.append(heading, *(self._row(key, KEYS[key]) for _, key in rows))
        # Not `change`: that comes as the next tap begins, and a new note would move its target.
        app.browser.listen(form, "input", lambda _: self._draw())

    def _row(self, key: str, declared: RuleKey) -> Element:
        field = self._fields[key] = self._field(declared)
        field.setAttribute("name", key)
        row = self._dom.clone("rule-row")
        row.append(field)
        note = explain(declared.note) if declared.note else ""
        return fill(row, label=explain(declared.label), note=note)

    def _field(self, declared: RuleKey) -> Element:
        if declared.bounds:
            field = self._dom.clone("rule-number")
            field.setAttribute("min", str(declared.bounds[0]))
            field.setAttribute("max", str(declared.bounds[1]))
        elif declared.choices:
            field = self._dom.clone("rule-choices")
            options = [(value, explain(name)) for value, (name, _) in declared.choices.items()]
            self._dom.list_options(field, options)
        else:
            field = self._dom.clone("rule-switch")
        return field

    @property
    def base(self) -> Rules:
        return PRESETS[self._base.value]

    def show(self, rules: Rules) -> None:
        self._base.value = rules.preset
        for key, value in model.fields_of(rules).items():
            put(self._fields[key], value)
        self._draw()

    def checked(self) -> Rules | None:
        """The rules as entered, or None after going to the first field that is wrong."""
        reading = self._draw()
        if not reading.rules:
            self._fields[next(key for key, note in reading.notes.items() if note.wrong)].focus()
        return reading.rules

    def _draw(self) -> model.Entered:
        entered = {key: value_of(field) for key, field in self._fields.items()}
        reading = model.read(self.base, entered)
        self._dom.show("rules-link", False)  # it is for the rules as they were
        for key, note in reading.notes.items():
            self._fields[key].disabled = key in reading.unused
            self._draw_note(self._fields[key], note)
        return reading

    def _draw_note(self, field: Element, note: model.Note) -> None:
        row = field.parentElement
        field.setAttribute("aria-invalid", "true" if note.wrong else "false")
        row.classList.toggle("wrong", note.wrong)
        write(find(row, ".rule-note"), note.text)
        line = find(row, ".rule-warning")
        new = write(line, note.warning) and note.warning
        if new and field.isSameNode(self._dom.document.activeElement):
            line.scrollIntoView(block="nearest")
