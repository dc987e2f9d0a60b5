"""The hint, and the map of the cards."""

from gin.web.app import App
from gin.web.features.hint.hint import Hints


def mount(app: App) -> Hints:
    return Hints(app)
