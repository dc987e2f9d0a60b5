"""The settings dialog and the house-rules editor."""

from gin.web.app import App
from gin.web.features.settings.dialog import SettingsDialog
from gin.web.features.settings.editor import Editor
from gin.web.features.settings.rule_lists import RuleLists


def mount(app: App) -> None:
    dialog, editor, lists = SettingsDialog(app), Editor(app), RuleLists(app)
    app.preferences.observers.append(dialog.draw)
    app.actions.add(
        {
            "settings.open": lambda _: dialog.open(),
            "settings.set": dialog.take,
            "settings.rules": lambda _: editor.open(),
            "settings.base": lambda _: editor.reset(),
            "settings.reset": lambda _: editor.reset(),
            "settings.save": lambda _: editor.save(),
            "settings.list-rules": lambda _: lists.draw(),
        }
    )
