"""The order of the course. Home imports this, so it must not import the coach."""

from typing import Literal

from gin.coach.principle_codes import PRINCIPLES, Principle
from gin.profile.course import Solved, is_finished

Chapter = Principle | Literal["oklahoma"]
# The last principle is about the end of a match, and closes the course.
CHAPTERS: tuple[Chapter, ...] = (*PRINCIPLES[:-1], "oklahoma", PRINCIPLES[-1])


def number_of(chapter: Chapter) -> int:
    return CHAPTERS.index(chapter) + 1


def taught_by(chapter: Chapter) -> list[Principle]:
    """The principles of this chapter and of those before it."""
    return [each for each in CHAPTERS[: number_of(chapter)] if each != "oklahoma"]


def next_chapter(solved: Solved, after: Chapter = CHAPTERS[-1]) -> Chapter | None:
    """The next chapter that is not finished, going round. By default it is the first such."""
    start = number_of(after)
    order = (*CHAPTERS[start:], *CHAPTERS[:start])
    return next((chapter for chapter in order if not is_finished(solved, chapter)), None)
