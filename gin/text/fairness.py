"""The findings of a deal's check, in words."""

from gin.coach.fairness import Failed, Finding, Passed
from gin.coach.fingerprint import DIGITS
from gin.text import phrase, tr, trn

_WORDS: dict[Passed | Failed, str] = {
    "spacing": phrase("The code differs only in spacing from {code}, which was checked instead."),
    "capitals": phrase("The code differs only in capitals from {code}, which was checked instead."),
    "spacing-and-capitals": phrase(
        "The code differs only in spacing and capitals from {code}, which was checked instead."
    ),
    "fits": phrase("The code fits the fingerprint."),
    "fits-in-part": phrase(
        "The code fits these {number} characters of the fingerprint. "
        "All {digits} would be stronger proof."
    ),
    "does-not-fit": phrase("The code does not fit the fingerprint."),
    "no-hands": phrase("No hand was dealt, so there is nothing to check."),
    "unrevealed": phrase("Hand {number} has cards that were never revealed."),
    "other-cards": phrase("The code does not deal the cards of hand {number}."),
    "other-dealer": phrase("The code gives the first deal to the other player."),
}


def worded(finding: Finding) -> str:
    if finding.kind == "deals":
        return trn(
            "The code deals all 52 cards of the one hand, in the order played.",
            "The code deals all 52 cards of each of the {count} hands, in the order played.",
            finding.number,
        )
    return tr(_WORDS[finding.kind], number=finding.number, code=repr(finding.code), digits=DIGITS)
