"""Every bot in compilable form, with the quirks that make a varied pool of opponents."""

from typing import NamedTuple

from gin.bots import beginner, intermediate, patient, simple
from gin.bots import position as at
from gin.bots.master import expert, search
from gin.bots.master.beliefs import believe
from gin.bots.master.features import set_context
from gin.bots.master.inputs import DISCARDED
from gin.bots.master.memory import POINT, Memory
from gin.bots.master.search import KNOCKING, PLAY_ON, WORST
from gin.bots.position import KNOCK, FlatPosition
from gin.bots.shapes import deadwood
from gin.engine.cards import ALL_CARDS, UNKNOWN, Card, Cards
from gin.engine.table import DEAD_STOCK
from tools.training import samples
from tools.training.referee import knock_result
from tools.training.samples import DECLINED, TOOK, Notes, note_rival, note_step, roll

# The kinds of player. A CLUB player is INTERMEDIATE with other tastes.
NETWORK, SIMPLE, PATIENT, BEGINNER, INTERMEDIATE, CLUB, EXPERT = range(7)
ANY = 99
ODD_RIVALS = 5  # in a hundred, the rival discards that are any card at all
RIVAL_BLUR = 3 * POINT  # the others are the next best, give or take this


class Style(NamedTuple):
    kind: int = NETWORK
    must_knock: int = 0  # with this much deadwood or less
    may_knock: int = ANY
    takes: bool = True
    hope: int = intermediate.HOPE
    care: int = intermediate.CARE
    blur: int = expert.BLUR
    close_call: int = search.CLOSE_CALL
    slips: int = 0  # in a hundred, the network's decisions that are made at random
    noise: int = 0  # points: up to so much is added at random to each discard that it rates
    learns: bool = False  # notes each step
    explores: bool = False  # also notes rival moves, knocks not made, and the true cards


class Player(NamedTuple):
    style: Style
    p: FlatPosition
    m: Memory
    notes: Notes


def _any_discard(p: FlatPosition, notes: Notes, most: int) -> Card:
    """A random discard among those that leave at most the given deadwood."""
    while True:
        card = Card(roll(notes, 52))
        if at.playable(p) >> card & 1 and deadwood(p[at.HAND] ^ 1 << card) <= most:
            return card


def _explore_discards(player: Player, other: Cards, best: int, score: int) -> None:
    _, p, m, notes = player
    hand, rival, most = p[at.HAND], UNKNOWN, WORST
    least = deadwood(hand ^ 1 << expert.tidiest(p))
    options = search.candidates(hand, at.playable(p), p[at.STOCK]) if least else 0
    for card in ALL_CARDS:
        if options >> card & 1 and card != best:
            value = m.thrown[card] + (roll(notes, RIVAL_BLUR) if best < KNOCK else 0)
            if value > most:
                rival, most = card, value
    if p[at.STOCK] > DEAD_STOCK:
        if roll(notes, 100) < ODD_RIVALS or (not least and roll(notes, 10) == 0):
            note_rival(notes, _any_discard(p, notes, 100), 0)
        elif rival >= 0:
            note_rival(notes, rival, score - m.thrown[rival])
    if least <= p[at.LIMIT]:  # every legal knock must be valued, not only the one that is made
        card = _any_discard(p, notes, p[at.LIMIT] if roll(notes, 2) else least)
        if card + KNOCK != best:
            search.rate(p, m, hand ^ 1 << card, card)
            samples.note_knock(notes, m, knock_result(p, hand ^ 1 << card, other))


def _slips(player: Player) -> bool:
    return player.style.slips > 0 and roll(player.notes, 100) < player.style.slips


def _noisy_discard(player: Player) -> int:
    style, p, m, notes = player
    options, best, most = search.candidates(p[at.HAND], at.playable(p), p[at.STOCK]), 0, WORST
    for card in ALL_CARDS:
        if options >> card & 1:
            value = m.thrown[card] + roll(notes, style.noise * 100) * POINT // 100
            if value > most:
                best, most = card, value
    return best


def _network_takes(player: Player) -> bool:
    style, p, m, notes = player
    if _slips(player):
        return roll(notes, 2) == 0
    search.weigh_take(p, m, style.close_call, False)
    while search.try_draw(p, m):
        pass
    lead = search.take_lead(p, m)
    if style.explores and search.may_take(p):
        note_rival(notes, DECLINED if lead > 0 else TOOK, abs(lead))
    return lead > 0


def _network_discards(player: Player, other: Cards) -> int:
    style, p, m, notes = player
    if _slips(player):
        return _any_discard(p, notes, 100)
    best, score, _expected = search.choose_discard(p, m)
    if style.noise and best < KNOCK:
        best = _noisy_discard(player)
    if style.explores:
        _explore_discards(player, other, best, score)
    if best >= KNOCK:
        left = deadwood(p[at.HAND] ^ 1 << at.discard_of(best))
        return best - KNOCK if left > style.may_knock else best
    if style.must_knock:
        forced = at.knock_within(p, expert.tidiest(p), style.must_knock)
        return forced if forced >= KNOCK else best
    return best


def _takes(player: Player) -> bool:
    kind, p = player.style.kind, player.p
    if p[at.PHASE] == at.MUST_DRAW or not player.style.takes:
        return False
    if kind == NETWORK:
        return _network_takes(player)
    if kind == EXPERT:
        return expert.takes(p, player.m)
    if kind == SIMPLE:
        return simple.takes(p)
    if kind == PATIENT:
        return patient.takes(p)
    return beginner.takes(p) if kind == BEGINNER else intermediate.takes(p)


def _discards(player: Player, other: Cards) -> int:
    style, p = player.style, player.p
    if style.kind == NETWORK:
        return _network_discards(player, other)
    if style.kind == EXPERT:
        return expert.discards(p, player.m, style.blur)
    if style.kind == SIMPLE:
        return at.knock_within(p, at.discard_of(simple.discards(p)), style.may_knock)
    if style.kind == PATIENT:
        return patient.discards(p)
    if style.kind == BEGINNER:
        return beginner.discards(p)
    if style.kind == INTERMEDIATE:
        return intermediate.discards(p)
    return intermediate.best_discard(p, style.may_knock, style.hope, style.care)


def decide(player: Player, other: Cards, move: int, forced: bool) -> int:
    """The player's move, or the forced one. `other`, the opponent's hand, only labels samples."""
    style, p, m, notes = player
    if style.kind == NETWORK or style.kind == EXPERT:  # noqa: SIM109 (a tuple is not compiled)
        believe(p, m)
    if style.learns and notes.state[samples.STEP] == samples.DEAL_STEP:
        search.rate_waiting(p, m)
        note_step(notes, m, PLAY_ON)
        return move
    if style.explores:
        samples.note_truths(notes, p, m, other)
    if p[at.PHASE] != at.DISCARDING:
        if not forced:
            move = TOOK if _takes(player) else DECLINED
        if style.learns and move == DECLINED:  # a take is noted with the discard that follows
            search.rate_declining(p, m)
            note_step(notes, m, PLAY_ON)
        return move
    if forced:
        set_context(p, m, DISCARDED, p[at.STOCK])
    else:
        move = _discards(player, other)
    if style.learns and (move >= KNOCK or p[at.STOCK] > DEAD_STOCK):
        search.rate(p, m, p[at.HAND] ^ 1 << at.discard_of(move), at.discard_of(move))
        note_step(notes, m, KNOCKING if move >= KNOCK else PLAY_ON)
    return move
