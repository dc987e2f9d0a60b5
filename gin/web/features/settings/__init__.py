"""The settings dialog, where each setting takes effect at once, and the house-rules editor."""

from gin.engine.cards import parse_card
from gin.engine.rules import house_rules
from gin.text import tr
from gin.text.names import preset_name
from gin.web.app import App
from gin.web.browser.failures import LoadError
from gin.web.browser.protocols import Element
from gin.web.features.settings.editor import Editor
from gin.web.features.settings.rule_form import put, value_of
from gin.web.features.settings.rule_lists import RuleLists
from gin.web.shell.link import LANGUAGE_KEY, language_named

_SAMPLE = ("7C", "7D", "7H", "JS", "QS")


class SettingsDialog:
    def __init__(self, app: App) -> None:
        self._app, self._preview = app, app.dom.by_id("preview")
        self._fields = list(app.dom.by_id("settings").querySelectorAll("[name]"))
        app.preferences.observers.append(self._draw)
        app.actions.add({"settings.open": self._open, "settings.set": self._set})

    def _open(self, _: Element) -> None:
        self._draw()
        self._app.dialogs.open("settings")

    def _draw(self) -> None:
        app = self._app
        # A link, or the hand on the table, may overrule these three.
        values = app.preferences.current._asdict() | {
            "speed": app.preferences.speed,
            "arrange": app.table.arrangement,
            "language": _language_in_force(app),
        }
        for field in self._fields:
            put(field, values[field.name])
        rules = app.launcher.chosen[0]
        name = preset_name(rules.preset)
        if house_rules(rules):
            name = tr("{preset}, with house rules", preset=name)
        app.dom.set_text("next-rules", name)
        self._preview.classList.remove("dealing")
        faces = (app.table.faces.face(parse_card(name)) for name in _SAMPLE)
        self._preview.lastElementChild.replaceChildren(*faces)

    def _set(self, field: Element) -> None:
        app = self._app
        if field.name == "arrange":
            app.table.arrange_by(field.value)
        elif field.name == "language":
            changing = app.tasks.spawn(_change_language(app, field.value))
            changing.add_done_callback(lambda _: self._draw())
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


def mount(app: App) -> None:
    SettingsDialog(app)
    Editor(app)
    RuleLists(app)
