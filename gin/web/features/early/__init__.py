"""Takes over from the picture of the table that static/early/ draws while Python loads."""

from gin.web.app import App
from gin.web.features.early.handover import Handover
from gin.web.features.early.snapshot import Snapshots


def mount(app: App) -> None:
    Handover(app)
    Snapshots(app)
