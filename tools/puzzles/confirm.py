"""Plays a puzzle's answer and a rival move out on the same cards, many times over."""

from collections.abc import Iterator
from itertools import islice
from math import sqrt
from typing import Any, NamedTuple

import numpy as np

from gin.coach.puzzle_set import RULES
from gin.engine.cards import ALL_CARDS
from gin.engine.moves import Move
from gin.engine.scoring import Standing
from gin.engine.seats import SEATS
from gin.engine.view import HandView
from tools.puzzles.hidden import Dealer
from tools.training.entrants import ENTRANTS, prepare
from tools.training.forks import Deal, play_line
from tools.training.game import LOG_SIZE, TO_THE_END
from tools.training.rollouts import logged
from tools.training.seats import integers, new_player, shipped

LOOKS = (128, 256, 512)  # pairs, after which the test is made
SURE = 2.5  # standard errors above nothing
_BATCH = 8  # a deal grows out of the one before, so the error is that of the batches' means


class Lead(NamedTuple):
    """How far the answer leads the rival move, in points of the hand."""

    mean: float
    error: float
    pairs: int

    @staticmethod
    def of(leads: list[int]) -> "Lead":
        means = np.reshape(leads, (-1, _BATCH)).mean(1)
        return Lead(float(means.mean()), float(means.std(ddof=1) / sqrt(len(means))), len(leads))

    @property
    def confirmed(self) -> bool:
        return self.mean > SURE * self.error

    @property
    def hopeless(self) -> bool:
        """Whether the final check would fail too, if the lead stayed as it is."""
        return self.mean <= SURE * self.error * sqrt(self.pairs / LOOKS[-1])


class Rollouts:
    """The coach's network in both seats, at 0–0 under the classic rules."""

    def __init__(self, random: np.random.Generator) -> None:
        self._random, judge = random, ENTRANTS["judge"]
        self._players = [new_player(judge.style, shipped()) for _ in SEATS]
        for seat, player in zip(SEATS, self._players, strict=True):  # these rules read no upcard
            prepare(judge, player, RULES, ALL_CARDS[0], Standing.start(RULES), seat, 0)

    def play(self, deck: Any, moves: list[int]) -> tuple[int, list[int]]:
        """Finishes a hand that begins with these moves: the first player's points, and its log."""
        log, deal = integers(LOG_SIZE), Deal(deck, RULES.upcard_offer, [0, 0])
        log[: len(moves)] = moves
        points, size = play_line(self._players, deal, log, len(moves), TO_THE_END)
        return points, log[:size].tolist()

    def leads(self, view: HandView, answer: Move, rival: Move) -> Iterator[int]:
        """Yields the results of paired playouts without end, each pair on a deal of its own."""
        dealer, so_far = Dealer(view, self._random), [logged(move) for move in view.moves]
        while True:
            deck = dealer.deck()
            right, wrong = (self.play(deck, [*so_far, logged(m)])[0] for m in (answer, rival))
            yield wrong - right if view.seat == view.table.dealer else right - wrong

    def test(self, view: HandView, answer: Move, rival: Move) -> Lead:
        leads, source = list[int](), self.leads(view, answer, rival)
        for pairs in LOOKS:
            leads += islice(source, pairs - len(leads))
            lead = Lead.of(leads)
            if lead.confirmed or lead.hopeless:
                break
        return lead
