"""A quick showdown for self-play. Measurements use the engine's instead."""

from gin.bots import position as at
from gin.bots.position import FlatPosition
from gin.bots.shapes import beside, deadwood, in_runs, loose_cards, points, set_ranks
from gin.engine.cards import Cards
from gin.engine.melds import ACES


def _reachable(runs: Cards, fourths: Cards, cards: Cards) -> Cards:
    """The cards, among those given, that can be laid off together."""
    while beside(runs) & cards & ~runs:
        runs |= beside(runs) & cards
    return (runs | fourths) & cards


def _defence(melded: Cards, hand: Cards) -> int:
    runs = melded & ~(set_ranks(melded) * ACES)
    if in_runs(runs) != runs:
        runs = in_runs(melded)
    fourths = Cards(set_ranks(melded ^ runs) * ACES)
    laid = every = _reachable(runs, fourths, hand)
    least = deadwood(hand)
    while laid:
        if _reachable(runs, fourths, laid) == laid:
            least = min(least, deadwood(hand ^ laid))
        laid = laid - 1 & every
    return least


def knock_result(p: FlatPosition, hand: Cards, other: Cards) -> int:
    """The knocker's points, before any doubling; negative for an undercut."""
    loose = loose_cards(hand, False)
    if not loose:
        return deadwood(other) + p[at.GIN_BONUS]
    lead = _defence(hand ^ loose, other) - points(loose)
    if lead > 0 or (lead == 0 and not p[at.TIE_UNDERCUTS]):
        return lead
    return lead - p[at.UNDERCUT_BONUS]
