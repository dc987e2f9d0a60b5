"""Reads cards as people write them, such as `10 of diamonds` or `4-5-6h`."""

import re
from typing import NamedTuple

from gin.engine.cards import (
    ALL_CARDS,
    NARROW,
    RANKS,
    SUITS,
    SYMBOLS,
    UNKNOWN,
    Card,
    card_of,
    mask_of,
    names,
    suit_of,
)
from gin.engine.errors import CardNames, Malformed, quote
from gin.engine.melds import is_meld

LONGEST = 2000  # characters: a deck in words takes half of that

RANK_WORDS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")
_WORDS = {
    **dict(zip(RANK_WORDS, RANKS, strict=True)),
    **dict(zip(SUIT_WORDS, SYMBOLS, strict=True)),
    **{word[:-1]: symbol for word, symbol in zip(SUIT_WORDS, SYMBOLS, strict=True)},
    **{"deuce": "2", "the": "", "and": ",", "to": "→", "through": "→", "thru": "→"},
}
# Outline suits, dashes, and the invisible marks that phones and web pages add.
_PLAIN = str.maketrans("♧♢♡♤‐‑–—−~_&", f"{SYMBOLS}------ ,", "\ufe0e\ufe0f\u200b\ufeff") | {
    # Unicode's playing cards run from spades to clubs, with a knight after each jack.
    0x1F0D1 - 16 * suit + rank + (rank > 10): RANKS[rank] + SYMBOLS[suit]
    for suit in range(4)
    for rank in range(13)
}

_RANK, _SUIT, _SYMBOL = "(?:10|[2-9ATJQK])", f"[{SUITS}{SYMBOLS}]", f"[{SYMBOLS}]"
_LIST = f"{_RANK}(?:[ ,-]*{_RANK})*"
_FLAGS = re.IGNORECASE | re.ASCII
# Ranks share a suit only where a forgotten suit or a slipped finger would look different.
_ONE_SUIT = re.compile(
    rf"(?!a {_RANK} of){_LIST} ?of ?{_SUIT}"  # 2, 3, 4 of clubs; but "a 2" may be one card
    rf"|{_RANK}(?:-?{_RANK})* ?{_SYMBOL}|{_RANK}(?:-?{_RANK}){{2,}} ?{_SUIT}"  # 23♣, 2-3-4c
    rf"|(?:{_SYMBOL}|{_SUIT}:) ?{_LIST}|{_SYMBOL}: ?{_LIST}"  # ♣2 3 4, C:234
    rf"|{_RANK} ?{_SUIT}|{_SUIT} ?{_RANK}|\?\?",
    _FLAGS,
)
_GAP = re.compile(r"""[-\s,;:.+/|()\[\]{}<>"'`‘’“”→]*""")
_DOTTED = re.compile(rf"{_RANK}*(?:\.{_RANK}*){{3}}", _FLAGS)
_HALF_RANGE = re.compile(
    rf"{_RANK}{_SUIT} ?- ?{_RANK}(?!\w)|(?<!\w){_RANK} ?- ?{_RANK}{_SUIT}", _FLAGS
)
# What may stand between two cards, from what binds them most to what parts them most.
_JOINS = ("-→", " ", ",", ";/|()[]{}<>")


class _Written(NamedTuple):
    card: Card
    gap: str  # the punctuation before it


def read_cards(text: str, unknown: bool = False) -> list[Card]:
    """The cards in the order written. `unknown` allows `??`."""
    return [written.card for written in _read(text, unknown)]


def read_groups(text: str) -> list[list[Card]]:
    """A knock's cards: its discard alone, and then each meld, as punctuation groups them."""
    written = _read(text, False)
    if len(written) > 11:
        raise Malformed("a move names at most eleven cards, not {number}", number=len(written))
    groups = [[each.card for each in group] for group in (written[:1], *_grouped(written[1:]))]
    if len(groups) == 2 and not is_meld(mask_of(groups[1])):
        groups[1:] = _unmarked(groups[1])
    return [group for group in groups if group]


