"""Where the player left the lesson. A step is stored by name, so that steps can be added."""

from gin.engine.errors import Phrase
from gin.engine.fields import field
from gin.store.declarations import Document, Format, never

FINISHED = "finished"  # in place of a step

LESSON_STEP = Document[str](
    "lesson",
    Phrase("Lesson"),
    Format("", lambda data: field(data, "step", str), lambda step: {"step": step}),
    empty="",
    merge=max,  # either step will do, so long as two devices agree
    worth_keeping=never,
)
