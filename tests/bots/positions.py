"""Positions for the bots' tests."""

from gin import bots
from gin.engine.match import Match
from gin.engine.view import View


def to_move(match):
    return View.of(match, match.hand.table.turn)


def positions(levels, under, code, hands=1):
    """The match before each move, as these two levels play it."""
    match = Match.start(under)
    while not match.over and len(match.hands) < hands:
        match = match.deal_from(code)
        while not match.hand.finished:
            yield match
            match = match.play(bots.choose(levels[match.hand.table.turn], to_move(match)))
