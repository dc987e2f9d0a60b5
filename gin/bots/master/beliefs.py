"""What the opponent probably holds, wants and will throw, card by card. `believe` is the entry."""

from math import exp

from gin.bots import position as at
from gin.bots.master import inputs as slot
from gin.bots.master.inputs import (
    GONE,
    JUST_PASSED,
    JUST_THROWN,
    MINE_SHOWN,
    PASSED,
    TAKEN,
    THROWN,
    UNSEEN,
)
from gin.bots.master.memory import CERTAIN, MAX_BONUS, SCALE, STRONG, Memory
from gin.bots.master.network import ONE, OUTPUT_ONE, forward_sparse, prime
from gin.bots.position import FlatPosition, unseen
from gin.bots.shapes import completers, in_runs, loose_cards, near, points, set_ranks, ways
from gin.engine.cards import ALL_CARDS, VALUES, Card, Cards
from gin.engine.melds import ACES

# The belief network's outputs.
HELD, LOOSE, WANTED, FITS, OFFERED, GAIN, TO_KNOCK, TO_GIN = range(8)
OFF_DECK = 52

_STEPS, _SPAN = 32, 9  # the logistic table: steps to a unit, and units each way
_LOGISTIC = [
    round(CERTAIN / (1 + exp(_SPAN - (i + 0.5) / _STEPS))) for i in range(2 * _SPAN * _STEPS)
]
_LAST = len(_LOGISTIC) - 1


def _share(count: int, among: int) -> int:
    """A rate, shrunk towards zero while there is little to go on."""
    return ONE * count // (among + 1)