def _read(text: str, unknown: bool) -> list[_Written]:
    plain = " ".join(text.translate(NARROW).translate(_PLAIN).split())
    if len(plain) > LONGEST:
        raise Malformed("{text} is too long to be cards", text=quote(text))
    if _DOTTED.fullmatch(plain):
        raise Malformed(
            "{text} names no suits, and programs order them differently: "
            "write each card with its suit",
            text=quote(plain),
        )
    plain = re.sub("[A-Za-z]+", lambda word: _WORDS.get(word[0].lower(), word[0]), plain)
    written = _scan(re.sub(r"\.\.+|…", "→", plain), unknown)
    _refuse_two_ends(written)
    return written


def _scan(text: str, unknown: bool) -> list[_Written]:
    found: list[_Written] = []
    at = 0
    while True:
        gap = _GAP.match(text, at)
        assert gap
        if gap.end() == len(text) and "→" not in gap[0]:
            return found
        part = _ONE_SUIT.match(text, gap.end())
        if not part or (part[0] == "??" and not unknown):
            raise _not_a_card(text, gap.end())
        cards = _of_one_suit(part[0].upper(), gap[0])
        if "→" in gap[0]:
            found += _between(found[-1].card if found else UNKNOWN, cards[0].card)
        found += cards
        at = part.end()


def _of_one_suit(part: str, gap: str) -> list[_Written]:
    if part == "??":
        return [_Written(UNKNOWN, gap)]
    suit = (SUITS + SYMBOLS).index(re.findall(_SUIT, part)[0]) % 4
    ranks = re.findall(f"([ ,-]*)([{RANKS}])", part.replace("10", "T"))
    return [
        _Written(card_of(RANKS.index(rank), suit), before if place else gap)
        for place, (before, rank) in enumerate(ranks)
    ]


def _between(low: Card, high: Card) -> list[_Written]:
    """The cards between the two ends of a range such as `9C to QC`."""
    if low >= high or suit_of(low) != suit_of(high):
        raise Malformed("a range of cards goes upward in one suit, such as 9C to QC")
    return [_Written(card, "→") for card in ALL_CARDS[low + 1 : high]]


def _not_a_card(text: str, at: int) -> Malformed:
    for half in _HALF_RANGE.finditer(text):
        if half.start() <= at < half.end():
            return Malformed(
                "{text} could be a run or two cards: write each card", text=quote(half[0])
            )
    word = re.split("[ ,;-]", text[:at])[-1] + re.split("[ ,;-]", text[at:])[0]
    return Malformed("{text} is not a card", text=quote(word or text))


def _refuse_two_ends(written: list[_Written]) -> None:
    """Refuses `9C-JC`, which could be two cards or a run of three."""
    dashed = [False, *(each.gap.strip(" -") == "" and "-" in each.gap for each in written[1:])]
    dashed.append(False)
    for place in range(1, len(written)):
        if dashed[place - 1 : place + 2] == [False, True, False]:
            low, high = sorted(each.card for each in written[place - 1 : place + 1])
            if suit_of(low) == suit_of(high) and high - low > 1:
                ends, run = 1 << low | 1 << high, mask_of(ALL_CARDS[low : high + 1])
                raise Malformed(
                    "{text} could be a run or two cards: write {run} or {ends}",
                    text=names(ends, "-"),
                    run=CardNames(names(run, "-")),
                    ends=CardNames(names(ends)),
                )


def _distance(gap: str) -> int:
    marks = gap.strip() or gap
    return max([n for n, joins in enumerate(_JOINS, 1) if set(joins) & set(marks)], default=0)


def _grouped(written: list[_Written]) -> list[list[_Written]]:
    """Cuts at the widest gaps, until the cards of each group are evenly spaced."""
    distances = [_distance(each.gap) for each in written[1:]]
    if len(set(distances)) < 2:
        return [written]
    cut = distances.index(max(distances)) + 1
    return _grouped(written[:cut]) + _grouped(written[cut:])


def _unmarked(cards: list[Card]) -> list[list[Card]]:
    """Splits melds that were written with no punctuation between them."""
    ways = _cuts(cards)
    if len(ways) > 1:
        raise Malformed("those cards make melds in more than one way: put a comma after each meld")
    return ways[0] if ways else [cards]


def _cuts(cards: list[Card]) -> list[list[list[Card]]]:
    if not cards or is_meld(mask_of(cards)):
        return [[cards]]
    sizes = [size for size in range(3, len(cards) - 2) if is_meld(mask_of(cards[:size]))]
    return [[cards[:size], *rest] for size in sizes for rest in _cuts(cards[size:])]
