"""Exports the match on the table, and imports one from a file."""

from gin.web.app import App
from gin.web.features.transfer.transfer import Transfer


def mount(app: App) -> Transfer:
    return Transfer(app)
