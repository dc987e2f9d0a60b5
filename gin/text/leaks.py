"""Each kind of mistake by name, with one line of advice and the chapters that teach it."""

from gin.coach.principle_codes import PRINCIPLES, Principle
from gin.profile.grades import Kind
from gin.text import phrase, tr

_WORDS: dict[Kind, tuple[str, str]] = {
    "missed-take": (
        phrase("Missed takes"),
        phrase("Before you draw, see whether the top discard makes or extends a meld."),
    ),
    "loose-take": (
        phrase("Loose takes"),
        phrase("Take a discard when it makes a meld, seldom when it only makes a pair."),
    ),
    "feeding": (
        phrase("Feeding the opponent"),
        phrase("Keep back cards near those they took. Throw cards near those they threw."),
    ),
    "high-cards": (
        phrase("Holding high cards"),
        phrase("Let high cards go unless they have good chances to meld."),
    ),
    "breaking-outs": (
        phrase("Breaking up outs"),
        phrase("Keep the cards that work together, and throw one that stands alone."),
    ),
    "early-knock": (
        phrase("Knocking too soon"),
        phrase("Play on when gin is near, or when an undercut is likely."),
    ),
    "late-knock": (
        phrase("Knocking too late"),
        phrase("Knock when you can, unless many cards would give you gin."),
    ),
}
_CHAPTERS: dict[Kind, tuple[str, ...]] = {
    "missed-take": ("take-to-meld", "first-upcard"),
    "loose-take": ("take-to-meld",),
    "feeding": ("safe-rank", "safe-suit", "their-pickups", "their-discards"),
    "high-cards": ("high-cards", "lowest-knock", "dead-draws", "knock-cards"),
    "breaking-outs": ("keep-melds", "partners", "two-ways", "gin-cards"),
    "early-knock": ("play-for-gin", "undercut"),
    "late-knock": ("knock-early", "score"),
}


def leak_principles(kind: Kind) -> list[Principle]:
    """The principles that a mistake of this kind goes against, in the order of the course."""
    return [principle for principle in PRINCIPLES if principle in _CHAPTERS[kind]]


def leak_name(kind: Kind) -> str:
    return tr(_WORDS[kind][0])


def leak_advice(kind: Kind) -> str:
    return tr(_WORDS[kind][1])
