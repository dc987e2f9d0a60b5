"""The review of a match. It fills in piece by piece, and can be read at any point."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Any

from gin.bots.thinking import Thinking
from gin.coach.analyst import Analyst
from gin.coach.grades import Verdict, accuracy
from gin.coach.luck import draw_luck
from gin.engine.cards import UNKNOWN, Card
from gin.engine.hand import Hand
from gin.engine.match import Match
from gin.engine.moves import Move
from gin.engine.scoring import Standing, standings
from gin.engine.seats import SEATS, Seat
from gin.engine.view import RECALLED_HANDS, HandView, View, recall

DEAL = -1  # where a move's index would be
# Positions are most of a review's memory, so only the hands being worked on keep theirs.
_positions = lru_cache(4)(Hand.positions)


class HandReview:
    """The verdicts and luck of one hand, as far as worked out. A move is known by its index."""

    def __init__(self, match: Match, index: int, standing: Standing) -> None:
        self.hand, self.standing = match.hands[index], standing  # as the hand was dealt
        views = [HandView.of(self.hand, seat) for seat in SEATS]
        self.movers = [event.seat for event in views[0].events()]
        # A seat can be judged only if the record has every card that it held.
        self.seats = [view.seat for view in views if _complete(view)]
        self.verdicts: dict[int, Verdict] = {}
        self.expected: dict[int, float] = {}  # the mover's expected points once the move is made
        self.dealt_worth: dict[int, float] = {}  # by seat: its expected points before any move
        self.luck: tuple[dict[int, float], ...] = ({}, {})  # by seat, then by DEAL or a draw
        self._hands, self._index = match.hands, index
        self._recalled: dict[int, tuple[HandView, ...]] = {}

    @property
    def positions(self) -> list[Hand]:
        return _positions(self.hand)

    def moves(self, seat: Seat) -> list[int]:
        return [index for index, mover in enumerate(self.movers) if mover == seat]

    def draws(self, seat: Seat) -> list[int]:
        return [index for index in self.moves(seat) if self.hand.moves[index].kind == "draw"]

    def card_of(self, index: int) -> Card:
        """The card that a move drew, took, passed or threw."""
        move, before = self.hand.moves[index], self.positions[index]
        if move.kind == "draw":
            return before.deck[52 - before.table.stock]
        return before.table.pile[-1] if move.kind in ("take", "pass") else move.card

    def view(self, index: int, seat: Seat) -> View:
        """What the seat knew before that move."""
        if seat not in self._recalled:
            back = (recall(self._hands[each], seat) for each in reversed(range(self._index)))
            self._recalled[seat] = tuple(islice(filter(_complete, back), RECALLED_HANDS))[::-1]
        return View(HandView.of(self.positions[index], seat), self.standing, self._recalled[seat])

    def graded(self, seat: Seat) -> bool:
        return all(index in self.verdicts for index in self.moves(seat))

    def verdicts_of(self, seat: Seat) -> list[Verdict]:
        return [self.verdicts[index] for index in self.moves(seat) if index in self.verdicts]

    def luck_of(self, seat: Seat) -> float | None:
        """The worth of the seat's own deal and draws. None until all of it is known."""
        found = self.luck[seat]
        return sum(found.values()) if len(found) > len(self.draws(seat)) else None

    def result(self, seat: Seat) -> int:
        return self.hand.result.points_for(seat)

    def grade(self, analyst: Analyst, seat: Seat) -> Thinking[None]:
        """Fills in the seat's verdicts, and its expected points from move to move."""
        if seat not in self.seats:
            return
        self.dealt_worth[seat] = yield from analyst.dealt_worth(self.view(0, seat))
        for index in self.moves(seat):
            if index in self.verdicts:
                continue
            yield
            view, move = self.view(index, seat), self.hand.moves[index]
            if view.hand.table.phase != "draw":
                evaluation = yield from analyst.evaluate(view)
                self.expected[index] = evaluation.option(move).points
                if view.hand.table.phase == "discard" and index:
                    self.expected[index - 1] = evaluation.options[0].points
            self.verdicts[index] = yield from self.judge(analyst, index, move)

    def judge_all(self, analyst: Analyst, seat: Seat) -> Thinking[None]:
        """Fills in the seat's verdicts alone, which is quicker than `grade`."""
        for index in self.moves(seat) if seat in self.seats else ():
            if index not in self.verdicts:
                yield
                self.verdicts[index] = yield from self.judge(analyst, index, self.hand.moves[index])

    def judge(self, analyst: Analyst, index: int, move: Move) -> Thinking[Verdict]:
        """The verdict on any move at that index. Hindsight only excuses a match-winning knock."""
        seat = self.movers[index]
        verdict = yield from analyst.judge(self.view(index, seat), move)
        if verdict.loss and move.kind in ("knock", "big-gin") and self.hand.finished:
            result, rules = self.positions[index].play(move).result, self.hand.table.rules
            if self.standing.after(rules, result).winner == seat:
                return Verdict(move, 0.0, "best")
        return verdict

    def weigh_luck(self, analyst: Analyst, seat: Seat, stock_known: bool = True) -> Thinking[None]:
        """Fills in the seat's luck. Without `stock_known`, it uses only what the seat saw."""
        found = self.luck[seat]
        for index in (DEAL, *self.draws(seat)) if seat in self.seats else ():
            if index in found:
                continue
            yield
            if index == DEAL:
                found[index] = yield from analyst.deal_luck(self.view(0, seat))
            else:
                evaluation = yield from analyst.evaluate(self.view(index, seat))
                found[index] = draw_luck(self.positions[index], evaluation, stock_known)

    def complete(self, analyst: Analyst) -> Thinking[None]:
        """Fills in both seats' luck and verdicts."""
        for seat in SEATS:
            yield from self.weigh_luck(analyst, seat)
            yield from self.grade(analyst, seat)


@lru_cache(4 * RECALLED_HANDS)  # each of the following hands asks again
def _complete(view: HandView) -> bool:
    """Whether the view has every card that its seat was dealt or drew."""
    return view.knows_deal and all(
        event.card != UNKNOWN
        for event in view.events()
        if event.seat == view.seat and event.kind == "draw"
    )


def hand_review(match: Match, index: int) -> HandReview:
    return HandReview(match, index, match.standing_before(index))


def hand_reviews(match: Match) -> list[HandReview]:
    before = standings(match.rules, (hand.result for hand in match.hands))
    return [HandReview(match, index, before[index]) for index in range(len(match.hands))]


def match_accuracy(hands: Iterable[HandReview], seat: Seat) -> float | None:
    return accuracy(verdict for hand in hands for verdict in hand.verdicts_of(seat))


def review_to_json(hands: list[HandReview]) -> dict[str, Any]:
    return {
        "hands": [
            {
                "moves": [_move_to_json(hand, index) for index in range(len(hand.movers))],
                "luck": [_rounded(hand.luck_of(seat)) for seat in SEATS],
            }
            for hand in hands
        ],
        "accuracy": [_rounded(match_accuracy(hands, seat)) for seat in SEATS],
    }


def _move_to_json(hand: HandReview, index: int) -> dict[str, Any]:
    verdict = hand.verdicts.get(index)
    return {
        "seat": hand.movers[index],
        "move": str(hand.hand.moves[index]),
        "best": str(verdict.best) if verdict else None,
        "loss": verdict.loss if verdict else None,
        "grade": verdict.grade if verdict else None,
    }


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 2)
