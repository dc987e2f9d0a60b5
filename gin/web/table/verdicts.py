"""What the table says at the end of a hand, and of the match."""

from collections.abc import Sequence

from gin.engine.integers import Seat
from gin.engine.match import Match
from gin.engine.scoring import Game, Standing
from gin.engine.seats import SEATS
from gin.engine.showdown import Result
from gin.engine.table import DEAD_STOCK, MAX_DISCARDS, Table
from gin.text import phrase, tr, trn
from gin.text.names import end_reason

# When the player wins the hand, and when the opponent does.
_VERDICTS = {
    "knock": (phrase("You knocked"), phrase("{name} knocked")),
    "undercut": (phrase("You undercut {name}"), phrase("{name} undercut you")),
    "gin": (phrase("You went gin"), phrase("{name} went gin")),
    "big-gin": (phrase("You made big gin"), phrase("{name} made big gin")),
}
_SUMS = {
    "knock": phrase("{high} − {low}"),
    "undercut": phrase("{high} − {low} + {bonus} undercut bonus"),
    "gin": phrase("{high} deadwood + {bonus} gin bonus"),
    "big-gin": phrase("{high} deadwood + {bonus} big gin bonus"),
}

_GAME_WON = (
    phrase("You win game {number}, {high} to {low} with bonuses."),
    phrase("{name} wins game {number}, {high} to {low} with bonuses."),
)


def names_for(seat: Seat, opponent: str) -> list[str]:
    """Returns the players' names by seat, with "" for the player, who is called "you"."""
    return ["" if owner == seat else opponent for owner in SEATS]


def verdict(result: Result, seat: Seat, opponent: str) -> str:
    if result.outcome == "cancelled":
        return tr("No score")
    if result.outcome == "tie":
        return tr("A tie: no score")
    return tr(_VERDICTS[result.outcome][result.winner != seat], name=opponent)


def award(result: Result, seat: Seat, opponent: str) -> str:
    if result.winner is None:
        return ""
    if result.winner == seat:
        return trn("{count} point to you", "{count} points to you", result.points)
    return trn("{count} point to {name}", "{count} points to {name}", result.points, name=opponent)


def arithmetic(result: Result, table: Table) -> str:
    """The sum that gives the score."""
    if not result.shown:
        if table.discards >= MAX_DISCARDS and table.stock > DEAD_STOCK:
            return tr(
                "Nobody knocked in {turns} turns. The same player deals again.", turns=MAX_DISCARDS
            )
        return tr("The stock ran down to two cards. The same player deals again.")
    low, high = sorted(shown.deadwood for shown in result.shown)
    if result.winner is None:
        return tr("Both have {deadwood} deadwood. The same player deals again.", deadwood=low)
    text = tr(_SUMS[result.outcome], high=high, low=low, bonus=result.bonus)
    if table.multiplier > 1:
        text = tr("({sum}) × {times} for a spade upcard", sum=text, times=table.multiplier)
    text = f"{text} = {result.points}"
    if table.rules.box_bonus and (boxes := table.rules.extra_boxes(result.outcome)):
        return trn(
            "{sum}, and {count} extra box", "{sum}, and {count} extra boxes", boxes, sum=text
        )
    return text


def games_closed(before: Standing, after: Standing, names: Sequence[str]) -> str:
    """Says which of Hollywood's games a hand has ended. `names` is by seat, with "" for "you"."""
    said = []
    for number, (was, game) in enumerate(zip(before.games, after.games, strict=True), 1):
        if after.games[1:] and was.winner is None and (winner := game.winner) is not None:
            name, high, low = names[winner], game.totals[winner], game.totals[1 - winner]
            said.append(tr(_GAME_WON[bool(name)], name=name, number=number, high=high, low=low))
    return " ".join(said)


def games_just_closed(match: Match, names: Sequence[str]) -> str:
    return games_closed(match.standing_before(len(match.hands) - 1), match.standing, names)


def match_verdict(match: Match, seat: Seat, opponent: str) -> str:
    if match.winner is None:
        return tr("The match is void")
    mine = match.winner == seat
    return tr("You win the match") if mine else tr("{name} wins the match", name=opponent)


def hands_won(match: Match, seat: Seat) -> str:
    """Says how many hands the player won. Empty if none, or if only one hand was played."""
    won, played = match.standing.hands_won[seat], sum(hand.finished for hand in match.hands)
    if not won or played < 2:
        return ""
    return trn("You won {won} of {count} hand", "You won {won} of {count} hands", played, won=won)


def final_sum(match: Match, seat: Seat) -> list[tuple[str, list[str]]]:
    """The rows that add up to the totals: a cell for each game, the player's before the other's."""
    columns = [(game, owner) for owner in (seat, 1 - seat) for game in match.standing.games]
    rows = [(tr("Points"), [str(game.scores[owner]) for game, owner in columns])]
    earned = {bonus.kind for game in match.standing.games for bonus in game.bonuses}
    boxes = tr("Hands won, {bonus} each", bonus=match.rules.box_bonus)
    extra = tr("Extra boxes, {bonus} each", bonus=match.rules.box_bonus)
    named = (
        # Three games leave room for short names only.
        (tr("Hands won") if match.rules.hollywood else boxes, {"box"}),
        (tr("Extra boxes") if match.rules.hollywood else extra, {"extra"}),
        (tr("Game bonus") if "game" in earned else tr("Shutout bonus"), {"game", "shutout"}),
        (tr("Shutout ×2"), {"double"}),
    )
    for name, kinds in named:
        if kinds & earned:
            points = [
                sum(b.points for b in game.bonuses if b.kind in kinds and b.seat == owner)
                for game, owner in columns
            ]
            sign = "" if match.rules.hollywood else "+"  # six columns have no room for it
            rows.append((name, [f"{sign}{n}" if n else "" for n in points]))
    return rows


def games_won(columns: Sequence[tuple[Game, Seat]]) -> list[tuple[str, list[str]]]:
    """A row that ticks the winner of each closed game, once one of Hollywood's has closed."""
    ticks = ["✓" if game.winner == owner else "" for game, owner in columns]
    return [(tr("Game won"), ticks)] if len(ticks) > 2 and any(ticks) else []


def match_note(match: Match, seat: Seat, opponent: str) -> str:
    """Explains the match's result where the totals alone do not. Otherwise it is empty."""
    if match.ended:
        return tr("It ended early: {reason}.", reason=end_reason(match.ended.reason))
    game, *others = match.standing.games
    if others:
        return tr("The sum of the three games decides.")
    if game.closer != game.winner:
        notes = (
            phrase("You reached {target} first, but the higher total wins."),
            phrase("{name} reached {target} first, but the higher total wins."),
        )
    elif game.totals[0] == game.totals[1]:
        notes = (
            phrase("The totals are equal. You reached {target} first."),
            phrase("The totals are equal. {name} reached {target} first."),
        )
    else:
        return ""
    return tr(notes[game.closer != seat], name=opponent, target=match.rules.target)
