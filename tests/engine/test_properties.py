"""What must hold in every position. The examples are seeded, so a run is repeatable."""

import json
import random
from functools import cache
from itertools import combinations

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gin.engine.cards import DECK, each, mask_of
from gin.engine.errors import IllegalMove
from gin.engine.hand import Hand
from gin.engine.melds import arrangements, best_melds, least_deadwood
from gin.engine.moves import BIG_GIN, DRAW, PASS, TAKE, Move
from gin.engine.record import Record, read_record, write_record
from gin.engine.rules import KEYS, PRESETS
from gin.engine.showdown import defend
from gin.engine.view import HandView, View
from gin.engine.view_json import view_from_json, view_to_json
from tests.engine.deals import casual_match, rules


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


HOUSE_RULES = st.fixed_dictionaries(
    {"preset": st.sampled_from(list(PRESETS))},
    optional={
        "knock_limit": st.integers(0, 30),
        "undercut_bonus": st.integers(0, 30),
        "big_gin_bonus": st.none() | st.integers(0, 50),
        "next_dealer": st.sampled_from(list(KEYS["next_dealer"].choices)),
        "target": st.integers(1, 100),
        "upcard_offer": st.booleans(),
        "hollywood": st.booleans(),
        "shutout_doubles": st.booleans(),
    },
).map(lambda house: rules(**house))
SEEDS = st.integers(0, 10**6)
MATCHES = st.builds(casual_match, HOUSE_RULES, SEEDS, st.integers(1, 400))


def crowded(seed):
    """Shuffled cards from a few neighbouring ranks, where melds overlap the most."""
    chance = random.Random(seed)
    width = chance.choice([5, 6, 7, 9, 13])
    low = chance.randrange(14 - width)
    return chance.sample([card for card in range(52) if low <= card % 13 < low + width], 20)


def is_meld(group):
    ranks, suits = sorted(card % 13 for card in group), {card // 13 for card in group}
    in_a_row = len(suits) == 1 and ranks[-1] - ranks[0] == len(group) - 1
    return len(group) >= 3 and (in_a_row or ranks[0] == ranks[-1])


def points(group):
    return sum(min(card % 13 + 1, 10) for card in group)


def subsets(group):
    return (set(part) for size in range(len(group) + 1) for part in combinations(group, size))


def of_its_suit_or_rank(card, held):
    return [c for c in held if c != card and (c // 13 == card // 13 or c % 13 == card % 13)]


@cache
def brute_deadwood(held):
    if not held:
        return 0
    first = min(held)
    near = of_its_suit_or_rank(first, held)
    melds = [part | {first} for part in subsets(near) if is_meld(part | {first})]
    loose = points([first]) + brute_deadwood(held - {first})
    return min([loose, *(brute_deadwood(held - meld) for meld in melds)])


def brute_defence(held, melds):
    if not melds:
        return brute_deadwood(held)
    meld = frozenset(each(melds[0]))
    near = of_its_suit_or_rank(min(meld), held)
    fits = (part for part in subsets(near) if is_meld(part | meld))
    return min(brute_defence(held - part, melds[1:]) for part in fits)


@seeded(400)
@given(SEEDS, st.sampled_from([10, 11]))
def test_the_solver_equals_brute_force(seed, size):
    held = frozenset(crowded(seed)[:size])
    melds = [each(meld) for meld in best_melds(mask_of(held))]
    used = [card for meld in melds for card in meld]
    assert all(map(is_meld, melds)) and len(set(used)) == len(used) and set(used) <= held
    assert least_deadwood(mask_of(held)) == points(held) - points(used) == brute_deadwood(held)


@seeded(150)
@given(SEEDS)
def test_the_defence_equals_brute_force(seed):
    dealt = crowded(seed)
    held = frozenset(dealt[10:])
    for melds in arrangements(mask_of(dealt[:10]))[:2]:
        shown, layoffs = defend(mask_of(held), melds)
        assert shown.deadwood == brute_defence(held, melds)
        assert sum(shown.melds) + shown.loose + mask_of(c for c, _ in layoffs) == mask_of(held)
        growing = [each(meld) for meld in melds]
        for card, onto in layoffs:
            growing[onto].append(card)
            assert is_meld(growing[onto])


@seeded(40)
@given(MATCHES)
def test_cards_are_conserved(match):
    for position in (position for hand in match.hands for position in hand.positions()):
        table, (first, second) = position.table, position.held
        stock = position.deck[52 - table.stock :]
        assert sorted([*each(first), *each(second), *table.pile, *stock]) == each(DECK)
        assert position.held[1 - table.turn].bit_count() == 10


@seeded(15)
@given(MATCHES)
def test_the_moves_listed_are_exactly_those_accepted(match):
    every = [Move(kind, card) for kind in ("discard", "knock") for card in range(52)]
    for position in match.hand.positions():
        accepted = set()
        for move in (PASS, TAKE, DRAW, BIG_GIN, *every):
            try:
                position.play(move)
            except IllegalMove:
                continue
            accepted.add(move)
        assert accepted == set(position.legal_moves())
        assert accepted == set(HandView.of(position, position.table.turn).legal_moves())


@seeded(60)
@given(MATCHES, st.sampled_from([0, 1]), SEEDS)
def test_a_view_is_unchanged_when_hidden_cards_are_swapped(match, seat, seed):
    if match.hand.finished:
        match = match.rewound(len(match.hands) - 1, len(match.hand.moves) - 1)
    hand, table = match.hand, match.hand.table
    theirs = hand.held[1 - seat] & ~table.known[1 - seat]
    hidden = each(theirs) + list(hand.deck[52 - table.stock :])
    swap = dict(zip(hidden, random.Random(seed).sample(hidden, len(hidden)), strict=True))
    other = Hand.deal(match.rules, table.dealer, tuple(swap.get(card, card) for card in hand.deck))
    for move in hand.moves:
        other = other.play(move)
    assert other.deck != hand.deck
    assert view_to_json(match.with_hand(other), seat) == view_to_json(match, seat)
    assert View.of(match.with_hand(other), seat) == View.of(match, seat)


@seeded(40)
@given(MATCHES)
def test_records_and_views_round_trip(match):
    record = Record(match, {"note": "é♠"})
    assert read_record(write_record(record)) == record
    for seat in (0, 1):
        read = view_from_json(json.loads(json.dumps(view_to_json(match, seat))))
        direct = View.of(match, seat)
        assert (read.hand, read.earlier, read.games) == (direct.hand, direct.earlier, direct.games)
