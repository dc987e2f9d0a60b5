"""The editor's fields, one for each rule key, with their notes."""

from gin.engine.rules import KEYS, PRESETS, RANGES, Rules
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.settings import model
from gin.web.features.settings.fields import put, value_of
from gin.web.shell.dom import find, write


class RuleForm:
    def __init__(self, app: App) -> None:
        self._dom = app.dom
        self._base, form = app.dom.by_id("base-rules"), app.dom.by_id("rule-fields")
        self._fields = {key: find(form, f'[name="{key}"]') for key in KEYS}
        for key, field in self._fields.items():
            lines = app.dom.clone("rule-note"), app.dom.clone("rule-warning")
            field.previousElementSibling.append(*lines)
            if key in RANGES:
                field.setAttribute("min", str(RANGES[key][0]))
                field.setAttribute("max", str(RANGES[key][1]))
                field.setAttribute("inputmode", "numeric")
        # Not `change`: that comes as the next tap begins, and a new note would move its target.
        app.browser.listen(form, "input", lambda _: self._draw())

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

    def _draw(self) -> model.Reading:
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
