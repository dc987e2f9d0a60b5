"""The value network's inputs: a context for each decision, and ten cards described within it."""

from gin.bots import position as at
from gin.bots.master.mind import CERTAIN, KNOTS, SITUATION, Mind
from gin.bots.master.network import ONE, prime
from gin.bots.position import Position
from gin.bots.shapes import (
    beside,
    completers,
    extenders,
    highest,
    in_runs,
    loose_cards,
    near,
    points,
    ranks,
)
from gin.engine.cards import VALUES
from gin.engine.melds import ACES

# The moment at which ten cards are valued.
DISCARDED, DRAWING, PASSED_FIRST, PASSED_SECOND, DEALT = range(5)
_TO_INPUT = CERTAIN // ONE


def set_context(p: Position, m: Mind, moment: int, stock: int) -> None:
    """`stock` is what will be left at that moment."""
    x, n = m.context, SITUATION
    for i in range(len(x)):
        x[i] = m.situation[i] if i < n else 0
    x[4] = ONE * (31 - stock) // 16
    x[n + moment] = ONE
    if stock < 8:
        x[n + 3 + stock] = ONE
    x[n + 11] = ONE * max(0, 14 - stock) // 8
    x[n + 12] = ONE * (stock < 14 and stock % 2 == 1)
    x[n + 13] = ONE * p[at.TIE_UNDERCUTS]
    x[n + 14] = ONE * (p[at.BIG_GIN_EXTRA] > 0)
    total = count = high = 0
    for card in range(52):
        total += m.loose[card] * VALUES[card]
        count += m.loose[card]
        high += m.loose[card] if VALUES[card] > 5 else 0
    x[n + 15] = total // (_TO_INPUT * 25)
    x[n + 16] = count // (_TO_INPUT * 4)
    x[n + 17] = min(high // _TO_INPUT, 2 * ONE)
    x[n + 18] = max(0, 2 * ONE - total // (_TO_INPUT * 10))
    x[n + 19] = (m.low[1] + m.low[2] + m.low[3]) * 3 // _TO_INPUT
    for side in range(2):  # how the match score bends the worth of small and large results
        first = 1 + side * len(KNOTS)
        x[n + 20 + 4 * side] = m.worth[first] + m.worth[first + 1]
        x[n + 21 + 4 * side] = m.worth[first + 2] + m.worth[first + 3]
        x[n + 22 + 4 * side] = m.worth[first + 4] + m.worth[first + 5]
        x[n + 23 + 4 * side] = m.worth[first + 6] // 2
    prime(m.value_net, x)


def _count_draw(x: list[int], first: int, odds: int, now: int, after: int, limit: int) -> None:
    """Adds one possible next card to five sums: its gain, and what it would make possible."""
    if after < now:
        x[first] += odds * (now - after) // 3
    if after <= limit:
        x[first + 1] += odds * 3
    if after <= 5:
        x[first + 2] += odds * 3
        if after <= 2:
            x[first + 3] += odds * 4
            if after == 0:
                x[first + 4] += odds * 8


def _describe_outs(p: Position, m: Mind, hand: int, loose: int, thrown: int, shown: int) -> None:
    """Inputs 0 to 27, as sums of probabilities. Also fills `m.outs`."""
    x, limit, now, count = m.inputs, p[at.LIMIT], points(loose), loose.bit_count()
    live = at.unseen(p) & ~hand & ~thrown
    top = VALUES[highest(loose)] if loose else 0
    baited = near(thrown.bit_length() - 1) if thrown else 0
    exposed = beside(shown) | ranks(shown) * ACES
    outs = completers(hand) & (live | p[at.THEIRS])
    while outs:
        card = outs.bit_length() - 1
        bit = 1 << card
        outs ^= bit
        drawn, offered = m.drawn[card], m.offered[card]
        left = loose_cards(hand | bit, True)
        after, fewer = points(left), count - left.bit_count()
        _count_draw(x, 0, drawn, now, after, limit)
        _count_draw(x, 5, offered, now, after, limit)
        if VALUES[card] < top:  # the loop over low cards, below, counts it again
            _count_draw(x, 0, -drawn, now, now - top + VALUES[card], limit)
        if fewer <= 0:
            x[10] += drawn * 3
            continue
        group = 11 if fewer > 1 else 14
        x[group] += drawn * 5
        x[group + 1] += offered * 5
        x[group + 2] += m.loose[card] // 2
        onward = (completers((hand | bit) & ~loose | bit | loose & ~left) & live & ~bit).bit_count()
        x[17] += drawn * onward
        if count - fewer <= 2:
            group = 18 if count - fewer <= 1 else 21
            x[group] += drawn * 6
            x[group + 1] += offered * 6
            x[group + 2] += drawn * onward * 2
        x[24] += drawn * 6 if bit & baited else 0
        x[25] += drawn * 6 if bit & exposed else 0
        x[26] += drawn * fewer * 2
        x[27] += m.held[card] if after == 0 else 0
        helped = loose & ~left & near(card)
        while helped:
            other = helped.bit_length() - 1
            helped ^= 1 << other
            m.outs[other] += drawn + offered
    for value in range(1, top):
        _count_draw(x, 0, m.low[value], now, now - top + value, limit)


def _describe_loose(m: Mind, loose: int) -> None:
    """Inputs 28 to 47 and 54 to 60: the prospects and dangers of the deadwood."""
    x, place, safest = m.inputs, 0, CERTAIN
    while loose:
        card = highest(loose)
        loose ^= 1 << card
        value, outs, wanted = VALUES[card], m.outs[card], m.wanted[card]
        if place < 3:
            x[28 + place] = min(outs * 8, 2 * CERTAIN)
            x[31 + place] = wanted * 2
            x[54 + place] = m.reach[card] // 3
        if place < 2:
            x[57 + place] = m.fits[card] * 3
        if place < 4:  # ends as the lowest of the four
            x[59] = min(outs * 8, 2 * CERTAIN)
        x[60] += m.reach[card] * outs // (CERTAIN // 2)
        idle = CERTAIN * 100 // (100 + outs)  # near 1 with no outs, and falling quickly
        x[34] += idle // 3
        x[35] += idle * value // 20
        x[36] += m.reach[card] // 10
        x[37] += m.reach[card] * idle // (6 * CERTAIN)
        x[38] += m.reach[card] * value // 60
        x[39] += wanted
        x[40] += wanted * idle // CERTAIN
        x[41] = max(x[41], wanted * 2)
        x[42] += m.fits[card] * value // 4
        x[43] += m.fits[card] * 2
        x[44] += outs * value // 3
        safest = min(safest, wanted)
        x[45] = safest * 3
        x[46] += (beside(1 << card) & loose).bit_count() * CERTAIN // 2
        x[47] += (ACES << card % 13 & loose).bit_count() * CERTAIN // 2
        place += 1


def _describe_two_hits(p: Position, m: Mind, hand: int, loose: int, thrown: int) -> None:
    """Inputs 61 to 67: where two melding cards in a row would lead. Rival outs show up here."""
    x, now, live = m.inputs, points(loose), at.unseen(p) & ~hand & ~thrown
    firsts = completers(hand) & live
    while firsts:
        first = firsts.bit_length() - 1
        firsts ^= 1 << first
        live ^= 1 << first  # so that each pair is met once
        grown, first_odds = hand | 1 << first, m.drawn[first] + m.offered[first]
        seconds = completers(grown) & live
        while seconds:
            second = seconds.bit_length() - 1
            seconds ^= 1 << second
            odds = first_odds * (m.drawn[second] + m.offered[second]) // (CERTAIN // 32)
            if not firsts >> second & 1:
                odds //= 2  # it melds only if it comes second
            left = loose_cards(grown | 1 << second, True)
            if left:
                left ^= 1 << highest(left)
            after = points(left)
            if after < now:
                x[61] += odds * (now - after) // 40
            if after <= p[at.LIMIT]:
                x[62] += odds // 2
            if after <= 4:
                x[63] += odds // 2
            if not left:
                x[64] += odds
            elif left.bit_count() <= 3:
                x[64 + left.bit_count()] += odds // 2


def describe_hand(p: Position, m: Mind, hand: int, discard: int, shown: int) -> int:
    """Fills the inputs for ten cards and the discard (or -1), and returns their deadwood."""
    x = m.inputs
    for i in range(len(x)):
        x[i] = 0
    rest = loose = loose_cards(hand, False)
    while rest:
        card = rest.bit_length() - 1
        rest ^= 1 << card
        m.outs[card] = 0
    thrown = 1 << discard if discard >= 0 else 0
    _describe_outs(p, m, hand, loose, thrown, shown & hand)
    _describe_loose(m, loose)
    if 1 < loose.bit_count() <= 6:
        _describe_two_hits(p, m, hand, loose, thrown)
    melded = hand ^ loose
    openings = extenders(melded) & ~hand & ~thrown
    while openings:
        card = openings.bit_length() - 1
        openings ^= 1 << card
        x[48] += m.loose[card] * VALUES[card] // 4
        x[49] += m.loose[card]
    if thrown:
        x[50] = m.wanted[discard] * 3
        x[51] = m.wanted[discard] * VALUES[discard] // 4
        x[52] = m.fits[discard] * 3
        x[53] = CERTAIN * max(0, 6 - VALUES[discard]) // 5
    for i in range(68):
        total = x[i]
        if total:
            x[i] = 4 * ONE if total > 4 * CERTAIN else total // _TO_INPUT if total > 0 else 0

    now, count, limit = points(loose), loose.bit_count(), p[at.LIMIT]
    x[68] = ONE * now // 32
    x[69] = ONE * max(0, 20 - now) // 12
    x[70] = ONE * max(0, 10 - now) // 6
    x[71] = ONE * max(0, 4 - now) // 3
    x[72] = ONE * (now <= limit)
    x[73] = ONE * min(max(0, now - limit), 12) // 12
    x[74] = ONE * count // 5
    x[75 + min(count, 7)] = ONE
    for place in range(4):
        if loose:
            card = highest(loose)
            loose ^= 1 << card
            x[83 + place] = ONE * VALUES[card] // 8
    x[87] = ONE * in_runs(melded).bit_count() // 6
    x[88] = ONE * (shown & hand).bit_count() // 3
    x[89] = ONE * (hand & ~melded & ACES * 7).bit_count() // 2
    return now
