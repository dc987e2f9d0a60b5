"""Exact answers about one hand: its least deadwood, and the ways to meld it."""

from collections.abc import Iterator

from gin.engine.cards import NO_CARDS, VALUES, Card, Cards, each

Melds = tuple[Cards, ...]

SUIT = 0x1FFF
ACES = Cards(1 | 1 << 13 | 1 << 26 | 1 << 39)
KINGS = ACES << 12
RUN_STARTS = Cards(ACES * 0x7FF)  # ace to jack


def _suit_tables() -> tuple[list[int], list[int], list[int]]:
    """For each holding in one suit: its points, its cards in runs, and the points of the rest."""
    points = [0]
    for value in VALUES[:13]:
        points += [total + value for total in points]
    # Multiplying would carry, so each run start is spread over its three cards by shifts.
    starts = [held & held >> 1 & held >> 2 for held in range(SUIT + 1)]
    in_runs = [s | s << 1 | s << 2 for s in starts]
    return points, in_runs, [points[held ^ run] for held, run in enumerate(in_runs)]


_POINTS, _IN_RUNS, _OUTSIDE_RUNS = _suit_tables()


def points_of(cards: Cards) -> int:
    p = _POINTS
    return p[cards & SUIT] + p[cards >> 13 & SUIT] + p[cards >> 26 & SUIT] + p[cards >> 39]


def least_deadwood(hand: Cards) -> int:
    """The deadwood of the best arrangement. Only a card in both a set and a run needs a search."""
    c, d, h, s = hand & 0x1FFF, hand >> 13 & 0x1FFF, hand >> 26 & 0x1FFF, hand >> 39
    sets = c & d & (h | s) | h & s & (c | d)
    loose = _OUTSIDE_RUNS
    if not sets:
        return loose[c] + loose[d] + loose[h] + loose[s]
    runs = _IN_RUNS
    if sets & (runs[c] | runs[d] | runs[h] | runs[s]):
        return _with_sets(c, d, h, s, sets)
    keep = 0x1FFF - sets  # as in _with_sets: repeated here because a call costs as much again
    return loose[c & keep] + loose[d & keep] + loose[h & keep] + loose[s & keep]


def _with_sets(c: int, d: int, h: int, s: int, sets: int) -> int:
    runs = _IN_RUNS
    contested = sets and sets & (runs[c] | runs[d] | runs[h] | runs[s])
    if not contested:
        loose, keep = _OUTSIDE_RUNS, 0x1FFF - sets
        return loose[c & keep] + loose[d & keep] + loose[h & keep] + loose[s & keep]
    rank = contested & -contested
    rest, keep = sets ^ rank, 0x1FFF - rank
    c2, d2, h2, s2 = c & keep, d & keep, h & keep, s & keep
    best = min(_with_sets(c, d, h, s, rest), _with_sets(c2, d2, h2, s2, rest))
    if c & d & h & s & rank:  # four of a kind can lend any one card to a run
        return min(
            best,
            _with_sets(c, d2, h2, s2, rest),
            _with_sets(c2, d, h2, s2, rest),
            _with_sets(c2, d2, h, s2, rest),
            _with_sets(c2, d2, h2, s, rest),
        )
    return best


def is_set(cards: Cards) -> bool:
    return cards.bit_count() >= 3 and not cards & ~(ACES << (cards.bit_length() - 1) % 13)


def is_run(cards: Cards) -> bool:
    size, top = cards.bit_count(), cards.bit_length()
    return size >= 3 and cards == (1 << top) - (1 << top - size) and (top - 1) % 13 >= size - 1


def is_meld(cards: Cards) -> bool:
    return is_set(cards) or is_run(cards)


def meldable(hand: Cards) -> Cards:
    """The cards that are in at least one meld, whether or not those melds overlap."""
    starts = hand & hand >> 1 & hand >> 2 & RUN_STARTS
    c, d, h, s = hand & SUIT, hand >> 13 & SUIT, hand >> 26 & SUIT, hand >> 39
    sets = c & d & (h | s) | h & s & (c | d)
    return starts | starts << 1 | starts << 2 | hand & sets * ACES


def extensions(meld: Cards) -> Cards:
    """The cards that could be added to a meld next."""
    if is_set(meld):
        return (ACES << (meld.bit_length() - 1) % 13) & ~meld
    return ((meld & ~KINGS) << 1 | (meld & ~ACES) >> 1) & ~meld


def melded(melds: Melds) -> Cards:
    return sum(melds, NO_CARDS)


def _melds_from(card: Card, hand: Cards) -> Iterator[Cards]:
    """The melds that use `card`, which is the lowest of `hand`."""
    for size in range(3, 14 - card % 13):
        run = ((1 << size) - 1) << card
        if hand & run != run:
            break
        yield run
    mates = hand & ACES << card % 13
    if mates.bit_count() >= 3:
        yield mates
    if mates.bit_count() == 4:
        yield from (mates ^ 1 << other for other in each(mates)[1:])


def _groupings(hand: Cards) -> Iterator[Melds]:
    hand = meldable(hand)
    if not hand:
        yield ()
        return
    lowest = hand & -hand
    for meld in _melds_from(lowest.bit_length() - 1, hand):
        for rest in _groupings(hand ^ meld):
            yield (meld, *rest)
    yield from _groupings(hand ^ lowest)


def arrangements(hand: Cards) -> list[Melds]:
    """Every way to meld the hand that wastes nothing, least deadwood first.

    Left out: ways with a loose card that fits a meld, and a long run shown as two short ones.
    """
    found = []
    for melds in _groupings(hand):
        loose = hand ^ melded(melds)
        if meldable(loose) or openings(melds) & loose:
            continue
        if not any(is_run(a | b) for a in melds for b in melds if a < b):
            found.append(melds)
    return sorted(found, key=lambda melds: -points_of(melded(melds)))


def openings(melds: Melds) -> Cards:
    """The cards that could be added to any of the melds next."""
    open_cards = NO_CARDS
    for meld in melds:
        open_cards |= extensions(meld)
    return open_cards


def best_melds(hand: Cards, discard: Cards = NO_CARDS) -> Melds:
    """The melds that leave the least deadwood and, among equals, invite the fewest layoffs."""
    others = ~(hand | discard)
    return min(
        arrangements(hand),
        key=lambda melds: (-points_of(melded(melds)), (openings(melds) & others).bit_count()),
    )
