"""Plans where each card flies from in a deal, a move or a showdown."""

from collections.abc import Callable, Sequence

from gin.engine.cards import NAMES, Card
from gin.engine.integers import Seat
from gin.engine.showdown import Result
from gin.engine.view import MoveEvent
from gin.web.table.motion import Box, Flight, FlightPlan

Measure = Callable[[str], Box | None]  # by a selector
_STOCK = "#stock .back"


def deal(box_of: Measure, order: Sequence[Card]) -> FlightPlan:
    stock = box_of(_STOCK)
    turns = {NAMES[card]: index for index, card in enumerate(order)}
    turns |= {f"back-{index}": index for index in range(10)}
    return lambda key: Flight(stock, 0.15 * turns.get(key, 11), waits_unseen=True)


def moves(
    box_of: Measure, places: dict[str, Box], me: Seat, events: Sequence[MoveEvent]
) -> FlightPlan:
    """Plans a move. A card that was out of sight comes from the stock or the opponent's hand."""
    backs = [box for key, box in places.items() if key.startswith("back")]
    origins: dict[str, Box | None] = {}
    for seat, kind, card in events:
        if kind == "draw":
            origins[NAMES[card] if seat == me else f"back-{len(backs)}"] = box_of(_STOCK)
        elif kind in ("discard", "knock") and backs:
            origins[NAMES[card]] = backs[-1]
    return lambda key: Flight(places.get(key) or origins.get(key))


def reveal(box_of: Measure, places: dict[str, Box], me: Seat, result: Result) -> FlightPlan:
    """Plans a showdown: the hands go down, the hidden one turns over, and then layoffs cross."""
    laid = [NAMES[card] for card, _ in result.layoffs]
    hidden = places.get("back-5")
    defender = "#shown-theirs" if result.knocker == me else "#shown-mine"
    middle, card = box_of(f"{defender} .spread"), box_of("#shown-mine .face")
    start = middle._replace(width=card.width) if middle and card else None

    def plan(key: str) -> Flight:
        if key in laid:
            return Flight(start, 2.5 + 1.5 * laid.index(key))
        if key in places:
            return Flight(places[key])
        return Flight(hidden, 0.3, turns_over=True, waits_unseen=True)

    return plan
