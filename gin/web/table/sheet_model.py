"""What the score sheet shows, and the bars of progress to the target above it."""

from functools import lru_cache
from typing import NamedTuple

from gin.engine.integers import Seat
from gin.engine.match import Match
from gin.engine.rules import Rules
from gin.engine.scoring import Standing, standings
from gin.engine.showdown import Result
from gin.text import phrase, tr, trn
from gin.text.names import rules_name
from gin.web.table import verdicts

_OUTCOMES = {
    "knock": phrase("{number}. Knock"),
    "undercut": phrase("{number}. Undercut"),
    "gin": phrase("{number}. Gin"),
    "big-gin": phrase("{number}. Big gin"),
    "tie": phrase("{number}. Tie"),
    "cancelled": phrase("{number}. No score"),
}


class SheetRow(NamedTuple):
    name: str
    cells: list[str]  # the player's points in each game, and then the opponent's


class Lane(NamedTuple):
    """One player's bar of progress to the target."""

    name: str
    shares: list[float]  # of the target, in each game
    to_go: str


class Sheet(NamedTuple):
    rules: str
    opponent: str
    three_games: bool
    hands: list[SheetRow]
    foot: list[SheetRow]  # the sum of each column, and who has won any game that is closed
    race: str
    lanes: tuple[Lane, ...]  # the player's first


def sheet(match: Match, seat: Seat, opponent: str) -> Sheet:
    results = tuple(hand.result for hand in match.hands if hand.finished)
    return _sheet(match.rules, results, seat, opponent, match.carried)


@lru_cache(2)  # every tap asks for it, and only the end of a hand changes it
def _sheet(
    rules: Rules, results: tuple[Result, ...], seat: Seat, opponent: str, carried: Standing | None
) -> Sheet:
    *befores, now = standings(rules, results, carried)
    columns = [(n, owner) for owner in (seat, 1 - seat) for n in range(len(now.games))]
    hands = []
    if carried and any(carried.scores):
        hands.append(
            SheetRow(tr("Earlier"), [str(carried.games[n].scores[each]) for n, each in columns])
        )
    for number, (result, before) in enumerate(zip(results, befores, strict=True), 1):
        winner = result.winner
        counted = [] if winner is None else [(n, winner) for n in before.counts_in(winner)]
        cells = [str(result.points) if column in counted else "" for column in columns]
        hands.append(SheetRow(tr(_OUTCOMES[result.outcome], number=number), cells))
    score = SheetRow(tr("Score"), [str(now.games[n].scores[owner]) for n, owner in columns])
    won = verdicts.games_won([(now.games[n], owner) for n, owner in columns])
    foot = [score, *(SheetRow(*row) for row in won)]
    race = tr("Race to {target}", target=rules.target)
    lanes = _lane(rules, now, seat, tr("You")), _lane(rules, now, Seat(1 - seat), opponent)
    return Sheet(rules_name(rules), opponent, rules.hollywood, hands, foot, race, lanes)


def _lane(rules: Rules, now: Standing, seat: Seat, name: str) -> Lane:
    shares = [min(1, game.scores[seat] / rules.target) for game in now.games]
    if now.winner is not None:
        return Lane(name, shares, "")
    index = now.counts_in(seat)[0]
    to_go = phrase("{points} to go in game {number}") if shares[1:] else phrase("{points} to go")
    left = rules.target - now.games[index].scores[seat]
    return Lane(name, shares, tr(to_go, points=left, number=index + 1))


def out_of_sight(rows: int, height: float, above: float, below: float) -> tuple[str, str]:
    """Returns the labels that count the rows scrolled out of sight, above and below."""
    earlier, later = (
        min(rows, max(0, round(rows * hidden / height))) if height else 0
        for hidden in (above, below)
    )
    return (
        trn("{count} earlier hand", "{count} earlier hands", earlier) if earlier else "",
        trn("{count} later hand", "{count} later hands", later) if later else "",
    )
