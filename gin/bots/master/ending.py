"""The end of a hand under the fiftieth-card rule, which the network has never played.

By then at most twelve cards are unseen, so each move is settled against every hand that the
opponent could hold. They are taken to knock with the last discard whenever they can.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from math import comb, exp, prod
from random import Random

from gin.bots.master.knock_melds import choose_melds
from gin.bots.master.losses import Worth, below_gin
from gin.bots.master.memory import CERTAIN, POINT
from gin.bots.master.stakes import typical_point, worth_of
from gin.bots.thinking import Thinking
from gin.engine.cards import ALL_CARDS, Card, Cards, each, mask_of
from gin.engine.melds import ACES, best_melds, least_deadwood
from gin.engine.moves import PASS, TAKE, Move
from gin.engine.showdown import CANCELLED, Result, settle
from gin.engine.view import HandView, View

_MOST_HANDS = comb(12, 2)  # more, at the 200th discard or in a position, are sampled
_CHOICES = 3  # in a sampled hand, each card beside the melds is the best of so many
_TIDY = 6  # players shed deadwood: so many points more make a hand e times less likely
_DECLINED = 0.25  # how much less likely a hand is if its holder could have knocked on the last turn


def _sample_hands(hand: HandView, count: int) -> list[list[Card]]:
    """Samples the opponent's hidden cards as they are late in a hand: melds and low cards."""
    random, open_to_them = Random(hand.cards), hand.unseen | hand.theirs
    runs = [Cards(7 << card) for card in ALL_CARDS if card % 13 < 11]
    sets = [Cards(ACES << card % 13) ^ 1 << card for card in ALL_CARDS]
    melds = [meld for meld in (*runs, *sets) if not meld & ~open_to_them]
    picks = []
    for number in range(count):
        theirs, wanted, used = hand.theirs, 2 + number % 2, Cards(0)
        for meld in random.sample(melds, len(melds)):
            if wanted and not meld & used and (theirs | meld).bit_count() <= 10:
                theirs, wanted, used = theirs | meld, wanted - 1, used | meld
        while theirs.bit_count() < 10:
            cards = random.choices(each(hand.unseen & ~theirs), k=_CHOICES)
            theirs = min((theirs | 1 << card for card in cards), key=least_deadwood)
        picks.append(each(theirs & hand.unseen))
    return picks


def their_hands(hand: HandView, held: Sequence[int]) -> dict[Cards, float]:
    """The opponent's possible hands with their chances, given the belief that each is `held`."""
    unseen, hidden, table = each(hand.unseen), 10 - hand.theirs.bit_count(), hand.table
    if comb(len(unseen), hidden) <= _MOST_HANDS:
        picks = [list(pick) for pick in combinations(unseen, hidden)]
    else:
        picks = _sample_hands(hand, _MOST_HANDS)
    odds = {card: (held[card] + 1) / (CERTAIN - held[card] + 1) for card in unseen}
    found = {}
    for pick in picks:
        cards = hand.theirs | mask_of(pick)
        deadwood = least_deadwood(cards)
        found[cards] = prod(odds[card] for card in pick) * exp(-deadwood / _TIDY)
        if not deadwood:
            found[cards] *= 1e-3  # they would have gone gin
        elif deadwood <= table.limit and (table.last_offer or table.must_knock):
            found[cards] *= _DECLINED
    total = sum(found.values())
    return {cards: weight / total for cards, weight in found.items()}


def result_of(hand: HandView, move: Move, theirs: Cards) -> Result:
    """How the hand ends after this move, if the opponent holds `theirs`."""
    table, rules = hand.table, hand.table.rules
    mine = table.held_after(move, hand.cards)
    if move.kind != "discard":
        melds = best_melds(mine) if move.melds is None else move.melds
        return settle(rules, table.multiplier, hand.seat, mine, melds, theirs)
    kept = min((theirs ^ 1 << card | 1 << move.card for card in each(theirs)), key=least_deadwood)
    if least_deadwood(kept) > table.limit:
        return CANCELLED
    return settle(rules, table.multiplier, 1 - hand.seat, kept, best_melds(kept), mine)


def rate(
    view: View, held: Sequence[int], loose: Sequence[int], unit: float, for_match: bool = True
) -> Thinking[dict[Move, Worth]]:
    """Rates every legal move, given the beliefs `held` and `loose` about each card.

    `unit` is the points on the score sheet for one of the network's.
    """
    hand, rules, seat, standing = view.hand, view.rules, view.seat, view.standing
    if hand.table.last_offer:
        knocks = yield from rate(view._replace(hand=hand.after(TAKE)), held, loose, unit, for_match)
        return {TAKE: knocks[best_of(knocks)], PASS: Worth(0, 0)}
    slope = (yield from typical_point(rules, standing, seat, unit)) if for_match else 0
    hands, now, rated = their_hands(hand, held), worth_of(rules, standing, seat), {}
    for move in hand.legal_moves():
        if move.kind == "knock":
            kept = hand.cards ^ 1 << move.card
            move = move._replace(melds=choose_melds(kept, hand.table.limit, loose))
        results = defaultdict[Result, float](float)
        for theirs, chance in hands.items():
            yield
            results[Result(*result_of(hand, move, theirs)[:3])] += chance
        points = match = 0.0
        for result, chance in results.items():
            yield
            points += chance * result.points_for(seat) / unit
            if slope:
                then = worth_of(rules, standing.after(rules, result), seat)
                match += chance * (then - now) / slope
        rated[move] = Worth(round(points * POINT), round((match if slope else points) * POINT))
    return below_gin(hand, rated)


def best_of(rated: dict[Move, Worth]) -> Move:
    return max(rated, key=lambda move: (rated[move].match, rated[move].points))
