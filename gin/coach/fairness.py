"""Checks a deal code against its fingerprint, and against the decks that were played."""

from typing import Literal, NamedTuple, get_args

from gin.coach.fingerprint import DIGITS, SHORT_DIGITS, digest
from gin.engine.cards import UNKNOWN
from gin.engine.errors import Malformed, quote
from gin.engine.match import Match
from gin.engine.shuffle import MAX_CODE_LENGTH, check_code, deck_for, first_dealer, grouped

# What is copied along with a code or between its parts, seen or unseen.
_GAPS = dict.fromkeys(map(ord, "-‐‑–—\u00ad\u200b\ufeff"), " ")
_MISREAD = str.maketrans("oil", "011", ".…\"'“”")

Passed = Literal["spacing", "capitals", "spacing-and-capitals", "fits", "fits-in-part", "deals"]
Failed = Literal["does-not-fit", "no-hands", "unrevealed", "other-cards", "other-dealer"]
_RESPELLED: dict[tuple[bool, bool], Passed] = {
    (True, False): "spacing",
    (False, True): "capitals",
    (True, True): "spacing-and-capitals",
}


class Finding(NamedTuple):
    kind: Passed | Failed
    number: int = 0  # the hand at fault, or how many hands or characters were checked
    code: str = ""  # the spelling that was checked in place of the typed one

    @property
    def passed(self) -> bool:
        return self.kind in get_args(Passed)


class Audit(NamedTuple):
    code: str  # the spelling that was checked
    findings: list[Finding]


def audit(typed: str, shown: str | None, match: Match | None = None, known: str = "") -> Audit:
    """Checks a code as someone typed it. `known` is a code that they may have been copying.

    Each spelling deals other cards, so the fingerprint and the decks must fit the same one.
    """

    def fits(code: str) -> bool:
        if shown is not None:
            return check_fingerprint(code, shown).passed
        return match is None or check_decks(code, match).passed

    spellings = _spellings(typed, known)
    code = next(filter(fits, spellings), spellings[0])
    findings = [] if shown is None else [check_fingerprint(code, shown)]
    if match:
        findings.append(check_decks(code, match))
    if code != typed:
        differences = code.lower() != typed.lower(), _squeezed(code) != _squeezed(typed)
        findings.insert(0, Finding(_RESPELLED[differences], code=code))
    return Audit(code, findings)


def _squeezed(text: str) -> str:
    return "".join(text.translate(_GAPS).split())


def _spellings(typed: str, known: str) -> list[str]:
    """The code as typed, and then the likely ones that differ only in spacing or capitals."""
    check_code(typed.strip() or typed)
    words, bare = typed.translate(_GAPS).split(), _squeezed(typed)
    spaced = [typed, typed.strip(), " ".join(typed.split()), "".join(typed.split())]
    spaced += [" ".join(words), "-".join(words), bare, grouped(bare), f"{typed.strip()} "]
    cases = (str, str.lower, str.capitalize, str.title, str.upper)
    found = [case(text) for case in cases for text in spaced] + [known]
    return [
        code
        for code in dict.fromkeys(found)
        if 0 < len(code) <= MAX_CODE_LENGTH and _squeezed(code).lower() == bare.lower()
    ]


def check_fingerprint(code: str, shown: str) -> Finding:
    digits = _squeezed(shown.lower()).removeprefix("fingerprint").translate(_MISREAD)
    if not SHORT_DIGITS <= len(digits) <= 64 or digits.strip("0123456789abcdef"):
        raise Malformed(
            "{text} is not a fingerprint, which has {digits} characters from 0-9 and a-f; "
            "the first {fewest} will do",
            text=quote(shown),
            digits=DIGITS,
            fewest=SHORT_DIGITS,
        )
    if not digest(code).startswith(digits):
        return Finding("does-not-fit")
    return Finding("fits-in-part", len(digits)) if len(digits) < DIGITS else Finding("fits")


def check_decks(code: str, match: Match) -> Finding:
    if not match.hands:
        return Finding("no-hands")
    for number, hand in enumerate(match.hands, 1):
        if UNKNOWN in hand.deck:
            return Finding("unrevealed", number)
        if hand.deck != deck_for(code, number, hand.table.dealer):
            return Finding("other-cards", number)
    if match.hands[0].table.dealer != first_dealer(code):
        return Finding("other-dealer")
    return Finding("deals", len(match.hands))
