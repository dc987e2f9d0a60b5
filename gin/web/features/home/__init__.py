"""Home, the new-match dialog, and what a visit begins with."""

from gin.web.app import App
from gin.web.features.home.arrival import arrive
from gin.web.features.home.landing import Landing
from gin.web.features.home.tiles import Tiles

__all__ = ["arrive", "mount"]


def mount(app: App) -> Landing:
    Tiles(app)
    return Landing(app)
