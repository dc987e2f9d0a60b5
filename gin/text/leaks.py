"""Each kind of mistake by name, with one line of advice."""

from gin.profile.grades import Kind
from gin.text import phrase, tr

_WORDS: dict[Kind, tuple[str, str]] = {
    "missed-take": (
        phrase("Missed takes"),
        phrase("Before you draw, see whether the top discard melds or lets you knock."),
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


def leak_name(kind: Kind) -> str:
    return tr(_WORDS[kind][0])


def leak_advice(kind: Kind) -> str:
    return tr(_WORDS[kind][1])
