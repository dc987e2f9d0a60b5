"""Settles a knock: the defender's best melds and layoffs, and the points."""

from typing import Literal, NamedTuple

from gin.engine.cards import NO_CARDS, Card, Cards, each
from gin.engine.melds import Melds, best_melds, extensions, least_deadwood, melded, points_of
from gin.engine.rules import Rules
from gin.engine.seats import SEATS, Seat

Outcome = Literal["knock", "undercut", "gin", "big-gin", "tie", "cancelled", "unfinished"]


class Layoff(NamedTuple):
    card: Card
    onto: int  # an index into the knocker's melds


class Shown(NamedTuple):
    """One player's cards, face up."""

    melds: Melds
    loose: Cards  # the deadwood, after layoffs

    @property
    def deadwood(self) -> int:
        return points_of(self.loose)


class Result(NamedTuple):
    outcome: Outcome
    winner: Seat | None = None
    points: int = 0
    bonus: int = 0  # part of the points, before any doubling
    knocker: Seat = SEATS[0]
    shown: tuple[Shown, ...] = ()  # by seat; empty without a showdown
    layoffs: tuple[Layoff, ...] = ()  # in an order in which they can be played

    def points_for(self, seat: Seat) -> int:
        """The points that the seat won, or less than 0 those that it lost."""
        return self.points if self.winner == seat else -self.points


CANCELLED, UNFINISHED = Result("cancelled"), Result("unfinished")


def _lay_off(cards: Cards, melds: Melds) -> tuple[Layoff, ...]:
    """Lays off as many of the cards as will go on the melds."""
    laid = []
    # Runs first: a card that also fits a set may be the way to the next one.
    for index in sorted(range(len(melds)), key=lambda i: not melds[i] & melds[i] >> 1):
        meld = melds[index]
        while fits := extensions(meld) & cards:
            laid += [Layoff(card, index) for card in each(fits)]
            meld, cards = meld | fits, cards ^ fits
    return tuple(laid)


def defend(hand: Cards, melds: Melds) -> tuple[Shown, tuple[Layoff, ...]]:
    """The defender's melds and layoffs that leave the least deadwood, with the fewest layoffs."""
    choices = [NO_CARDS]
    for cards in choices:  # grows as it is read, to every set that can be laid off
        for meld in melds:
            for card in each(extensions(_grown(meld, cards)) & hand & ~cards):
                if cards | 1 << card not in choices:
                    choices.append(cards | 1 << card)
    laid = min(choices, key=lambda cards: (least_deadwood(hand ^ cards), cards.bit_count()))
    own = best_melds(hand ^ laid)
    return Shown(own, hand ^ laid ^ melded(own)), _lay_off(laid, melds)


def _grown(meld: Cards, cards: Cards) -> Cards:
    while fits := extensions(meld) & cards:
        meld |= fits
    return meld


def settle(
    rules: Rules, multiplier: int, knocker: Seat, hand: Cards, melds: Melds, other: Cards
) -> Result:
    """Scores a showdown. `hand` is the knocker's ten or eleven cards, `other` the defender's."""
    knock = Shown(melds, hand ^ melded(melds))
    defence, layoffs = defend(other, melds if knock.loose else ())
    big = hand.bit_count() == 11
    scored = score(rules, multiplier, knocker, knock.deadwood, defence.deadwood, big)
    return scored._replace(shown=(defence, knock) if knocker else (knock, defence), layoffs=layoffs)


def score(
    rules: Rules, multiplier: int, knocker: Seat, own: int, other: int, big_gin: bool = False
) -> Result:
    """Scores a knock from the knocker's `own` deadwood and the `other` player's after layoffs."""
    lead = other - own
    winner: Seat | None = knocker
    outcome: Outcome
    if big_gin:
        outcome, bonus = "big-gin", rules.big_gin_bonus or 0
    elif not own:
        outcome, bonus = "gin", rules.gin_bonus
    elif lead > 0:
        outcome, bonus = "knock", 0
    elif lead < 0 or rules.tie_undercuts:
        outcome, bonus, winner = "undercut", rules.undercut_bonus, 1 - knocker
    else:
        outcome, bonus, winner = "tie", 0, None
    return Result(outcome, winner, (abs(lead) + bonus) * multiplier, bonus, knocker)
