"""Writes down what self-play teaches: value targets by TD(lambda), and true cards for beliefs."""

from typing import NamedTuple

from gin.bots import position as at
from gin.bots.master import beliefs
from gin.bots.master.inputs import CONTEXT_SIZE, HAND_SIZE, SITUATION_SIZE
from gin.bots.master.memory import (
    CARD_FACTS,
    FULL_GAIN,
    HEADS,
    KNOTS,
    MAX_BONUS,
    POINT_SCALE,
    SCALE,
    Memory,
)
from gin.bots.master.network import OUTPUT_ONE
from gin.bots.position import FlatPosition
from gin.bots.shapes import completers, extenders, loose_cards, near, points
from gin.engine.cards import DECK, Cards
from gin.engine.table import MAX_DISCARDS

PAIR_TRACE = 0.7  # lambda, for each step; a turn has two
TOOK, DECLINED = -1, -2  # in the log of a hand, beside the answers that discard
# A value row: the inputs, the context, the targets, and the first head that they are for.
TARGETS = HAND_SIZE + CONTEXT_SIZE
FIRST_HEAD = TARGETS + HEADS
VALUE_ROW = FIRST_HEAD + 1
# A belief row: the situation, the card's facts, the truths (-1 where none applies), the card.
TRUTHS, BELIEF_HEADS = SITUATION_SIZE + CARD_FACTS, 8
BELIEF_ROW = TRUTHS + BELIEF_HEADS + 1
SURE = FULL_GAIN  # a truth that holds
CARDS_NOTED = 3  # at each decision
# The steps of a hand: the deal, the two offers, and then a draw and a discard for each turn.
DEAL_STEP, FIRST_TURN_STEP = 0, 3
MAX_STEPS = FIRST_TURN_STEP + 2 * MAX_DISCARDS + 2
# Marks, by step. USED says whether it has a ROW, and whether it is RIVALLED by another move.
USED, MOVE_NUMBER, RIVAL, GAP, MARKS = range(0, 5 * MAX_STEPS, MAX_STEPS)
ROW, RIVALLED = 1, 2
VALUES_USED, PAIRS_USED, BELIEFS_USED, BELIEFS_OPEN, STEP, RANDOM = range(6)


class Notes(NamedTuple):
    """One seat's samples, and its steps in the hand last played."""

    values: list[int]
    pairs: list[int]  # two value rows each, from two ways to play the same cards
    beliefs: list[int]
    steps: list[int]  # value rows, with the network's estimates in place of targets
    marks: list[int]
    returns: list[int]  # by step
    state: list[int]


def roll(notes: Notes, size: int) -> int:
    """A seeded random number below `size`."""
    notes.state[RANDOM] = notes.state[RANDOM] * 48271 % 0x7FFFFFFF
    return (notes.state[RANDOM] >> 4) % size


def _encode(result: int, scale: int, heads: list[int], first: int) -> None:
    result = result * MAX_BONUS * OUTPUT_ONE // scale
    heads[first] = result // POINT_SCALE
    for side in range(2):
        last = 0
        for i in range(len(KNOTS)):
            climbed = max(result * (1 - 2 * side) - last * OUTPUT_ONE, 0) // (KNOTS[i] - last)
            heads[first + 1 + side * len(KNOTS) + i] = min(climbed, OUTPUT_ONE)
            last = KNOTS[i]
    heads[first + HEADS - 1] = 0


def _write_row(rows: list[int], row: int, m: Memory, first: int) -> None:
    for i in range(HAND_SIZE):
        rows[row + i] = m.inputs[i]
    for i in range(CONTEXT_SIZE):
        rows[row + HAND_SIZE + i] = m.context[i]
    for head in range(HEADS):
        rows[row + TARGETS + head] = m.out[first + head]
    rows[row + FIRST_HEAD] = first


def note_step(notes: Notes, m: Memory, first: int) -> None:
    """Records, as a step, the hand that the network rated last."""
    notes.marks[USED + notes.state[STEP]] |= ROW
    _write_row(notes.steps, notes.state[STEP] * VALUE_ROW, m, first)


def note_rival(notes: Notes, move: int, gap: int) -> None:
    step = notes.state[STEP]
    notes.marks[USED + step] |= RIVALLED
    notes.marks[RIVAL + step], notes.marks[GAP + step] = move, gap


def note_knock(notes: Notes, m: Memory, result: int) -> None:
    """Notes what a knock that was not made would have scored."""
    row = notes.state[VALUES_USED] * VALUE_ROW
    notes.state[VALUES_USED] += 1
    _write_row(notes.values, row, m, HEADS)
    _encode(result, m.terms[SCALE], notes.values, row + TARGETS)


def _look_back(notes: Notes, first: int, last: int, result: int, scale: int, trace: float) -> None:
    """Works out the returns of the steps before `last`, where the estimate stands for the rest."""
    returns, ahead = notes.returns, MAX_STEPS * HEADS
    _encode(result, scale, returns, ahead)
    for step in range(min(last, MAX_STEPS - 1), first - 1, -1):
        if notes.marks[USED + step] & ROW:
            trust = trace if step < last else 0.0
            for head in range(HEADS):
                later = returns[step * HEADS + head] = returns[ahead + head]
                estimate = notes.steps[step * VALUE_ROW + TARGETS + head]
                returns[ahead + head] = round(trust * later + (1 - trust) * estimate)


