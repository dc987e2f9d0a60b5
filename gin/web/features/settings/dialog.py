"""The settings dialog. Each setting takes effect as it is chosen."""

from gin.engine.cards import parse_card
from gin.text import tr
from gin.web.app import App
from gin.web.browser.failures import LoadError
from gin.web.browser.protocols import Element
from gin.web.features.settings import model
from gin.web.features.settings.rule_form import put, value_of
from gin.web.shell.link import LANGUAGE_KEY, language_named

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
        values = form.values | {"language": _language_in_force(app)}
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
            changing = app.tasks.spawn(_change_language(app, field.value))
            changing.add_done_callback(lambda _: self.draw())
        else:
            app.preferences.update(**{field.name: value_of(field)})
        if field.name == "speed":
            self._preview.classList.add("dealing")
        elif field.name == "sound":
            app.sound.play("discard")


def _language_in_force(app: App) -> str:
    """Returns the language setting. A link's language holds until the player chooses one."""
    linked = language_named(app.browser.address.query().get(LANGUAGE_KEY, ""))
    return linked or app.preferences.current.language


async def _change_language(app: App, choice: str) -> None:
    """Reloads the page in the chosen language, since all its markup changes with it."""
    site, address = app.browser.site, app.browser.address
    try:
        code = await site.fetch_language(choice)
    except LoadError:
        app.notices.show(tr("That language could not be downloaded, so nothing has changed."))
        return
    reloads = code != site.language
    if reloads and not await _may_reload(app):
        return
    stored = app.preferences.update(language=choice)
    # Where nothing can be stored, the address carries the choice.
    options = {} if stored else {LANGUAGE_KEY: code}
    app.back_stack.rewrite(address.with_query(address.url(), [LANGUAGE_KEY], options))
    if reloads:
        site.reload()


async def _may_reload(app: App) -> bool:
    if not app.store.unsaved:
        return True
    return await app.dialogs.ask(
        tr("Change the language?"),
        tr("The page must reload, and this browser cannot save your match. It will be lost."),
        tr("Change language"),
        tr("Keep my match"),
    )
