"""The course's chapters by name and rule. All but one are a principle, in its own words."""

from gin.coach.chapters import Chapter
from gin.text import tr
from gin.text.principles import principle_detail, principle_name, principle_rule


def chapter_name(chapter: Chapter) -> str:
    return tr("Under Oklahoma") if chapter == "oklahoma" else principle_name(chapter)


def chapter_rule(chapter: Chapter) -> str:
    if chapter == "oklahoma":
        return tr(
            "Count towards this hand’s knock limit, not towards 10. When it is low, keep the cards"
            " that can meld and let lone low cards go."
        )
    return f"{principle_rule(chapter)} {principle_detail(chapter)}"


def chapter_link(chapter: Chapter) -> str:
    return tr("Chapter: {name}", name=chapter_name(chapter))