def _copy_step(notes: Notes, step: int, rows: list[int], row: int) -> None:
    for i in range(VALUE_ROW):
        rows[row + i] = notes.steps[step * VALUE_ROW + i]
    for head in range(HEADS):
        rows[row + TARGETS + head] = notes.returns[step * HEADS + head]


def note_result(notes: Notes, first: int, result: int, scale: int, trace: float) -> None:
    """Makes a sample of each step from the first, in a hand that was played out."""
    _look_back(notes, first, MAX_STEPS, result, scale, trace)
    for step in range(first, MAX_STEPS):
        if notes.marks[USED + step] & ROW:
            _copy_step(notes, step, notes.values, notes.state[VALUES_USED] * VALUE_ROW)
            notes.state[VALUES_USED] += 1
    notes.state[BELIEFS_OPEN] = notes.state[BELIEFS_USED]


def _next_row(notes: Notes, step: int, last: int) -> int:
    while step < last and not notes.marks[USED + step] & ROW:
        step += 1
    return step


def note_fork(
    main: Notes, fork: Notes, first: int, last: int, result: int, fork_result: int, scale: int
) -> None:
    """Pairs the steps of two lines of play that parted at the first step."""
    _look_back(main, first, last, result, scale, PAIR_TRACE)
    _look_back(fork, first, last, fork_result, scale, PAIR_TRACE)
    a, b = _next_row(main, first, last), _next_row(fork, first, last)
    while max(a, b) < last:
        row = main.state[PAIRS_USED] * 2 * VALUE_ROW
        main.state[PAIRS_USED] += 1
        _copy_step(main, a, main.pairs, row)
        _copy_step(fork, b, main.pairs, row + VALUE_ROW)
        a = max(a, b) + 1
        while a < last and not main.marks[USED + a] & fork.marks[USED + a] & ROW:
            a += 1
        b = a


def _note_truth(notes: Notes, p: FlatPosition, m: Memory, other: Cards) -> None:
    """Notes the truth about one card, with extra attention to those near the opponent's takes."""
    pool = DECK & ~p[at.PILE]
    if p[at.THEIR_TAKEN] >= 0 and roll(notes, 2) == 0:
        pool = near(p[at.THEIR_TAKEN]) & pool | 1 << p[at.THEIR_TAKEN]
    if p[at.PHASE] != at.DISCARDING:
        pool |= 1 << p[at.TOP]
    for _ in range(roll(notes, pool.bit_count())):
        pool &= pool - 1
    bit = pool & -pool
    card, rows = bit.bit_length() - 1, notes.beliefs
    row = notes.state[BELIEFS_USED] * BELIEF_ROW
    notes.state[BELIEFS_USED] += 1
    beliefs.card_facts(p, m.status, card, m.facts)
    for i in range(TRUTHS):
        rows[row + i] = m.situation[i] if i < SITUATION_SIZE else m.facts[i - SITUATION_SIZE]
    row += TRUTHS
    for i in range(BELIEF_HEADS):
        rows[row + i] = -1
    rows[row + BELIEF_HEADS] = -1
    loose = loose_cards(other, False)
    if bit & at.unseen(p):
        rows[row + beliefs.HELD] = SURE * (bit & other != 0)
    if bit & (at.unseen(p) | other):
        rows[row + beliefs.LOOSE] = SURE * (bit & loose != 0)
        rows[row + BELIEF_HEADS] = card
    if not bit & other:
        melds = bit & completers(other) & ~loose_cards(other | bit, False)
        rows[row + beliefs.WANTED] = SURE * (melds != 0)
        rows[row + beliefs.FITS] = SURE * (bit & extenders(other ^ loose) != 0)
        after = points(loose_cards(other | bit, True))
        rows[row + beliefs.GAIN] = min(max(points(loose) - after, 0), FULL_GAIN)
        rows[row + beliefs.TO_KNOCK] = SURE * (after <= p[at.LIMIT])
        rows[row + beliefs.TO_GIN] = SURE * (after == 0)


def note_truths(notes: Notes, p: FlatPosition, m: Memory, other: Cards) -> None:
    for _ in range(CARDS_NOTED):
        _note_truth(notes, p, m, other)


def note_offer(notes: Notes, answer: int) -> None:
    """Labels the waiting samples of what the opponent would discard, once they have."""
    for index in range(notes.state[BELIEFS_OPEN], notes.state[BELIEFS_USED]):
        row = index * BELIEF_ROW + TRUTHS
        if notes.beliefs[row + BELIEF_HEADS] >= 0:
            thrown = notes.beliefs[row + BELIEF_HEADS] == answer
            notes.beliefs[row + beliefs.OFFERED] = SURE * thrown
    notes.state[BELIEFS_OPEN] = notes.state[BELIEFS_USED]
