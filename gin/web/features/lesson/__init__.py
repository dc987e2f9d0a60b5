"""The guided first hand, on the real table."""

from gin.web.app import App
from gin.web.features.lesson.lesson import Lesson


def mount(app: App) -> Lesson:
    return Lesson(app)
