"""The value network's inputs: a context for each decision, and ten cards described within it."""

from gin.bots import position as at
from gin.bots.master import inputs as slot
from gin.bots.master.memory import CERTAIN, KNOTS, Memory
from gin.bots.master.network import ONE, clear, prime
from gin.bots.position import FlatPosition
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
from gin.engine.cards import NO_CARDS, VALUES, Card, Cards
from gin.engine.melds import ACES
from gin.engine.table import DEAD_STOCK

_TO_INPUT = CERTAIN // ONE


def set_context(p: FlatPosition, m: Memory, moment: int, stock: int) -> None:
    """Sets the network's context for a `moment` such as DISCARDED, with `stock` cards then left."""
    x = m.context
    for i in range(len(x)):
        x[i] = m.situation[i] if i < slot.SITUATION_SIZE else 0
    x[slot.STOCK_USED] = ONE * (31 - stock) // 16
    x[moment] = ONE
    if stock < 8:
        x[slot.SHORT_STOCK + stock - DEAD_STOCK] = ONE
    x[slot.NEAR_THE_WALL] = ONE * max(0, 14 - stock) // 8
    x[slot.ODD_STOCK] = ONE * (stock < 14 and stock % 2 == 1)
    x[slot.TIE_UNDERCUTS] = ONE * p[at.TIE_UNDERCUTS]
    x[slot.BIG_GIN_PAYS] = ONE * (p[at.BIG_GIN_EXTRA] > 0)
    total = count = high = gain = to_knock = to_gin = melds = openings = 0
    for card in range(52):
        total += m.loose[card] * VALUES[card]
        count += m.loose[card]
        high += m.loose[card] if VALUES[card] > 5 else 0
        gain += m.drawn[card] * m.gain[card]
        to_knock += m.drawn[card] * m.to_knock[card]
        to_gin += m.drawn[card] * m.to_gin[card]
        melds += m.drawn[card] * m.wanted[card]
        openings += m.fits[card]
    x[slot.THEIR_DRAW_MELDS] = melds * 5 // (CERTAIN * _TO_INPUT)
    x[slot.THEIR_OPENINGS] = openings // (_TO_INPUT * 3)
    x[slot.THEIR_DRAW_GAIN] = gain * 6 // (CERTAIN * _TO_INPUT)
    x[slot.THEIR_DRAW_TO_KNOCK] = to_knock * 2 // (CERTAIN * _TO_INPUT)
    x[slot.THEIR_DRAW_TO_GIN] = to_gin * 12 // (CERTAIN * _TO_INPUT)
    x[slot.THEIR_DEADWOOD] = total // (_TO_INPUT * 25)
    x[slot.THEIR_LOOSE_CARDS] = count // (_TO_INPUT * 4)
    x[slot.THEIR_HIGH_CARDS] = min(high // _TO_INPUT, 2 * ONE)
    x[slot.THEIR_NEARNESS] = max(0, 2 * ONE - total // (_TO_INPUT * 10))
    x[slot.LOW_DRAW] = (m.low[1] + m.low[2] + m.low[3]) * 3 // _TO_INPUT
    _describe_bends(m, slot.WIN_BEND, 1)
    _describe_bends(m, slot.LOSS_BEND, 1 + len(KNOTS))
    prime(m.value_net, x)


def _describe_bends(m: Memory, first: int, head: int) -> None:
    """Fills the inputs for how the score changes the worth of a win, or of a loss.

    Each is the sum of two heads' weights, and the last is half the weight of the odd head.
    """
    last = slot.BENDS - 1
    for pair in range(last):
        m.context[first + pair] = m.worth[head + 2 * pair] + m.worth[head + 2 * pair + 1]
    m.context[first + last] = m.worth[head + 2 * last] // 2


def _count_draw(x: list[int], first: int, odds: int, now: int, after: int, limit: int) -> None:
    """Adds one possible next card to five sums: its gain, and what it would make possible."""
    if after < now:
        x[first + slot.GAIN] += odds * (now - after) // 3
    if after <= limit:
        x[first + slot.TO_KNOCK] += odds * 3
    if after <= 5:
        x[first + slot.TO_FIVE] += odds * 3
        if after <= 2:
            x[first + slot.TO_TWO] += odds * 4
            if after == 0:
                x[first + slot.TO_GIN] += odds * 8


def _describe_outs(
    p: FlatPosition, m: Memory, hand: Cards, loose: Cards, thrown: Cards, shown: Cards
) -> None:
    """What the next card could bring, as sums of probabilities. Also fills `m.outs`."""
    x, limit, now, count = m.inputs, p[at.LIMIT], points(loose), loose.bit_count()
    live = at.unseen(p) & ~hand & ~thrown
    top = VALUES[highest(loose)] if loose else 0
    baited = near(thrown.bit_length() - 1) if thrown else NO_CARDS
    rank_baited = ranks(thrown) * ACES
    exposed = beside(shown) | ranks(shown) * ACES
    outs = completers(hand) & (live | p[at.THEIRS])
    while outs:
        card = outs.bit_length() - 1
        bit = 1 << card
        outs ^= bit
        drawn, offered = m.drawn[card], m.offered[card]
        left = loose_cards(hand | bit, True)
        after, fewer = points(left), count - left.bit_count()
        _count_draw(x, slot.BY_DRAW, drawn, now, after, limit)
        _count_draw(x, slot.BY_OFFER, offered, now, after, limit)
        if VALUES[card] < top:  # the loop over low cards, below, counts it again
            _count_draw(x, slot.BY_DRAW, -drawn, now, now - top + VALUES[card], limit)
        if fewer <= 0:
            x[slot.IDLE_OUTS] += drawn * 3
            continue
        group = slot.NEW_MELD_OUTS if fewer > 1 else slot.EXTENDING_OUTS
        x[group + slot.DRAWN] += drawn * 5
        x[group + slot.OFFERED] += offered * 5
        x[group + slot.THEIRS_LOOSE] += m.loose[card] // 2
        onward = (completers((hand | bit) & ~loose | bit | loose & ~left) & live & ~bit).bit_count()
        x[slot.ONWARD_OUTS] += drawn * onward
        if count - fewer <= 2:
            group = slot.ONE_LEFT_OUTS if count - fewer <= 1 else slot.TWO_LEFT_OUTS
            x[group + slot.DRAWN] += drawn * 6
            x[group + slot.OFFERED] += offered * 6
            x[group + slot.ONWARD] += drawn * onward * 2
        if bit & baited:
            x[slot.BAITED_OUTS] += drawn * 6
        if bit & rank_baited:
            x[slot.RANK_BAITED_OUTS] += drawn * 6
        if bit & exposed:
            x[slot.EXPOSED_OUTS] += drawn * 6
        if after == 0:
            x[slot.GIN_OUTS_HELD] += m.held[card]
        x[slot.WANTED_OUTS] += drawn * m.wanted[card] // (CERTAIN // 32)
        x[slot.CARDS_MELDED] += drawn * fewer * 2
        helped = loose & ~left & near(card)
        while helped:
            other = helped.bit_length() - 1
            helped ^= 1 << other
            m.outs[other] += drawn + offered
    for value in range(1, top):
        _count_draw(x, slot.BY_DRAW, m.low[value], now, now - top + value, limit)


def _describe_loose(m: Memory, loose: Cards) -> None:
    """Fills the inputs for the prospects and dangers of the deadwood."""
    x, place, safest, riskiest = m.inputs, 0, CERTAIN, 0
    x[slot.SUITED_PAIRS] = (loose & (loose & ~ACES) >> 1).bit_count() * CERTAIN // 2
    while loose:
        card = highest(loose)
        loose ^= 1 << card
        value, outs, wanted = VALUES[card], m.outs[card], m.wanted[card]
        reach, fits = m.reach[card], m.fits[card]
        if place < slot.HIGHEST:
            x[slot.HIGH_OUTS + place] = min(outs * 8, 2 * CERTAIN)
            x[slot.HIGH_WANTED + place] = wanted * 2
            x[slot.HIGH_REACH + place] = reach // 3
            x[slot.HIGH_PAIRED + place] = m.paired[card] * 2
        if place < 2:
            x[slot.HIGH_FITS + place] = fits * 3
            x[slot.HIGH_GAIN + place] = m.gain[card] * 5
        if place < 4:  # ends as the lowest of the four
            x[slot.FOURTH_OUTS] = min(outs * 8, 2 * CERTAIN)
        x[slot.OUTS_WITH_REACH] += reach * outs // (CERTAIN // 2)
        idle = CERTAIN * 100 // (100 + outs)  # near 1 with no outs, and falling quickly
        x[slot.IDLE_CARDS] += idle // 3
        x[slot.IDLE_POINTS] += idle * value // 20
        x[slot.REACH] += reach // 10
        x[slot.IDLE_REACH] += reach * idle // (6 * CERTAIN)
        x[slot.REACH_POINTS] += reach * value // 60
        x[slot.WANTED] += wanted
        x[slot.IDLE_WANTED] += wanted * idle // CERTAIN
        x[slot.LAYOFF_POINTS] += fits * value // 4
        x[slot.LAYOFFS] += fits * 2
        x[slot.OUT_POINTS] += outs * value // 3
        if wanted < safest:
            safest = wanted
        if wanted > riskiest:
            riskiest = wanted
        x[slot.RANK_PAIRS] += (ACES << card % 13 & loose).bit_count() * CERTAIN // 2
        x[slot.LOOSE_TO_GIN] += m.to_gin[card] * 4
        x[slot.LOOSE_AWAITED] += m.awaited[card] * 3
        prospects = 0 if outs < CERTAIN // 100 else 1 if outs < CERTAIN // 14 else 2
        x[slot.LOOSE_KINDS + slot.PROSPECTS * ((value - 1) // 3) + prospects] += CERTAIN // 2
        place += 1
    if place:
        x[slot.LEAST_WANTED], x[slot.MOST_WANTED] = safest * 3, riskiest * 2


def _describe_two_hits(
    p: FlatPosition, m: Memory, hand: Cards, loose: Cards, thrown: Cards
) -> None:
    """Fills the inputs for two melding draws in a row, which reveal outs that clash."""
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
                x[slot.TWO_HITS_GAIN] += odds * (now - after) // 40
            if after <= p[at.LIMIT]:
                x[slot.TWO_HITS_TO_KNOCK] += odds // 2
            if after <= 4:
                x[slot.TWO_HITS_TO_FOUR] += odds // 2
            if not left:
                x[slot.TWO_HITS_LEAVE] += odds
            elif left.bit_count() <= 3:
                x[slot.TWO_HITS_LEAVE + left.bit_count()] += odds // 2


def describe_hand(p: FlatPosition, m: Memory, hand: Cards, discard: Card, shown: Cards) -> int:
    """Fills the inputs for ten cards and the discard (or UNKNOWN), and returns their deadwood."""
    x = m.inputs
    clear(x)
    clear(m.outs)
    loose = loose_cards(hand, False)
    thrown = 1 << discard if discard >= 0 else NO_CARDS
    _describe_outs(p, m, hand, loose, thrown, shown & hand)
    _describe_loose(m, loose)
    if 1 < loose.bit_count() <= 6:
        _describe_two_hits(p, m, hand, loose, thrown)
    melded = hand ^ loose
    openings = extenders(melded) & ~hand & ~thrown
    while openings:
        card = openings.bit_length() - 1
        openings ^= 1 << card
        x[slot.THEIR_LAYOFF_POINTS] += m.loose[card] * VALUES[card] // 4
        x[slot.THEIR_LAYOFFS] += m.loose[card]
    if thrown:
        x[slot.DISCARD_WANTED] = m.wanted[discard] * 3
        x[slot.DISCARD_WANTED_POINTS] = m.wanted[discard] * VALUES[discard] // 4
        x[slot.DISCARD_FITS] = m.fits[discard] * 3
        x[slot.DISCARD_LOWNESS] = CERTAIN * max(0, 6 - VALUES[discard]) // 5
        x[slot.DISCARD_GAIN] = m.gain[discard] * 6
        x[slot.DISCARD_TO_KNOCK] = m.to_knock[discard] * 2
        x[slot.DISCARD_TO_GIN] = m.to_gin[discard] * 8
        x[slot.DISCARD_PAIRED] = m.paired[discard] * 2
        x[slot.DISCARD_AWAITED] = m.awaited[discard] * 8
    for i in range(slot.CHANCES_SIZE):
        total = x[i]
        if total:
            x[i] = 4 * ONE if total > 4 * CERTAIN else total // _TO_INPUT if total > 0 else 0

    now, count, limit = points(loose), loose.bit_count(), p[at.LIMIT]
    x[slot.DEADWOOD] = ONE * now // 32
    x[slot.UNDER_TWENTY] = ONE * max(0, 20 - now) // 12
    x[slot.UNDER_TEN] = ONE * max(0, 10 - now) // 6
    x[slot.UNDER_FOUR] = ONE * max(0, 4 - now) // 3
    x[slot.MAY_KNOCK] = ONE * (now <= limit)
    x[slot.OVER_THE_LIMIT] = ONE * min(max(0, now - limit), 12) // 12
    x[slot.LOOSE_CARDS] = ONE * count // 5
    x[slot.LOOSE_EXACTLY + min(count, 7)] = ONE
    for place in range(4):
        if loose:
            card = highest(loose)
            loose ^= 1 << card
            x[slot.HIGH_VALUES + place] = ONE * VALUES[card] // 8
    x[slot.IN_RUNS] = ONE * in_runs(melded).bit_count() // 6
    x[slot.SHOWN_CARDS] = ONE * (shown & hand).bit_count() // 3
    x[slot.LOW_LOOSE_CARDS] = ONE * (hand & ~melded & ACES * 7).bit_count() // 2
    return now
