"""The principles' codes, apart from their tests, for pages that do not load the coach."""

from typing import Literal, get_args

Principle = Literal[
    "take-to-meld", "keep-melds", "high-cards", "knock-early", "lowest-knock",
    "partners", "two-ways", "dead-draws", "safe-rank", "safe-suit", "their-pickups",
    "their-discards", "first-upcard", "knock-cards", "gin-cards",
    "play-for-gin", "undercut", "score",
]  # fmt: skip
PRINCIPLES: tuple[Principle, ...] = get_args(Principle)  # in the order of the course
