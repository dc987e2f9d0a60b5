"""Which of the course's positions the player has solved. See docs/api.md."""

from gin.engine.errors import Malformed, Phrase
from gin.engine.fields import field
from gin.store.declarations import Document, Format, Json

GOAL = 3  # solved positions that finish a chapter

# The ids of the solved positions, by chapter. They still count once a position is replaced.
Solved = dict[str, frozenset[str]]


def is_finished(solved: Solved, chapter: str) -> bool:
    return len(solved.get(chapter, ())) >= GOAL


def merged(one: Solved, other: Solved) -> Solved:
    none = frozenset[str]()
    return {chapter: one.get(chapter, none) | other.get(chapter, none) for chapter in one | other}


def _read(data: Json) -> Solved:
    chapters = field(data, "solved", dict)
    if not all(isinstance(id, str) for name in chapters for id in field(chapters, name, list)):
        raise Malformed("the course’s progress is damaged")
    return {name: frozenset(ids) for name, ids in chapters.items()}


def _write(solved: Solved) -> Json:
    return {"solved": {chapter: sorted(solved[chapter]) for chapter in sorted(solved)}}


COURSE = Document[Solved](
    "course",
    Phrase("Course progress"),
    Format("gin-course", _read, _write),
    empty={},
    merge=merged,
    worth_keeping=lambda solved: len(solved) > 3,  # a newcomer is not asked to make a backup
)
