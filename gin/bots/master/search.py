"""Scores moves with the value network, for master, expert, the coach and the trainer alike.

Scores are integers, POINT to a point. `choose_discard` finds the best discard or knock.
Whether to take the top discard is decided in steps, as `takes` shows, because the page must pause
between them and compiled code cannot.
"""

from gin.bots import position as at
from gin.bots.master.beliefs import believe
from gin.bots.master.features import describe_hand, set_context
from gin.bots.master.inputs import DEALT, DISCARDED, DRAWING, PASSED_FIRST, PASSED_SECOND
from gin.bots.master.memory import (
    ANSWER,
    BUFFERS,
    CEILING,
    CLOSE,
    DIRECT,
    DIRECT_POINTS,
    DRAW_POINTS,
    DRAW_SCORES,
    HEADS,
    MAX_BONUS,
    NEXT_DRAW,
    POINT,
    SCALE,
    TAKING,
    TAKING_POINTS,
    Memory,
)
from gin.bots.master.network import ONE, Run, forward
from gin.bots.master.stakes import Stakes
from gin.bots.master.weights import networks
from gin.bots.position import KNOCK, FlatPosition, gin_card
from gin.bots.shapes import completers, deadwood, loose_cards, near, points
from gin.bots.thinking import Thinking
from gin.engine.cards import ALL_CARDS, NO_CARDS, UNKNOWN, VALUES, Card, Cards, mask_of, parse_card

WORST = -(1 << 40)
PLAY_ON, KNOCKING = 0, HEADS
_MIDDLING = mask_of(map(parse_card, ("AC", "6C", "7C", "QC", "3D", "9D", "4H", "9H", "7S", "JS")))
_UPCARD = parse_card("KH")
CLOSE_CALL = 3 * POINT // 2  # a decision closer than this is settled by looking ahead


def new_memory(stakes: Stakes) -> Memory:
    belief, value = networks()
    m = Memory(Run(belief), Run(value), *([0] * size for size in BUFFERS))
    m.worth[:], m.terms[:] = stakes
    return m


def memory_with_beliefs(p: FlatPosition, stakes: Stakes) -> Thinking[Memory]:
    """A fresh memory for this decision, with the beliefs about the opponent worked out."""
    m = new_memory(stakes)
    yield
    believe(p, m)
    yield
    return m


def score(m: Memory, first: int) -> int:
    """The score of the hand that was rated last, for PLAY_ON or KNOCKING.

    The network's outputs, or heads, are added up by their weights. For a superb hand that can
    promise more than a certain win, so a ceiling keeps it from refusing a knock that wins.
    """
    total = 0
    for head in range(HEADS):
        total += m.worth[head] * m.out[first + head]
    ceiling = m.terms[CEILING]
    if first == PLAY_ON and 0 < ceiling < total:
        return ceiling + (total - ceiling) // 64  # still in order among themselves
    return total


def scaled(m: Memory, points: int) -> int:
    """Converts points to the network's units, in which no bonus is above MAX_BONUS."""
    return points * MAX_BONUS // m.terms[SCALE]


def rate(p: FlatPosition, m: Memory, hand: Cards, discard: Card) -> int:
    """Runs the network on ten cards, and returns their deadwood."""
    # A card that is still on the pile but in the hand is about to be taken.
    left = describe_hand(p, m, hand, discard, p[at.SHOWN] | p[at.PILE])
    forward(m.value_net, m.inputs, m.out)
    return left


def candidates(hand: Cards, free: Cards, stock: int) -> Cards:
    """The discards worth rating: those that break no meld, or all when the stock is nearly out."""
    card = gin_card(hand, free)
    if card >= 0:
        return 1 << card
    if stock <= 5:
        return free
    found, rest, ceiling = NO_CARDS, free, deadwood(hand) + 4
    while rest:
        card = rest.bit_length() - 1
        rest ^= 1 << card
        if deadwood(hand ^ 1 << card) <= ceiling:
            found |= 1 << card
    return found if found else free


def best_discard(
    p: FlatPosition, m: Memory, hand: Cards, free: Cards, stock: int
) -> tuple[int, int, int]:
    """The best answer with eleven cards, its score, and its expected points as a score."""
    best, most, expected = 0, WORST, 0
    rest = candidates(hand, free, stock)
    while rest:
        card = rest.bit_length() - 1
        rest ^= 1 << card
        left = rate(p, m, hand ^ 1 << card, card)
        if left:
            value = score(m, PLAY_ON) if stock > 2 else 0  # a plain discard cancels the hand
            m.thrown[card] = value
            if value > most:
                best, most, expected = card, value, m.out[PLAY_ON] * ONE if stock > 2 else 0
        if left <= p[at.LIMIT]:
            extra = scaled(m, p[at.BIG_GIN_EXTRA] * POINT) if not left and not deadwood(hand) else 0
            value = score(m, KNOCKING) + extra
            if value > most:
                best, most, expected = card + KNOCK, value, m.out[KNOCKING] * ONE + extra
    return best, most, expected


def choose_discard(p: FlatPosition, m: Memory) -> tuple[int, int, int]:
    """`best_discard` for the cards that are held."""
    set_context(p, m, DISCARDED, p[at.STOCK])
    return best_discard(p, m, p[at.HAND], at.playable(p), p[at.STOCK])


def rate_taking(p: FlatPosition, m: Memory) -> tuple[int, int, int]:
    """`best_discard` after taking the top discard."""
    set_context(p, m, DISCARDED, p[at.STOCK])
    return best_discard(p, m, p[at.HAND] | 1 << p[at.TOP], p[at.HAND], p[at.STOCK])


