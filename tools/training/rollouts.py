"""Checks the coach's figures: makes a move that it rated, and lets strong play finish the hand.

The best move and the other are played out on the same cards, so their difference is the real loss.
"""

from collections.abc import Iterator
from functools import cache
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np

from gin.bots.master.evaluation import Option, dealt_value, evaluate
from gin.bots.master.stakes import TYPICAL, worth_of
from gin.bots.position import KNOCK
from gin.bots.thinking import finish
from gin.engine.cards import ALL_CARDS
from gin.engine.hand import UPCARD, Hand
from gin.engine.moves import TAKE, Move
from gin.engine.rules import Rules
from gin.engine.scoring import Game, Standing
from gin.engine.seats import SEATS, Seat
from gin.engine.view import HandView, View
from tools.training.duel import played_move
from tools.training.entrants import ENTRANTS, prepare
from tools.training.forks import Deal, play_line
from tools.training.game import LOG_SIZE, TO_THE_END
from tools.training.samples import DECLINED, TOOK
from tools.training.seats import integers, new_player, shipped

Kind = Literal["discard", "draw", "knock", "wait"]  # the other move; "draw" covers take and pass
# The share of decisions that are tried. All are in which a knock is allowed.
_DISCARDS, _DRAWS = 0.2, 0.25
_ORDERS = 4  # of the stock, over which each pair is averaged


class Pair(NamedTuple):
    kind: Kind
    stated: float
    real: float  # in points of this hand
    for_the_match: bool  # the stated loss is the worth to the match, and not the points
    real_worth: float  # to the match, in typical points


class Trial(NamedTuple):
    """What the referee measured in one hand."""

    pairs: list[Pair]
    forecasts: list[tuple[float, float]]  # the best move's points, stated and real
    dealt: tuple[float, float]  # the stated worth of the first player's deal, and the dealer's
    result: int  # the first player's


def lopsided(rules: Rules, random: Random) -> Standing:
    """A score at which one side has 60 to 95% of the target, and the other at most 30%."""
    scores = [round(rules.target * random.uniform(*span)) for span in ((0.6, 0.95), (0, 0.3))]
    random.shuffle(scores)
    won = tuple(-(-score // 25) for score in scores)
    return Standing((Game(tuple(scores), won),), won)


def logged(move: Move) -> int:
    if move.kind in ("discard", "knock"):
        return move.card + KNOCK * (move.kind == "knock")
    return TOOK if move == TAKE else DECLINED


def hands_along(hand: Hand, log: list[int]) -> Iterator[Hand]:
    """The hand before each move. The stock is laid out as the aligned deck dealt it."""
    order, turn, offers = [], 0, 2 * hand.table.rules.upcard_offer
    stock = list(hand.deck[UPCARD + 1 :])
    for number, entry in enumerate(log):
        if entry == TOOK and number < offers:
            turn, offers = number, 0
        elif entry == DECLINED and number >= offers:
            ahead = (*stock[turn:], *stock) if turn < len(stock) else stock
            order.append(next(card for card in ahead if card not in order))
        turn += entry >= 0
    rest = (card for card in stock if card not in order)
    hand = Hand.deal(hand.table.rules, Seat(1), (*hand.deck[: UPCARD + 1], *order, *rest))
    for entry in log:
        yield hand
        if entry < KNOCK:
            hand = hand.play(played_move(hand, entry))


def views_along(hand: Hand, log: list[int]) -> Iterator[HandView]:
    """The view of the player to move, before each move."""
    return (HandView.of(now, now.table.turn) for now in hands_along(hand, log))


class Referee:
    """Seat 0 is the first player. Big gin is not among its moves."""

    def __init__(self, rules: Rules, seed: str) -> None:
        self.rules, self.random = rules, Random(seed)
        self.players = [new_player(ENTRANTS["judge"].style, shipped()) for _ in SEATS]

    def _others(self, options: tuple[Option, ...]) -> Iterator[tuple[Kind, Option]]:
        best, *rest = options
        discards = [option for option in rest if option.move.kind == "discard"]
        knocks = [option for option in rest if option.move.kind == "knock"]
        if best.move.kind == "knock":
            yield from (("wait", option) for option in discards[:1])
        elif best.move.kind != "discard":
            yield from (("draw", option) for option in rest)
        else:
            yield from (("knock", option) for option in knocks[:1])
            if discards and (not knocks or self.random.random() < _DISCARDS):
                tried = dict.fromkeys([discards[0], self.random.choice(discards)])
                yield from (("discard", option) for option in tried)

    def _restocked(self, deal: Deal, now: Hand) -> Deal:
        """The same deal, with the cards that are still in the stock in another order."""
        deck, stock = deal.deck.copy(), now.deck[-now.table.stock :]
        deck[np.isin(deck, stock)] = self.random.sample(stock, len(stock))
        return deal._replace(deck=deck)

    def _typical(self, standing: Standing, seat: Seat, double: int, points: list[int]) -> float:
        @cache
        def worth(result: int) -> float:
            winner = seat if result > 0 else 1 - seat if result else None
            return worth_of(self.rules, standing.add(self.rules, winner, abs(result)), seat)

        typical = TYPICAL * double
        return fmean(map(worth, points)) * 2 * typical / (worth(typical) - worth(-typical))

    def trial(self, standing: Standing) -> Trial:
        deck = self.random.sample(ALL_CARDS, 52)
        hand = Hand.deal(self.rules, Seat(1), tuple(deck))
        for seat, player in zip(SEATS, self.players, strict=True):
            prepare(ENTRANTS["judge"], player, self.rules, hand.table.upcard, standing, seat, 0)
        deal, log = Deal(np.array(deck), self.rules.upcard_offer, [0, 0]), integers(LOG_SIZE)
        result, size = play_line(self.players, deal, log, 0, TO_THE_END)
        double, views = hand.table.multiplier, [HandView.of(hand, seat) for seat in SEATS]
        first, dealer = (finish(dealt_value(View(view, standing))) for view in views)
        trial = Trial([], [], (first, dealer), result * double)

        def points_after(number: int, move: Move, seat: Seat, deals: list[Deal]) -> list[int]:
            line = log.copy()
            line[number] = logged(move)
            ends = (play_line(self.players, each, line, number + 1, TO_THE_END) for each in deals)
            return [int(points * double * (1 - 2 * seat)) for points, _ in ends]

        for number, now in enumerate(hands_along(hand, log[:size].tolist())):
            view = HandView.of(now, now.table.turn)
            may_knock = any(move.kind == "knock" for move in view.legal_moves())
            share = _DISCARDS if view.table.phase == "discard" else _DRAWS
            if not may_knock and self.random.random() >= share:
                continue
            options = finish(evaluate(View(view, standing), every_draw=False)).options
            best, seat = options[0], view.seat
            others = list(self._others(options))
            deals = [self._restocked(deal, now) for _ in range(_ORDERS if others else 1)]
            real = points_after(number, best.move, seat, deals)
            if not may_knock or self.random.random() < share:
                trial.forecasts.append((best.points, fmean(real)))
            for kind, other in others:
                stated = best.score - other.score
                then = points_after(number, other.move, seat, deals)
                for_the_match = abs(stated - (best.points - other.points)) > 1e-6
                ends = [self._typical(standing, seat, double, each) for each in (real, then)]
                loss, worth_lost = fmean(real) - fmean(then), ends[0] - ends[1]
                trial.pairs.append(Pair(kind, stated, loss, for_the_match, worth_lost))
        return trial
