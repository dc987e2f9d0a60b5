"""Gin for more than two, made of two-handed hands: who plays whom, and the sums.

Players are numbered from 0. docs/rules.md has the rules, and says where rulebooks differ.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from gin.engine.rules import Rules
from gin.engine.scoring import Game, Standing
from gin.engine.seats import SEATS
from gin.engine.showdown import Result

Way = Literal["two", "cutthroat", "chouette", "partners"]
Pairing = tuple[int, ...]  # the two players of a hand, by seat

# The players who share each score. Where there are two sides, a side keeps its seat.
SIDES: dict[Way, tuple[tuple[int, ...], ...]] = {
    "two": ((0,), (1,)),
    "cutthroat": ((0,), (1,), (2,)),
    "chouette": ((0,), (1, 2)),
    "partners": ((0, 1), (2, 3)),
}
PAIRINGS: dict[Way, tuple[Pairing, ...]] = {
    "two": ((0, 1),),
    "cutthroat": ((0, 1), (0, 2), (1, 2)),
    "chouette": ((0, 1), (0, 2)),
    "partners": ((0, 2), (1, 3), (0, 3), (1, 2)),
}


def players_needed(way: Way) -> int:
    return sum(map(len, SIDES[way]))


def target(way: Way, rules: Rules) -> int:
    """The target score. Partners play to 125 where two would play to 100."""
    return 125 if way == "partners" and rules.target == 100 else rules.target


def others(way: Way, pairing: Pairing) -> tuple[int, ...]:
    """Whoever sits out, or the two who play the other hand of a partnership's deal."""
    return tuple(player for player in range(players_needed(way)) if player not in pairing)


def next_of_three(way: Way, pairing: Pairing, result: Result) -> Pairing:
    """Who plays next: the winner and whoever sat out. In a chouette, player 0 always plays."""
    if result.winner is None or (way == "chouette" and result.winner == 1):
        return pairing
    return tuple(sorted((pairing[result.winner], *others(way, pairing))))


def next_for_partners(played: Sequence[Pairing]) -> tuple[Pairing, ...]:
    """The hands that are under way. Opponents change after each deal of two hands."""
    if len(played) % 2:
        return (others("partners", played[-1]),)
    straight, crossed = PAIRINGS["partners"][:2], PAIRINGS["partners"][2:]
    return crossed if played and played[-1] in straight else straight


def net(deal: Sequence[Result]) -> int:
    """What a deal's two hands are worth to the first side; negative if the second is ahead."""
    return sum(result.points_for(SEATS[0]) for result in deal)


def partner_standings(rules: Rules, results: Sequence[Result]) -> list[Standing]:
    """The standing before each hand, and after all. A deal counts once both its hands are in."""
    found = [Standing.start(rules)]
    for index in range(len(results)):
        deal, now = results[index - 1 : index + 1] if index % 2 else (), found[-1]
        if lead := net(deal):
            seat = SEATS[lead < 0]
            boxes = sum(rules.extra_boxes(each.outcome) for each in deal if each.winner == seat)
            now = now.add(rules, seat, abs(lead), boxes)
        found.append(now)
    return found


def chouette_settlement(totals: Sequence[int]) -> list[int]:
    """What each gains. Player 0 wins or loses the whole difference against each of the others."""
    lead = totals[0] - totals[1]
    return [2 * lead, -lead, -lead]


class Cutthroat(NamedTuple):
    """The standing of three who each keep their own score."""

    rules: Rules
    scores: tuple[int, ...] = (0, 0, 0)
    hands_won: tuple[int, ...] = (0, 0, 0)
    extra_boxes: tuple[int, ...] = (0, 0, 0)

    def after(self, pairing: Pairing, result: Result) -> "Cutthroat":
        if result.winner is None:
            return self
        player = pairing[result.winner]

        def plus(counts: tuple[int, ...], more: int) -> tuple[int, ...]:
            return tuple(count + more * (each == player) for each, count in enumerate(counts))

        return Cutthroat(
            self.rules,
            plus(self.scores, result.points),
            plus(self.hands_won, 1),
            plus(self.extra_boxes, self.rules.extra_boxes(result.outcome)),
        )

    @property
    def closer(self) -> int | None:
        """Who reached the target."""
        best = max(self.scores)
        return self.scores.index(best) if best >= self.rules.target else None

    @property
    def bonuses(self) -> dict[str, list[int]]:
        """By kind, and then by player. There are none before the end."""
        rules = self.rules
        earned = {
            "box": [count * rules.box_bonus for count in self.hands_won],
            "extra": [count * rules.box_bonus for count in self.extra_boxes],
            "game": [rules.game_bonus * (each == self.closer) for each in range(3)],
        }
        return {} if self.closer is None else earned

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.scores, *self.bonuses.values(), strict=True)))

    @property
    def winner(self) -> int | None:
        """The highest total wins. Of equal totals, the one with more points before bonuses."""
        totals = self.totals
        best = max(range(3), key=lambda each: (totals[each], self.scores[each]))
        return None if self.closer is None else best

    @property
    def shutouts(self) -> list[int]:
        """Each player without a point owes the closer what a shutout would add between two."""
        if (closer := self.closer) is None:
            return [0, 0, 0]
        points = self.scores[closer]
        shut_out = Game((points, 0)).closed(self.rules).totals[0]
        owed = [0 if score else points + self.rules.game_bonus - shut_out for score in self.scores]
        owed[closer] = -sum(owed)
        return owed

    @property
    def settlement(self) -> list[int]:
        """What each gains when every two settle the difference between their totals."""
        totals, shutouts = self.totals, self.shutouts
        return [3 * totals[each] - sum(totals) + shutouts[each] for each in range(3)]


def cutthroat_standings(
    rules: Rules, pairings: Iterable[Pairing], results: Iterable[Result]
) -> list[Cutthroat]:
    """The standing before each hand, and after them all."""
    found = [Cutthroat(rules)]
    for pairing, result in zip(pairings, results, strict=True):
        found.append(found[-1].after(pairing, result))
    return found
