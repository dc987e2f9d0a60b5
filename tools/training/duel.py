"""Matches between compiled players, on the arena's deals and scored by the engine."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from gin.arena.tally import Outcome, deal_code, lead_of
from gin.bots import position as at
from gin.bots.master.knock_melds import choose_melds
from gin.bots.position import KNOCK
from gin.bots.reading import discard_move
from gin.engine.cards import Cards
from gin.engine.hand import Hand
from gin.engine.match import Match
from gin.engine.moves import DRAW, PASS, TAKE, Move
from gin.engine.rules import Rules
from gin.engine.seats import SEATS
from gin.engine.view import RECALLED_HANDS, HandView, View
from tools.training.compiler import unchecked
from tools.training.entrants import Entrant, prepare
from tools.training.game import LOG_SIZE, TO_THE_END, play_hand
from tools.training.players import NETWORK, Player
from tools.training.samples import TOOK
from tools.training.seats import Weights, integers, new_player


def played_move(hand: Hand, entry: int) -> Move:
    """An entry of a hand's log as a move, unless it is a knock."""
    if entry >= 0:
        return Move("discard", at.discard_of(entry))
    return TAKE if entry == TOOK else PASS if hand.table.phase == "offer" else DRAW


def _replay(match: Match, log: list[int], seats: list[Player]) -> Match:
    hand = match.hand
    for entry in log:
        if entry < KNOCK:
            move = played_move(hand, entry)
        else:
            player = seats[hand.table.turn]
            move = discard_move(View(HandView.of(hand, hand.table.turn), match.standing), entry)
            if move.kind == "knock" and player.style.kind == NETWORK:
                kept, loose = Cards(player.p[at.HAND]), [int(odds) for odds in player.m.loose]
                move = move._replace(melds=choose_melds(kept, hand.table.limit, loose))
        hand = hand.play(move)
    return match.with_hand(hand)


def play_match(entrants: list[Entrant], seats: list[Player], rules: Rules, code: str) -> Match:
    match, log = Match.start(rules), integers(LOG_SIZE)
    habits: list[list[Any]] = [[], []]  # by seat: what each earlier hand added
    while not match.over:
        match = match.deal_from(code)
        table, deck = match.hand.table, np.array(match.hand.deck)
        before: list[Any] = []
        for seat, entrant, player in zip(SEATS, entrants, seats, strict=True):
            known = sum(habits[seat][-RECALLED_HANDS:])
            prepare(entrant, player, rules, table.upcard, match.standing, seat, known)
            before.append(np.array(player.p[at.HANDS : at.THIS_HAND]))
        first, dealer = seats[1 - table.dealer], seats[table.dealer]
        _, size = unchecked(play_hand)(
            first, dealer, deck, rules.upcard_offer, False, log, 0, TO_THE_END
        )
        for seat, player in zip(SEATS, seats, strict=True):
            habits[seat].append(player.p[at.HANDS : at.THIS_HAND] - before[seat])
        match = _replay(match, log[:size].tolist(), seats)
    return match


def duel(
    a: Entrant,
    b: Entrant,
    weights: Sequence[Weights],
    rules: Rules,
    seed: str,
    numbers: Iterable[int],
) -> list[Outcome]:
    """Plays the matches with these numbers. `weights` are A's and B's."""
    entrants, outcomes = [a, b], []
    players = list(map(new_player, (a.style, b.style), weights))
    for number in numbers:
        seat = SEATS[number % 2]  # A's
        order = slice(None, None, -1 if seat else 1)
        match = play_match(entrants[order], players[order], rules, deal_code(seed, number))
        outcomes.append(Outcome(int(match.winner != seat), len(match.hands), lead_of(match, seat)))
    return outcomes
