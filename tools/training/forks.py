"""Plays a hand again with another move at one step, to learn what that move changes.

Both lines meet the same cards, so most of the luck drops out of the difference between them.
"""

from random import Random
from typing import Any, NamedTuple

import numpy as np

from gin.bots import position as at
from gin.bots.master.memory import POINT, SCALE
from gin.bots.position import KNOCK
from tools.training import samples
from tools.training.compiler import unchecked
from tools.training.game import TO_THE_END, play_hand
from tools.training.players import Player
from tools.training.samples import FIRST_TURN_STEP, GAP, MOVE_NUMBER, RIVAL, RIVALLED, USED, Notes

# The chance of a fork when the rival move seems as good, and the gap in points that halves it.
DISCARDS, DRAWS, WAITS = (0.75, 4.0), (0.9, 2.0), (0.8, 8.0)
ROUNDS_AHEAD = (1, 1, 1, 2)  # one of these is drawn for each fork


class Deal(NamedTuple):
    deck: Any
    offer: bool
    habits: list[Any]  # of the first player and the dealer, as the hand began


def play_line(players: list[Player], deal: Deal, log: Any, given: int, last: int) -> Any:
    """`play_hand` on an aligned deck. `players` are the first player and the dealer."""
    for player, habits in zip(players, deal.habits, strict=True):
        player.p[at.HANDS : at.THIS_HAND] = habits
    return unchecked(play_hand)(*players, deal.deck, deal.offer, True, log, given, last)


def watching(player: Player, spare: Notes, learns: bool) -> Player:
    """The same player, but writing to spare notes and trying no other moves."""
    return Player(player.style._replace(learns=learns, explores=False), player.p, player.m, spare)


def learn_from(
    players: list[Player], side: int, spares: list[Notes], deal: Deal, log: Any, result: int,
    random: Random, trace: float,
) -> None:  # fmt: skip
    """Forks the hand just played, at some of one side's steps. `result` is the first player's."""
    notes, sign, scale = players[side].notes, 1 - 2 * side, players[side].m.terms[SCALE]
    # The fork keeps steps of its own, but adds its samples to the others.
    fork = notes._replace(steps=spares[side].steps, marks=spares[side].marks)
    fork = fork._replace(returns=spares[side].returns)
    seats = [watching(players[i], fork if i == side else spares[i], i == side) for i in (0, 1)]
    marks: Any = notes.marks
    for step in np.flatnonzero(marks[USED:MOVE_NUMBER] & RIVALLED).tolist():
        number, rival = marks[MOVE_NUMBER + step], marks[RIVAL + step]
        waits = log[number] >= KNOCK
        most, half = WAITS if waits else DISCARDS if rival >= 0 else DRAWS
        if random.random() * (1 + (marks[GAP + step] / POINT / half) ** 2) > most:
            continue
        turn = (step - FIRST_TURN_STEP) // 2 if step >= FIRST_TURN_STEP else side
        last = FIRST_TURN_STEP + 2 * (turn + 2 * random.choice(ROUNDS_AHEAD)) + 1
        line = log.copy()
        line[number] = rival
        if waits or last >= TO_THE_END:  # a knock has no later steps to pair with
            other, _ = play_line(seats, deal, line, number + 1, TO_THE_END)
            unchecked(samples.note_result)(fork, step, sign * other, scale, trace)
        else:
            other, _ = play_line(seats, deal, line, number + 1, last)
            unchecked(samples.note_fork)(
                notes, fork, step, last, sign * result, sign * other, scale
            )
