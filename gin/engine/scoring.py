"""From the results of hands to the result of a match."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from gin.engine.rules import Rules
from gin.engine.seats import SEATS, Seat, with_seat
from gin.engine.showdown import Result

BonusKind = Literal["box", "extra", "game", "shutout", "double"]


class Bonus(NamedTuple):
    kind: BonusKind
    seat: Seat
    points: int


class Game(NamedTuple):
    """One race to the target. A match has one, or three under Hollywood scoring."""

    scores: tuple[int, ...] = (0, 0)
    hands_won: tuple[int, ...] = (0, 0)
    closer: Seat | None = None  # who reached the target
    bonuses: tuple[Bonus, ...] = ()
    extra_boxes: tuple[int, ...] = (0, 0)  # for gins and undercuts

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(
            self.scores[seat] + sum(b.points for b in self.bonuses if b.seat == seat)
            for seat in SEATS
        )

    @property
    def winner(self) -> Seat | None:
        return None if self.closer is None else _higher(self.totals, self.closer)

    def add(self, rules: Rules, seat: Seat, points: int, boxes: int = 0) -> "Game":
        scores = with_seat(self.scores, seat, self.scores[seat] + points)
        won = with_seat(self.hands_won, seat, self.hands_won[seat] + 1)
        extra = with_seat(self.extra_boxes, seat, self.extra_boxes[seat] + boxes)
        return Game(scores, won, extra_boxes=extra).closed(rules)

    def closed(self, rules: Rules) -> "Game":
        """The game with its end-of-game bonuses, if a score has reached the target."""
        scores, won, extra = self.scores, self.hands_won, self.extra_boxes
        seat = _higher(scores, SEATS[0])
        if scores[seat] < rules.target:
            return self
        bonuses = [Bonus("box", each, won[each] * rules.box_bonus) for each in SEATS]
        bonuses += [Bonus("extra", each, extra[each] * rules.box_bonus) for each in SEATS]
        if scores[1 - seat]:
            bonuses.append(Bonus("game", seat, rules.game_bonus))
        else:
            bonuses.append(Bonus("shutout", seat, rules.shutout_bonus))
            bonuses.append(Bonus("double", seat, scores[seat] if rules.shutout_doubles else 0))
        return Game(scores, won, seat, tuple(bonus for bonus in bonuses if bonus.points), extra)


def _higher(totals: tuple[int, ...], on_a_tie: Seat) -> Seat:
    return on_a_tie if totals[0] == totals[1] else SEATS[totals[1] > totals[0]]


class Standing(NamedTuple):
    games: tuple[Game, ...]
    hands_won: tuple[int, ...] = (0, 0)
    winner: Seat | None = None

    @staticmethod
    def start(rules: Rules) -> "Standing":
        return Standing((Game(),) * (3 if rules.hollywood else 1))

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(game.scores[seat] for game in self.games) for seat in SEATS)

    @property
    def totals(self) -> tuple[int, ...]:
        """The scores with the bonuses of every closed game."""
        return tuple(sum(game.totals[seat] for game in self.games) for seat in SEATS)

    def counts_in(self, seat: Seat) -> list[int]:
        """The games in which this seat's next win is scored."""
        still_open = [i for i, game in enumerate(self.games) if game.closer is None]
        # A win is never lost: with its own games closed, it goes to the first open one.
        return [i for i in still_open if i <= self.hands_won[seat]] or still_open[:1]

    def add(self, rules: Rules, seat: Seat | None, points: int, boxes: int = 0) -> "Standing":
        """The standing after `seat` wins a hand, with so many extra boxes."""
        if seat is None:
            return self
        games = list(self.games)
        for index in self.counts_in(seat):
            games[index] = games[index].add(rules, seat, points, boxes)
        after = Standing(tuple(games), with_seat(self.hands_won, seat, self.hands_won[seat] + 1))
        if any(game.closer is None for game in games):
            return after
        return after._replace(winner=_higher(after.totals, seat))

    def after(self, rules: Rules, result: Result) -> "Standing":
        return self.add(rules, result.winner, result.points, rules.extra_boxes(result.outcome))


def standings(
    rules: Rules, results: Iterable[Result], start: Standing | None = None
) -> list[Standing]:
    """The standing before each hand, and lastly after them all."""
    found = [start or Standing.start(rules)]
    for result in results:
        found.append(found[-1].after(rules, result))
    return found
