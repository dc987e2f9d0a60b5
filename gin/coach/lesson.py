"""The first lesson: three short deals, one for each way in which a hand is won."""

from typing import Literal, NamedTuple

from gin.engine.cards import DECK, each, mask_of, parse_card
from gin.engine.match import Match
from gin.engine.moves import Move, parse_move
from gin.engine.rules import Rules
from gin.engine.seats import SEATS

SEAT = SEATS[0]
# "read" is the pane's own button, "deal" the table's Next hand, and "tap" selects a card.
Task = Literal["read", "deal", "tap", "move"]


class Step(NamedTuple):
    name: str
    task: Task = "read"
    wanted: str = ""  # the move; for a tap, the discard of that card
    replies: tuple[str, ...] = ()  # the teacher's moves, once the task is done
    open_cards: bool = False  # the teacher's cards are face up
    pointed: bool = False  # the move is starred at once, and not only after a slip

    @property
    def move(self) -> Move | None:
        return parse_move(self.wanted) if self.wanted else None


# The player's cards, the teacher's, and then the upcard and the top of the stock.
_DEALS = (
    ("9S TS JS 8C 8D 4H 5H KD 6C AC", "2C 2D 2H 3S 4S 5S 7H 4D TD QH", "8H 9D 6H"),
    ("3C 3D 3H 9S TS JS 8D AH 2S KC", "5D 6D 7D QC QD QH 4C 5C 7S KH", "JD TH 8S 6C"),
    ("AS 2S 3S 7C 7D 7H 9H TH JH KD", "4C 4D 4H 9C TC JC 2D 5S 6D 8S", "QH"),
)

STEPS = (
    Step("runs"),
    Step("sets", "move", "take", pointed=True),
    Step("deadwood", "tap", "discard KD"),
    Step("discard", "move", "discard KD", ("draw", "discard QH"), pointed=True),
    Step("draw", "move", "draw", pointed=True),
    Step("knock", "move", "knock 6C", pointed=True),
    Step("scoring", "deal", replies=("pass",)),
    Step("first-card", "move", "pass", ("draw", "discard KH"), pointed=True),
    Step("own-draw", "move", "draw"),
    Step("own-discard", "move", "discard KC", ("draw",)),
    Step("layoff", "tap", "discard 8D", ("knock TH",), open_cards=True),
    Step("undercut", "deal", replies=("pass",)),
    Step("one-short", "move", "take"),
    Step("gin", "move", "knock KD", pointed=True),
    Step("end"),
)


def deal_next(match: Match) -> Match:
    mine, teachers, top = _DEALS[len(match.hands)]
    dealer = 1 - SEAT if match.next_dealer is None else match.next_dealer
    first, second = (teachers, mine) if dealer == SEAT else (mine, teachers)
    cards = [parse_card(name) for name in f"{first} {second} {top}".split()]
    return match.deal(dealer, (*cards, *each(DECK ^ mask_of(cards))))


def after_task(match: Match, step: Step) -> Match:
    """The match once the player has done what the step asks."""
    if step.task == "deal":
        return deal_next(match)
    return match.play(parse_move(step.wanted)) if step.task == "move" else match


def match_at(number: int) -> Match:
    """The match as it stands when that step begins."""
    match = deal_next(Match.start(Rules()))
    for step in STEPS[:number]:
        match = after_task(match, step)
        for reply in step.replies:
            match = match.play(parse_move(reply))
    return match
