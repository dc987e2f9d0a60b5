"""What the table says. No DOM."""

from collections.abc import Callable

from gin.engine.cards import UNKNOWN, Card, each, label, spoken
from gin.engine.match import Match
from gin.engine.melds import points_of
from gin.engine.showdown import Result
from gin.engine.table import DEAD_STOCK, MAX_DISCARDS, Table
from gin.engine.view import Event, HandView

Namer = Callable[[Card], str]
_BONUS = {"gin": "gin", "big-gin": "big gin", "undercut": "undercut"}


def deed(event: Event, name: Namer) -> str:
    if event.kind == "draw":
        return "drew from the stock" if event.card == UNKNOWN else f"drew the {name(event.card)}"
    if event.kind in ("knock", "big-gin"):
        return "knocked"
    verb = {"pass": "passed", "take": "took", "discard": "discarded"}[event.kind]
    return f"{verb} the {name(event.card)}"


def last_turn(view: HandView, opponent: str) -> str:
    """What the opponent just did, or else what the player did."""
    events = view.events()
    if not events:
        return "You dealt." if view.table.dealer == view.seat else f"{opponent} dealt."
    seat = events[-1].seat
    turn = [e for e in events[-2:] if e.seat == seat]
    who = "You" if seat == view.seat else opponent
    return f"{who} {' and '.join(deed(event, label) for event in turn)}."


def prompt(view: HandView, opponent: str, name: Namer = label) -> str:
    table = view.table
    if table.phase == "over":
        return "The hand is over."
    if not view.my_turn:
        return f"{opponent}’s turn…"
    if table.phase == "offer":
        return f"Your turn: take the {name(table.upcard)}, or pass."
    if table.phase == "draw":
        take = f"take the {name(table.pile[-1])}, or " if table.may_take else ""
        return f"Your turn: {take}draw from the stock."
    can_knock = any(move.kind != "discard" for move in view.legal_moves())
    if table.stock <= DEAD_STOCK:
        return "Last turn: " + ("knock, or " if can_knock else "") + "a discard cancels the hand."
    return "Choose a card to discard" + (", or knock." if can_knock else ".")


def terms(match: Match) -> str:
    """The knock limit of the hand on the table."""
    if not match.hands:
        return ""
    limit = match.hand.table.limit
    return f"Knock limit {limit}" if limit else "Gin only"


def verdict(result: Result, seat: int, opponent: str) -> str:
    if result.outcome == "cancelled":
        return "No score"
    if result.outcome == "tie":
        return "A tie: no score"
    mine = result.winner == seat
    if result.outcome == "undercut":
        return f"You undercut {opponent}" if mine else f"{opponent} undercut you"
    did = {"knock": "knocked", "gin": "went gin", "big-gin": "made big gin"}[result.outcome]
    return f"{'You' if mine else opponent} {did}"


def award(result: Result, seat: int, opponent: str) -> str:
    if result.winner is None:
        return ""
    points = f"{result.points} point{'' if result.points == 1 else 's'}"
    return f"{points} to {'you' if result.winner == seat else opponent}"


def arithmetic(result: Result, table: Table) -> str:
    """The sum that gives the score."""
    if not result.shown:
        if table.discards >= MAX_DISCARDS and table.stock > DEAD_STOCK:
            return f"Nobody knocked in {MAX_DISCARDS} turns. The same player deals again."
        return "The stock ran down to two cards. The same player deals again."
    low, high = sorted(shown.deadwood for shown in result.shown)
    if result.winner is None:
        return f"Both have {low} deadwood. The same player deals again."
    text = f"{high} deadwood" if result.outcome.endswith("gin") else f"{high} − {low}"
    if result.outcome in _BONUS:
        text += f" + {result.bonus} {_BONUS[result.outcome]} bonus"
    if table.multiplier > 1:
        text = f"({text}) × {table.multiplier} for a spade upcard"
    return f"{text} = {result.points}"


def spoken_cards(cards: int) -> str:
    return ", ".join(spoken(card) for card in each(cards))


def spoken_deadwood(loose: int) -> str:
    return f"Deadwood {points_of(loose)}: {spoken_cards(loose)}" if loose else "No deadwood"


def match_verdict(match: Match, seat: int, opponent: str) -> str:
    if match.winner is None:
        return "The match is void"
    return "You win the match" if match.winner == seat else f"{opponent} wins the match"


def final_sum(match: Match, seat: int) -> list[tuple[str, list[str]]]:
    """The rows that add up to the totals: a cell for each game, the player's before the other's."""
    columns = [(game, owner) for owner in (seat, 1 - seat) for game in match.standing.games]
    rows = [("Points", [str(game.scores[owner]) for game, owner in columns])]
    earned = {bonus.kind for game in match.standing.games for bonus in game.bonuses}
    # Three games leave room for short names only.
    each = "" if match.rules.hollywood else f", {match.rules.box_bonus} each"
    named = {
        f"Hands won{each}": {"box"},
        "Game bonus" if "game" in earned else "Shutout bonus": {"game", "shutout"},
        "Shutout ×2": {"double"},
    }
    for name, kinds in named.items():
        if kinds & earned:
            points = [
                sum(b.points for b in game.bonuses if b.kind in kinds and b.seat == owner)
                for game, owner in columns
            ]
            rows.append((name, [f"+{n}" if n else "" for n in points]))
    return rows


def match_note(match: Match, seat: int, opponent: str) -> str:
    """Why the match went as it did, when the totals alone would puzzle."""
    if match.ended:
        return f"It ended early: {match.ended.reason[:60]}."
    game, *others = match.standing.games
    first = "You" if game.closer == seat else opponent
    if others:
        return "The sum of the three games decides."
    if game.closer != game.winner:
        return f"{first} reached {match.rules.target} first, but the higher total wins."
    if game.totals[0] == game.totals[1]:
        return f"The totals are equal. {first} reached {match.rules.target} first."
    return ""