def rate_declining(p: FlatPosition, m: Memory) -> int:
    """The network's direct score for passing or for drawing from the stock."""
    moment, offered = DRAWING, UNKNOWN
    if p[at.PHASE] == at.FIRST_OFFER:
        moment, offered = PASSED_FIRST, p[at.TOP]
    elif p[at.PHASE] == at.SECOND_OFFER:
        moment = PASSED_SECOND
    set_context(p, m, moment, p[at.STOCK])
    rate(p, m, p[at.HAND], offered)
    return score(m, PLAY_ON)


def rate_waiting(p: FlatPosition, m: Memory) -> None:
    """Rates the dealer's hand before the first move."""
    set_context(p, m, DEALT, p[at.STOCK])
    rate(p, m, p[at.HAND], p[at.TOP])


def rate_fresh_deal(p: FlatPosition, m: Memory) -> int:
    """The expected points of one fixed, middling deal, as a measure of the opponent's strength."""
    at.note_deal(p, _MIDDLING, _UPCARD)
    p[at.PHASE] = at.FIRST_OFFER
    believe(p, m)
    rate_waiting(p, m)
    return m.out[PLAY_ON] * ONE


def start_looking_ahead(p: FlatPosition, m: Memory) -> None:
    """Ranks the hand's discards once, after a useless draw, to save doing so after every draw."""
    hand, stock, useless, least = p[at.HAND], p[at.STOCK] - 1, Card(0), 100
    set_context(p, m, DISCARDED, stock)
    for card in ALL_CARDS:
        m.shed[card] = WORST
        use = (near(card) & hand).bit_count() * 10 - VALUES[card]
        if m.drawn[card] and use < least:
            useless, least = card, use
    rest = candidates(hand | 1 << useless, hand, stock)
    while rest:
        card = rest.bit_length() - 1
        rest ^= 1 << card
        rate(p, m, hand ^ 1 << card | 1 << useless, card)
        m.shed[card] = score(m, PLAY_ON)


def _least_missed(m: Memory, cards: Cards) -> Cards:
    """The best of these to discard, as a set of one card, or none."""
    best, most = NO_CARDS, WORST - 1
    while cards:
        card = cards.bit_length() - 1
        cards ^= 1 << card
        if m.shed[card] > most:
            best, most = 1 << card, m.shed[card]
    return best


def rate_drawing(p: FlatPosition, m: Memory, card: Card) -> tuple[int, int, int]:
    """`best_discard` from a shortlist, after drawing this card. Needs `start_looking_ahead`."""
    bit, stock = 1 << card, p[at.STOCK] - 1
    hand = p[at.HAND] | bit
    options = candidates(hand, hand, stock)
    old, loose = options & ~bit, loose_cards(hand, False)
    short = options & bit | _least_missed(m, old) | _least_missed(m, old & ~near(card))
    if completers(p[at.HAND]) & bit:
        short |= _least_missed(m, old & ~short)
    kept = loose_cards(hand, True)
    if points(kept) <= p[at.LIMIT]:  # a knock wants the least deadwood
        short |= options & loose & ~kept if kept & loose == kept else options
    return best_discard(p, m, hand, short, stock)


def may_take(p: FlatPosition) -> bool:
    """Whether master considers a take. To avoid endless swaps, it retakes a card only for gin."""
    if p[at.PHASE] == at.MUST_DRAW:
        return False
    top = 1 << p[at.TOP]
    return not p[at.MY_DISCARDS] & top or gin_card(p[at.HAND] | top, p[at.HAND]) >= 0


def weigh_take(p: FlatPosition, m: Memory, close_call: int, every_draw: bool) -> None:
    """Rates taking and declining. `try_draw` goes on in a close call, or for `every_draw`."""
    d, phase = m.draw, p[at.PHASE]
    d[DIRECT] = rate_declining(p, m)
    d[DIRECT_POINTS] = m.out[PLAY_ON] * ONE
    if phase != at.MUST_DRAW:
        d[ANSWER], d[TAKING], d[TAKING_POINTS] = rate_taking(p, m)
    d[CLOSE] = phase == at.MAY_TAKE and may_take(p) and abs(d[TAKING] - d[DIRECT]) < close_call
    d[NEXT_DRAW] = 52
    if d[CLOSE] or (every_draw and phase >= at.MUST_DRAW):
        start_looking_ahead(p, m)
        d[NEXT_DRAW] = 0


def try_draw(p: FlatPosition, m: Memory) -> bool:
    """Rates one more card that could be on top of the stock. False if none was left."""
    d, hidden = m.draw, at.unseen(p)
    for card in range(d[NEXT_DRAW], 52):
        if hidden >> card & 1:
            _, score, points = rate_drawing(p, m, Card(card))
            d[DRAW_SCORES + card], d[DRAW_POINTS + card] = score, points
            d[NEXT_DRAW] = card + 1
            return True
    return False


def mean_draw(m: Memory, first: int) -> int:
    """The mean of DRAW_SCORES or DRAW_POINTS over the possible draws, once all are tried."""
    total = weight = 0
    for card in range(52):
        total += m.drawn[card] * m.draw[first + card]
        weight += m.drawn[card]
    return total // weight


def take_lead(p: FlatPosition, m: Memory) -> int:
    """How much better it is to take than to decline. The card is taken if this is above 0."""
    if not may_take(p):
        return 0
    return m.draw[TAKING] - (mean_draw(m, DRAW_SCORES) if m.draw[CLOSE] else m.draw[DIRECT])


def takes(p: FlatPosition, m: Memory, every_draw: bool = False) -> Thinking[bool]:
    """Whether to take the top discard. The scores behind that are left in `m.draw`."""
    weigh_take(p, m, CLOSE_CALL, every_draw)
    yield
    while try_draw(p, m):
        yield
    return take_lead(p, m) > 0
