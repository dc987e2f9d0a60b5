"""Plays challenges without a page."""

from functools import cache

from gin import bots
from gin.duplicate.hands import SEAT, answered, deal, points_in, write_moves
from gin.duplicate.links import Parcel, write_link
from gin.engine.rules import Rules
from gin.engine.view import View
from gin.profile.contests import Contest, ContestEntry, ContestTerms

TERMS = ContestTerms("test", 4, Rules(), host="ann")
choose = cache(bots.choose)  # a bot's move depends on its view alone


def play_hand(terms, index, player):
    match = answered(deal(terms, index))
    while not match.hand.finished:
        match = answered(match.play(player(View.of(match, SEAT))))
    return match.hand


@cache
def entry_by(level, name, terms=TERMS, number=1):
    """A finished entry, as that level would play it."""
    hands = [play_hand(terms, n, lambda view: choose(level, view)) for n in range(terms.hands)]
    moves, points = tuple(map(write_moves, hands)), tuple(map(points_in, hands))
    return ContestEntry(name.lower(), number, name, 1, moves, points)


def scoring(name, *points, **more):
    """A entry that has only its points."""
    return ContestEntry(name.lower(), 1, name, 1, ("",) * len(points), points)._replace(**more)


def contest_of(*entries, id="one", event="Monday"):
    return Contest(id, TERMS._replace(hands=len(entries[0].points), event=event), "").with_entries(
        entries
    )


def result_link(level, name, terms, number=1):
    return write_link(Parcel(terms, [entry_by(level, name, terms, number)]))
