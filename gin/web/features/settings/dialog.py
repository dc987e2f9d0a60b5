"""The settings dialog. Each setting takes effect as it is chosen."""

from gin.engine.cards import parse_card
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.settings import language, model
from gin.web.features.settings.rule_form import put, value_of

_SAMPLE = ("7C", "7D", "7H", "JS", "QS")


class SettingsDialog:
    def __init__(self, app: App) -> None:
        self._app, self._preview = app, app.dom.by_id("preview")
        self._fields = list(app.dom.by_id("settings").querySelectorAll("[name]"))

    def open(self) -> None:
        self.draw()
        self._app.dialogs.open("settings")

    def draw(self) -> None:
        app = self._app
        rules = app.launcher.chosen[0]
        speed, arrange = app.preferences.speed, app.table.arrangement
        form = model.form(app.preferences.current, rules, speed=speed, arrange=arrange)
        values = form.values | {"language": language.in_force(app)}
        for field in self._fields:
            put(field, values[field.name])
        app.dom.set_text("next-rules", form.next_rules)
        self._preview.classList.remove("dealing")
        faces = (app.table.faces.face(parse_card(name)) for name in _SAMPLE)
        self._preview.lastElementChild.replaceChildren(*faces)

    def take(self, field: Element) -> None:
        app = self._app
        if field.name == "arrange":
            app.table.arrange_by(field.value)
        elif field.name == "language":
            changing = app.tasks.spawn(language.change(app, field.value))
            changing.add_done_callback(lambda _: self.draw())
        else:
            app.preferences.update(**{field.name: value_of(field)})
        if field.name == "speed":
            self._preview.classList.add("dealing")
        elif field.name == "sound":
            app.sound.play("discard")