def _describe_style(p: FlatPosition, x: list[int]) -> None:
    hands, showdowns, knocks = p[at.HANDS], p[at.SHOWDOWNS], p[at.KNOCKS]
    x[slot.ANY_HANDS_SEEN] = _share(hands, hands)
    x[slot.HANDS_SEEN] = ONE * min(hands, 10) // 8
    x[slot.CANCELLED_RATE] = 2 * _share(hands - showdowns, hands)
    x[slot.GIN_RATE] = 2 * _share(p[at.GINS], showdowns)
    x[slot.GIN_SHARE] = _share(p[at.GINS], p[at.GINS] + knocks)
    x[slot.KNOCK_SHARE] = _share(knocks, p[at.GINS] + knocks)
    x[slot.KNOCKS_LATE] = _share(p[at.LATE_KNOCKS], p[at.LATE_KNOCKS])
    x[slot.KNOCKS_HIGH] = _share(p[at.HIGH_KNOCKS], p[at.HIGH_KNOCKS])
    x[slot.EVER_DECLINED] = ONE * min(p[at.DECLINED], 1)
    x[slot.DECLINED_RATE] = 2 * _share(p[at.DECLINED], showdowns)
    x[slot.EVER_UNTIDY] = ONE * min(p[at.UNTIDY], 1)
    x[slot.UNTIDY_RATE] = 2 * _share(p[at.UNTIDY], showdowns)
    x[slot.TAKE_RATE] = min(_share(p[at.TAKES], hands) // 2, 2 * ONE)
    x[slot.IDLE_TAKE_RATE] = 2 * _share(p[at.IDLE_TAKES], p[at.TAKES] + 1)
    x[slot.EVER_IDLE_TAKE] = ONE * min(p[at.IDLE_TAKES], 1)
    x[slot.EARLY_LOW_RATE] = 2 * _share(p[at.EARLY_LOW], p[at.EARLY_DISCARDS] + 2)


def _describe_melds(p: FlatPosition, x: list[int]) -> None:
    """Fills the inputs for the melds that the opponent could still be making."""
    rest = takes = p[at.THEIRS]
    live, lone, dead = at.unseen(p) | takes, 0, 0
    while rest:
        card = rest.bit_length() - 1
        rest ^= 1 << card
        melds = ways(card, live)
        lone += melds == ways(card, live ^ takes)
        dead += melds == 0
    x[slot.LONE_TAKES] = ONE * lone // 2
    x[slot.DEAD_TAKES] = ONE * dead
    x[slot.MELDED_TAKES] = ONE * (takes ^ loose_cards(takes, False)).bit_count() // 3
    x[slot.LIVE_RUNS] = ONE * in_runs(live).bit_count() // 24
    x[slot.LIVE_SETS] = ONE * set_ranks(live).bit_count() // 8
    x[slot.LIVE_LOW_CARDS] = ONE * (live & ACES * 7).bit_count() // 8


def _describe_situation(p: FlatPosition, terms: list[int], x: list[int]) -> None:
    """Fills the inputs that both networks share: the rules, and the opponent's play and style."""
    turns, discards, scale = p[at.THEIR_TURNS], p[at.THEIR_DISCARDS], terms[SCALE]
    x[slot.KNOCK_LIMIT] = ONE * min(p[at.LIMIT], 30) // 10
    x[slot.GIN_ONLY] = ONE * (p[at.LIMIT] == 0)
    x[slot.GIN_BONUS] = ONE * min(p[at.GIN_BONUS], scale) * MAX_BONUS // (25 * scale)
    x[slot.UNDERCUT_BONUS] = ONE * min(p[at.UNDERCUT_BONUS], scale) * MAX_BONUS // (25 * scale)
    x[slot.SMALL_DEADWOOD] = 3 * (ONE - ONE * MAX_BONUS // scale)
    x[slot.STRONG] = ONE * terms[STRONG]
    x[slot.STOCK_USED] = ONE * (31 - p[at.STOCK]) // 16
    x[slot.TURNS] = ONE * min(turns, 20) // 8
    x[slot.OPENING] = ONE * max(0, 6 - turns) // 6
    x[slot.NO_TURN_YET] = ONE * (turns == 0)
    x[slot.ONE_TURN] = ONE * (turns == 1)
    x[slot.TAKES] = ONE * min(p[at.THEIR_TAKES], 6) // 2
    x[slot.TAKES_KEPT] = ONE * p[at.THEIRS].bit_count() // 2
    x[slot.ANY_TAKE_KEPT] = ONE * (p[at.THEIRS] != 0)
    x[slot.JUST_TOOK] = ONE * (p[at.THEIR_TAKEN] >= 0)
    x[slot.POINTS_TAKEN] = ONE * points(p[at.THEIRS]) // 20
    lowest = 10
    for age in range(slot.RECENT):
        card = p[at.RECENT + age]
        value = VALUES[card] if card >= 0 else 10
        lowest = min(lowest, value)
        x[slot.RECENT_LOWNESS + age] = ONE * (10 - value) // 6
    x[slot.LOWEST_RECENT] = ONE * (10 - lowest) // 6
    swap = p[at.THEIR_SWAP]
    x[slot.SWAP_LOWNESS] = ONE * (11 - VALUES[swap]) // 6 if swap >= 0 else 0
    x[slot.DISCARDS_LOWNESS] = ONE * (10 * discards.bit_count() - points(discards)) // 30
    x[slot.LOW_DISCARDS] = ONE * (discards & ACES * 15).bit_count() // 2
    x[slot.LOW_PASSES] = ONE * (p[at.PASSED] & ACES * 7).bit_count() // 2
    x[slot.LOW_TAKES] = ONE * (p[at.THEIRS] & ACES * 7).bit_count()
    # Throwing away cards that go together is the mark of a hand that is nearly made.
    x[slot.RELATED_DISCARDS] = ONE * min(completers(discards).bit_count(), 24) // 12
    _describe_melds(p, x)
    _describe_style(p, x)


def _neighbours(card: Card) -> list[tuple[int, int]]:
    """The cards whose status bears on this one, each with its group of inputs."""

    def step(suits: int, ranks: int) -> int:
        return (card + 13 * suits) % 52 + ranks if 0 <= card % 13 + ranks < 13 else OFF_DECK

    in_suit = {0: slot.ITSELF, -1: slot.ONE_BELOW, 1: slot.ONE_ABOVE, -2: slot.TWO_BELOW}
    in_suit |= {2: slot.TWO_ABOVE, -3: slot.THREE_AWAY, 3: slot.THREE_AWAY}
    across = {-1: slot.OFF_SUIT_BELOW, 0: slot.SAME_RANK, 1: slot.OFF_SUIT_ABOVE}
    return [
        (step(suits, ranks), group)
        for suits in range(4)
        for ranks, group in (across if suits else in_suit).items()
    ]


_NEIGHBOUR = [other for card in ALL_CARDS for other, _ in _neighbours(card)]
_FIRST_INPUT = [group for _, group in _neighbours(Card(0))]
_AROUND = len(_FIRST_INPUT)


def _probability(logit: int) -> int:
    index = logit // (OUTPUT_ONE // _STEPS) + _SPAN * _STEPS
    return _LOGISTIC[0 if index < 0 else _LAST if index > _LAST else index]


def _mark(status: list[int], cards: Cards, mark: int) -> None:
    while cards:
        card = cards.bit_length() - 1
        cards ^= 1 << card
        status[card] = mark


def _compared(card: Card, thrown: Card) -> int:
    gap = VALUES[card] - (VALUES[thrown] if thrown >= 0 else 11)
    return slot.HIGHER if gap > 0 else slot.LOWER if gap < 0 else slot.EQUAL


def _needed_by_take(card: Card, takes: Cards, live: Cards) -> int:
    """The largest share that the card has in the possible melds of a card that they took."""
    most, takes = 0, takes & near(card)
    while takes:
        taken = takes.bit_length() - 1
        takes ^= 1 << taken
        melds, without = ways(taken, live | 1 << card), ways(taken, live & ~(1 << card))
        if melds > without:
            most = max(most, slot.MOST_COUNTED * (melds - without) // melds)
    return most


def card_facts(p: FlatPosition, status: list[int], card: Card, facts: list[int]) -> None:
    """The belief network's active inputs for one card."""
    for i in range(_AROUND):
        facts[i] = _FIRST_INPUT[i] + status[_NEIGHBOUR[card * _AROUND + i]]
    for age in range(slot.RECENT):
        compared = _compared(card, p[at.RECENT + age])
        facts[_AROUND + age] = slot.AGAINST_RECENT + slot.COMPARISONS * age + compared
    rest, live = _AROUND + slot.RECENT, unseen(p) | p[at.THEIRS]
    lower = p[at.THEIR_DISCARDS] & ACES * ((1 << VALUES[card] - 1) - 1)
    facts[rest] = slot.RANK + card % 13
    facts[rest + 1] = slot.AGAINST_SWAP + _compared(card, p[at.THEIR_SWAP])
    facts[rest + 2] = slot.LOWER_THROWN + min(lower.bit_count(), slot.MOST_COUNTED)
    facts[rest + 3] = slot.LIVE_MELDS + ways(card, live)
    facts[rest + 4] = slot.NEEDED_BY_TAKE + _needed_by_take(card, p[at.THEIRS], live)


def _estimate(p: FlatPosition, m: Memory) -> None:
    """Runs the belief network on every card that is not buried in the pile."""
    status, out, hidden = m.status, m.out, unseen(p)
    for card in range(52):
        status[card] = UNSEEN if hidden >> card & 1 else GONE
    _mark(status, p[at.PASSED], PASSED)
    for age in range(2):
        if p[at.RECENT_PASSES + age] >= 0:
            status[p[at.RECENT_PASSES + age]] = JUST_PASSED
    _mark(status, p[at.THEIR_DISCARDS], THROWN)
    for age in range(2):
        if p[at.RECENT + age] >= 0:
            status[p[at.RECENT + age]] = JUST_THROWN
    _mark(status, p[at.SHOWN], MINE_SHOWN)
    _mark(status, p[at.THEIRS], TAKEN)
    _describe_situation(p, m.terms, m.situation)
    prime(m.belief_net, m.situation)
    buried = p[at.PILE] & ~(1 << p[at.TOP]) if p[at.PHASE] != at.DISCARDING else p[at.PILE]
    for card in range(52):
        m.held[card] = m.loose[card] = m.wanted[card] = m.fits[card] = m.offered[card] = 0
        m.gain[card] = m.to_knock[card] = m.to_gin[card] = 0
        if buried >> card & 1:
            continue
        card_facts(p, status, Card(card), m.facts)
        forward_sparse(m.belief_net, m.facts, out)
        if status[card] != TAKEN:
            m.wanted[card] = _probability(out[WANTED])
            m.fits[card] = _probability(out[FITS])
            m.gain[card] = _probability(out[GAIN])
            m.to_knock[card] = _probability(out[TO_KNOCK])
            m.to_gin[card] = _probability(out[TO_GIN])
        if status[card] == TAKEN or status[card] == UNSEEN:
            m.held[card] = CERTAIN if status[card] == TAKEN else _probability(out[HELD])
            m.loose[card] = _probability(out[LOOSE])
            m.offered[card] = _probability(out[OFFERED])


def _undealt(p: FlatPosition) -> int:
    """The unseen cards that they do not hold: the stock, and any discards that were forgotten."""
    return unseen(p).bit_count() + p[at.THEIRS].bit_count() - 10


def _allow_for_forgotten(p: FlatPosition, m: Memory, forgotten: int) -> None:
    """Corrects the beliefs for a position that lists only part of the pile.

    The network takes each unseen card to be theirs or in the stock, and reads a short pile as an
    early hand. So for the share of the pile that is forgotten, their deadwood is taken to be
    master's usual one after so many draws.
    """
    hidden = unseen(p)
    count, total = hidden.bit_count(), 1
    for card in range(52):
        if hidden >> card & 1:
            m.held[card] -= m.held[card] * forgotten // count
            m.loose[card] -= m.loose[card] * forgotten // count
            m.offered[card] -= m.offered[card] * forgotten // count
        total += m.loose[card] * VALUES[card]
    usual = 600 * CERTAIN // (42 - p[at.STOCK])
    likely = total + (usual - total) * forgotten // (forgotten + p[at.PILE].bit_count())
    for card in range(52):
        m.loose[card] = m.loose[card] * likely // total


def _balance(p: FlatPosition, m: Memory) -> None:
    """Shifts the odds until they add up to the cards that the opponent hides."""
    held, status, undealt = m.held, m.status, _undealt(p)
    for _ in range(2):
        missing, room = (10 - p[at.THEIRS].bit_count()) * CERTAIN, 1
        for card in range(52):
            if status[card] == UNSEEN:
                missing -= held[card]
                room += held[card] * (CERTAIN - held[card]) // CERTAIN
        missing = min(max(missing, -room), room)
        for card in range(52):
            if status[card] == UNSEEN:
                held[card] += missing * held[card] * (CERTAIN - held[card]) // (CERTAIN * room)
    for value in range(11):
        m.low[value] = 0
    for card in range(52):
        m.loose[card] = min(m.loose[card], held[card])
        m.drawn[card] = (CERTAIN - held[card]) // undealt if status[card] == UNSEEN else 0
        m.low[VALUES[card]] += m.drawn[card]


def _pairs(odds: list[int], card: int) -> int:
    """For each pair that melds with the card, the product of its odds, all added up."""
    rank = card % 13
    a, b, c = odds[(card + 13) % 52], odds[(card + 26) % 52], odds[(card + 39) % 52]
    below = odds[card - 1] if rank > 0 else 0
    above = odds[card + 1] if rank < 12 else 0
    total = a * b + a * c + b * c + below * above
    total += below * odds[card - 2] if rank > 1 else 0
    total += above * odds[card + 2] if rank < 11 else 0
    return total


def _count_pairs(p: FlatPosition, m: Memory) -> None:
    stock = _undealt(p)
    for card in range(52):
        m.reach[card] = _pairs(m.drawn, card) * stock * stock // CERTAIN
        m.paired[card] = _pairs(m.held, card) // CERTAIN
        m.awaited[card] = _pairs(m.loose, card) // CERTAIN


def believe(p: FlatPosition, m: Memory) -> None:
    """Works out every belief about each card, and writes it to the memory."""
    _estimate(p, m)
    forgotten = _undealt(p) - p[at.STOCK]
    if forgotten > 0 and p[at.THEIR_TURNS]:
        _allow_for_forgotten(p, m, forgotten)
    _balance(p, m)
    _count_pairs(p, m)
