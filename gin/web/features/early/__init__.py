"""Python's side of the table that static/early/ sketches before Python is up."""

from gin.web.app import App
from gin.web.features.early.handover import Handover
from gin.web.features.early.snapshot import Snapshots


def mount(app: App) -> None:
    Handover(app)
    Snapshots(app)
