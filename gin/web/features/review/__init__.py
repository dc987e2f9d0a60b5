"""The review, on the table."""

from gin.web.app import App
from gin.web.features.review.controls import ReviewControls


def mount(app: App) -> ReviewControls:
    return ReviewControls(app)
