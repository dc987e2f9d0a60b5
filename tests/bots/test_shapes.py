import random
from itertools import combinations

from gin.bots import shapes
from gin.engine.cards import DECK, each, mask_of
from gin.engine.melds import is_meld, least_deadwood, meldable
from tests.engine.deals import cards


def crowded_hands(size):
    """From a few neighbouring ranks, so that sets and runs compete for cards."""
    chance = random.Random(size)
    for _ in range(1500):
        low, width = chance.randrange(13), chance.choice([3, 4, 5, 7, 13])
        yield mask_of(chance.sample([c for c in range(52) if (c - low) % 13 < width], size))


def test_deadwood_is_the_engines():
    for hand in crowded_hands(10):
        assert shapes.deadwood(hand) == least_deadwood(hand)


def test_the_spare_card_is_the_best_discard():
    for hand in crowded_hands(11):
        best = min(least_deadwood(hand ^ 1 << card) for card in each(hand))
        assert shapes.points(shapes.loose_cards(hand, True)) == best


def test_completers_are_the_cards_that_would_meld():
    for hand in crowded_hands(10):
        melding = [c for c in each(DECK ^ hand) if meldable(hand | 1 << c) >> c & 1]
        assert each(shapes.completers(hand)) == melding


def test_runs_do_not_turn_the_corner():
    assert shapes.near(*each(cards("KC"))) == cards("JC QC KD KH KS")
    assert shapes.completers(cards("KC AD")) == 0


def test_ways_counts_three_card_melds():
    for card in range(52):
        pairs = combinations(each(DECK ^ 1 << card), 2)
        assert shapes.ways(card, DECK) == sum(is_meld(mask_of([card, *pair])) for pair in pairs)
