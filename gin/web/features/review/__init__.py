"""The review, on the table."""

from gin.web.app import App
from gin.web.features.review.controls import Review


def mount(app: App) -> Review:
    return Review(app)
