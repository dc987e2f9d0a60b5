"""Checks a deal code against its fingerprint, and against the decks that were played."""

from time import gmtime, strftime
from typing import NamedTuple

from gin.coach.fingerprint import DIGITS, digest
from gin.engine.cards import UNKNOWN
from gin.engine.errors import Malformed, quote
from gin.engine.match import Match
from gin.engine.shuffle import deck_for, first_dealer


class Finding(NamedTuple):
    passed: bool
    text: str


def check_fingerprint(code: str, shown: str) -> Finding:
    digits = "".join(shown.lower().replace("-", " ").split())
    if not DIGITS <= len(digits) <= 64 or digits.strip("0123456789abcdef"):
        raise Malformed(
            f"{quote(shown)} is not a fingerprint, which has {DIGITS} characters from 0-9 and a-f"
        )
    if digest(code).startswith(digits):
        return Finding(True, "The code fits the fingerprint.")
    return Finding(False, "The code does not fit the fingerprint.")


def check_decks(code: str, match: Match) -> Finding:
    if not match.hands:
        return Finding(False, "No hand was dealt, so there is nothing to check.")
    for number, hand in enumerate(match.hands, 1):
        if UNKNOWN in hand.deck:
            return Finding(False, f"Hand {number} has cards that were never revealed.")
        if hand.deck != deck_for(code, number, hand.table.dealer):
            return Finding(False, f"The code does not deal the cards of hand {number}.")
    if match.hands[0].table.dealer != first_dealer(code):
        return Finding(False, "The code gives the first deal to the other player.")
    count = len(match.hands)
    hands = "the one hand" if count == 1 else f"each of the {count} hands"
    return Finding(True, f"The code deals all 52 cards of {hands}, in the order played.")


def daily_code(seconds: float) -> str:
    """By the date in UTC, so that the whole world has one deal at a time."""
    return strftime("daily-%Y-%m-%d", gmtime(seconds))
