"""Describes the rules in force, and lists the keys."""

from gin.web.app import App
from gin.web.features.help.help import Help


def mount(app: App) -> None:
    guide = Help(app)
    app.actions.add({"help.open": lambda _: guide.open()})
