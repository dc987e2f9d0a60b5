"""The course: a list of chapters, each with a text, and positions on the puzzles' table."""

from gin.web.app import App
from gin.web.features.course.dialogs import CourseDialogs


def mount(app: App) -> CourseDialogs:
    return CourseDialogs(app)
