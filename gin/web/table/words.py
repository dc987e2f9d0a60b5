"""What the table says during play."""

from collections.abc import Callable

from gin.engine.cards import UNKNOWN, Card, label
from gin.engine.match import Match
from gin.engine.table import DEAD_STOCK
from gin.engine.view import HandView, MoveEvent
from gin.text import phrase, tr

Namer = Callable[[Card], str]

# By the kinds of a turn's moves: as the player's, and as the opponent's.
_MOVES: dict[tuple[str, ...], tuple[str, str]] = {
    ("pass",): (phrase("You passed the {card}."), phrase("{name} passed the {card}.")),
    ("take",): (phrase("You took the {card}."), phrase("{name} took the {card}.")),
    ("draw",): (phrase("You drew the {card}."), phrase("{name} drew from the stock.")),
    ("discard",): (phrase("You discarded the {card}."), phrase("{name} discarded the {card}.")),
    ("knock",): (phrase("You knocked."), phrase("{name} knocked.")),
    ("take", "discard"): (
        phrase("You took the {card} and discarded the {thrown}."),
        phrase("{name} took the {card} and discarded the {thrown}."),
    ),
    ("draw", "discard"): (
        phrase("You drew the {card} and discarded the {thrown}."),
        phrase("{name} drew from the stock and discarded the {thrown}."),
    ),
    ("take", "knock"): (
        phrase("You took the {card} and knocked."),
        phrase("{name} took the {card} and knocked."),
    ),
    ("draw", "knock"): (
        phrase("You drew the {card} and knocked."),
        phrase("{name} drew from the stock and knocked."),
    ),
}

_UNDONE = {
    "pass": phrase("Taken back: your pass of the {card}."),
    "take": phrase("Taken back: the {card} returns to the pile."),
    "draw": phrase("Taken back: the {card} returns to the stock."),
    "discard": phrase("Taken back: the {card} returns to your hand."),
    "knock": phrase("Taken back: your knock with the {card}."),
    "big-gin": phrase("Taken back: your big gin."),
}


def undone(event: MoveEvent, name: Namer = label) -> str:
    """Says that the player has taken this move back."""
    return tr(_UNDONE[event.kind], card="" if event.card == UNKNOWN else name(event.card))


def moves_played(events: list[MoveEvent], mine: bool, opponent: str, name: Namer = label) -> str:
    """Describes one move, or the two moves of a turn."""
    kinds = tuple("knock" if event.kind == "big-gin" else event.kind for event in events)
    card, thrown = ("" if e.card == UNKNOWN else name(e.card) for e in (events[0], events[-1]))
    return tr(_MOVES[kinds][not mine], name=opponent, card=card, thrown=thrown)


def dealer(view: HandView, opponent: str) -> str:
    if view.origin:
        return tr("Unknown cards were dealt at random.")
    mine = view.table.dealer == view.seat
    return tr("You dealt.") if mine else tr("{name} dealt.", name=opponent)


def last_turn(view: HandView, opponent: str) -> str:
    """What the opponent just did, or else what the player did."""
    events = view.events()
    if not events:
        return dealer(view, opponent)
    seat = events[-1].seat
    return moves_played(
        [event for event in events[-2:] if event.seat == seat], seat == view.seat, opponent
    )


def prompt(view: HandView, opponent: str, name: Namer = label) -> str:
    table = view.table
    if table.phase == "over":
        return tr("The hand is over.")
    if not view.my_turn:
        return tr("{name}’s turn…", name=opponent)
    if table.last_offer:
        return tr("Last chance: take the {card} and knock, or pass.", card=name(table.pile[-1]))
    if table.must_knock:
        return tr("You took the last discard, so you must knock.")
    if table.phase == "offer":
        return tr("Your turn: take the {card}, or pass.", card=name(table.upcard))
    if table.phase == "draw" and table.may_take:
        return tr("Your turn: take the {card}, or draw from the stock.", card=name(table.pile[-1]))
    if table.phase == "draw":
        return tr("Your turn: draw from the stock.")
    can_knock = any(move.kind != "discard" for move in view.legal_moves())
    if table.stock <= DEAD_STOCK and table.rules.fiftieth_card:
        if can_knock:
            return tr("Last turn: knock, or {name} may take your discard to knock.", name=opponent)
        return tr("Last turn: {name} may take your discard to knock.", name=opponent)
    if table.stock <= DEAD_STOCK and can_knock:
        return tr("Last turn: knock, or a discard cancels the hand.")
    if table.stock <= DEAD_STOCK:
        return tr("Last turn: a discard cancels the hand.")
    return (
        tr("Choose a card to discard, or knock.") if can_knock else tr("Choose a card to discard.")
    )


def terms(match: Match) -> str:
    """The knock limit of the hand on the table."""
    if not match.hands:
        return ""
    limit = match.hand.table.limit
    return tr("Knock limit {limit}", limit=limit) if limit else tr("Gin only")
