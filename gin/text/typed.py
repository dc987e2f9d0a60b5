"""Cards as they are typed in the player's language: `dame de cœur`, `Pik 7`, `VP`.

The words and their initials come from the catalogue. English is understood beside them, so a
letter may stand for two things, as C does for clubs and cœur. It is then refused.
"""

import re
import unicodedata
from collections import defaultdict

from gin.engine.cards import RANKS, SUITS, SYMBOLS, Card, card_of, label
from gin.engine.errors import Malformed, quote
from gin.engine.notation import card_list
from gin.engine.spelling import LONGEST
from gin.text import phrase, tr
from gin.text.cards import RANK_NAMES

Meanings = dict[str, set[int]]  # the ranks or suits that a word or a letter may stand for
_SUIT_NAMES = (phrase("Clubs"), phrase("Diamonds"), phrase("Hearts"), phrase("Spades"))
_FIRST_PICTURE = RANKS.index("J")


def typed_cards(text: str) -> list[Card]:
    """As `card_list`, with the words and letters of the language in use."""
    if tr(_SUIT_NAMES[0]) == _SUIT_NAMES[0] or len(text) > LONGEST:
        return card_list(text)
    ranks, suits = _ranks(), _suits()

    def plain(found: re.Match[str]) -> str:
        parts = {name[:4]: part.lower() for name, part in found.groupdict().items() if part}
        cards = sorted(card_of(r, s) for r in ranks[parts["rank"]] for s in suits[parts["suit"]])
        if len(cards) > 1:
            raise _ambiguous(found[0], [label(card) for card in cards])
        written = label(cards[0])
        return written[-1] + written[:-1] if found["suit_first"] else written

    text = re.sub(_pattern(ranks, suits), plain, _folded(text), flags=re.IGNORECASE)
    # What is left is read as English, where one letter may give the suit of several ranks.
    for word in re.findall(rf"\b[01{RANKS}{SUITS}]+\b", text, re.IGNORECASE):
        for letter in set(word.upper()) & set(SUITS):
            if len(meant := suits[letter.lower()]) > 1:
                raise _ambiguous(word, [SYMBOLS[suit] for suit in sorted(meant)])
    return card_list(text)


def _ambiguous(text: str, meanings: list[str]) -> Malformed:
    return Malformed(
        "{text} could be {cards}: write it out in words, or tap the card",
        text=quote(text),
        cards=", ".join(meanings),
    )


def _folded(text: str) -> str:
    """The text without its accents, which people often leave out."""
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    return re.sub("œ|oe", "o", text, flags=re.IGNORECASE)


def _ranks() -> Meanings:
    found: Meanings = defaultdict(set, {"10": {RANKS.index("T")}})
    for rank, name in enumerate(RANK_NAMES):
        word = _folded(tr(name)).lower()
        for spelling in (RANKS[rank].lower(), word, word[0] if rank >= _FIRST_PICTURE else word):
            found[spelling].add(rank)
    return found


def _suits() -> Meanings:
    found: Meanings = defaultdict(set)
    for suit, name in enumerate(_SUIT_NAMES):
        word = _folded(tr(name)).lower()
        numbers = (word, f"{word}s", word.removesuffix("s"), word.removesuffix("es"))
        for spelling in (SYMBOLS[suit], SUITS[suit].lower(), word[0], *numbers):
            found[spelling].add(suit)
    return found


def _pattern(ranks: Meanings, suits: Meanings) -> str:
    letters = {spelling for spelling in suits if len(spelling) == 1 and spelling.isalpha()}
    rank, named, letter = (
        "|".join(sorted(spellings, key=len, reverse=True))
        for spellings in (ranks, suits.keys() - letters, letters)
    )
    return (
        rf"(?<!\w)(?:(?P<rank>{rank})(?: de |[ -]?)(?P<suit>{named})"  # as de pique, D♥
        rf"|(?P<suit_first>{named})[ -]?(?P<rank_last>{rank})"  # Pik-Ass, ♥D
        rf"|(?P<rank_short>{rank})(?P<suit_letter>{letter})(?![{SYMBOLS}]))(?!\w)"  # VP
    )
