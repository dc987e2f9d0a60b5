import random
import subprocess
import sys

import pytest

from gin import bots
from gin.bots import patient, simple
from gin.bots.reading import play_by_rule
from gin.engine.cards import each
from gin.engine.hand import UPCARD, Hand
from gin.engine.moves import BIG_GIN, TAKE
from gin.engine.rules import PRESETS
from gin.engine.view_json import view_from_json, view_to_json
from tests.bots.positions import positions, to_move
from tests.engine.deals import match, rules

RULE_SETS = [
    *PRESETS.values(),
    rules(knock_limit=30, gin_bonus=0, undercut_bonus=1000, target=1),
    rules("modern", gin_bonus=1000, big_gin_bonus=0, target=10000),
    rules("oklahoma", hollywood=True, upcard_offer=False),
]


@pytest.mark.parametrize("level", bots.LEVELS)
def test_every_level_plays_every_rule_set_legally_and_states_its_melds(level):
    for number, under in enumerate(RULE_SETS):
        for now in positions((level, "beginner"), under, f"legal {number}", hands=2):
            assert len(now.hand.moves) < 120, "the bots are swapping cards in circles"
            last = now
        final = bots.choose((level, "beginner")[last.hand.table.turn], to_move(last))
        assert final.kind != "knock" or final.melds is not None


def with_hidden_cards_shuffled(now, chance):
    """The same play so far, with the opponent's unseen cards and the stock dealt afresh."""
    hand, hidden = now.hand, each(to_move(now).hand.unseen)
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    other = Hand.deal(now.rules, hand.table.dealer, tuple(swap.get(c, c) for c in hand.deck))
    for move in hand.moves:
        other = other.play(move)
    assert other.deck[UPCARD] == hand.deck[UPCARD] and other.deck != hand.deck
    return now._replace(hands=(*now.hands[:-1], other))


@pytest.mark.parametrize("level", bots.LEVELS)
def test_swapping_hidden_cards_never_changes_a_move(level):
    chance = random.Random(1)
    for now in positions(("intermediate", "beginner"), rules(), "hidden", hands=2):
        swapped = with_hidden_cards_shuffled(now, chance)
        # Through JSON, so that this also shows that the line protocol loses nothing.
        other_view = view_from_json(view_to_json(swapped, now.hand.table.turn))
        assert bots.choose(level, other_view) == bots.choose(level, to_move(now))


ALL_MELD = {"first": "4H 5H 6H 7H 9C 9D 9S JS QS KS", "upcard": "8H"}


@pytest.mark.parametrize("level", bots.LEVELS)
def test_big_gin_is_taken_where_it_pays(level):
    view = to_move(match("take", under=rules("modern"), **ALL_MELD))
    assert bots.choose(level, view) == BIG_GIN
    view = to_move(match("take", under=rules("modern", big_gin_bonus=5), **ALL_MELD))
    assert bots.choose(level, view).kind == "knock"


@pytest.mark.parametrize("level", bots.LEVELS[1:])
def test_the_card_that_makes_gin_is_taken(level):
    now = match(first="4H 5H 6H 9C 9D 9S JS QS KS 3S", upcard="7H")
    assert bots.choose(level, to_move(now)) == TAKE
    move = bots.choose(level, to_move(now.play(TAKE)))
    assert now.play(TAKE).play(move).hand.result.outcome == "gin"


def test_simple_takes_only_what_melds_and_knocks_at_once():
    assert str(play_by_rule(simple, to_move(match(upcard="AC")))) == "pass"
    assert str(play_by_rule(simple, to_move(match(upcard="7H")))) == "take"
    now = match("take", first="4H 5H 6H 9C 9D 9S JS QS KH 8S", upcard="KS")
    assert str(play_by_rule(simple, to_move(now))).startswith("knock KH")


def test_patient_knocks_only_in_its_first_three_turns():
    dealt = {"first": "4H 5H 6H 9C 9D 9S JS QS KS 2D", "stock": "KH KC QH QD JH JC TH"}
    moves = ["pass", "pass"]
    for number, card in enumerate(dealt["stock"].split()):
        moves.append("draw")
        if number % 2 == 0:
            move = play_by_rule(patient, to_move(match(*moves, **dealt)))
            assert move.kind == ("knock" if number < 6 else "discard")
        moves.append(f"discard {card}")


def test_the_easy_levels_do_not_load_the_learned_ones():
    code = "import sys, gin.bots; sys.exit('gin.bots.master' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
