"""Undoes the player's last move, with whatever the opponent has done since."""

from gin.engine.match import Match
from gin.engine.seats import Seat
from gin.engine.view import HandView


def last_move(match: Match, seat: Seat) -> int | None:
    """The index of the move that would be taken back. None once the match is over."""
    if match.over or not match.hands:
        return None
    events = HandView.of(match.hand, seat).events()
    return max((index for index, event in enumerate(events) if event.seat == seat), default=None)


def taken_back(match: Match, seat: Seat) -> Match:
    index = last_move(match, seat)
    return match if index is None else match.rewound(len(match.hands) - 1, index)
