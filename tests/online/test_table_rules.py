"""Eleven cards and the fiftieth card, where neither side can see the other's hand."""

import json
from itertools import count

import pytest

from gin.engine.cards import UNKNOWN
from gin.engine.hand import UPCARD
from gin.engine.moves import PASS, TAKE
from gin.engine.rules import Rules
from gin.online.shuffle import Shuffle, key
from tests.online.test_play import assert_agreed
from tests.online.world import SMALL, World


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    seeds = (Shuffle(f"{number:064x}") for number in count())
    monkeypatch.setattr("gin.online.game._fresh", seeds.__next__)


def reveals(side):
    steps = (step for text in side.heard for step in json.loads(text).get("steps", []))
    return [step for step in steps if step["do"] == "reveal"]


def to_the_last_discard(limit):
    """Both keep their cards and throw what they draw. Gives the last to throw, then the other."""
    world = World()
    sides = world.friends(Rules(knock_limit=limit, fiftieth_card=True, upcard_offer=False))
    while True:
        world.until(lambda: any(side.to_move for side in sides))
        mover, other = sides if sides[0].to_move else sides[::-1]
        hand = mover.room.match.hand
        legal = hand.legal_moves()
        if hand.table.phase == "draw":
            mover.room.play(legal[-1])
        elif limit:  # tidy hands, so that there is a knock
            mover.room.play(mover.best_move()._replace(kind="discard", melds=None))
        else:
            mover.room.play(legal[0]._replace(card=hand.deck[51 - hand.table.stock]))
        if hand.table.spent:
            return world, mover, other


def first_hands(world, *sides):
    world.until(lambda: all(side.room.game.match.hands[0].finished for side in sides))
    one, other = (side.room.game.match.hands[0] for side in sides)
    assert one == other and UNKNOWN not in one.deck
    assert not any(side.notices or side.room.foul for side in sides)
    return one


def test_only_the_non_dealer_can_read_the_eleventh_card():
    world = World()
    sides = world.friends(Rules(eleven_cards=True, gin_boxes=1, undercut_boxes=1, target=20))
    for seat, side in enumerate(sides):
        opens = seat != side.room.match.hand.table.dealer
        their_key = key(SMALL, sides[1 - seat].room.game.shuffle.seed, UPCARD)
        assert (f"{their_key:064x}" in " ".join(side.heard)) == opens
        assert side.room.match.hand.deck.count(UNKNOWN) == 42 - opens
        side.reload()
    world.finish(*sides)
    assert_agreed(*sides)


def test_with_no_upcard_either_seat_may_deal_first():
    hosts = [World().friends(Rules(eleven_cards=True))[0] for _ in range(4)]
    assert {host.room.match.hand.table.dealer for host in hosts} == {0, 1}


@pytest.mark.parametrize("answer", [TAKE, PASS])
def test_the_thrower_keeps_its_seed_until_the_last_offer_is_answered(answer):
    world, thrower, other = to_the_last_discard(30)
    world.wait(3)
    for side in (thrower, other):
        side.reload()
    world.until(lambda: other.to_move)
    assert other.room.match.hand.table.last_offer
    assert reveals(other) == reveals(thrower) == []
    other.room.play(answer)
    if answer == TAKE:
        other.act()
    assert bool(first_hands(world, thrower, other).result.shown) == (answer == TAKE)


def test_with_no_knock_the_hand_is_cancelled_with_no_pass_in_either_record():
    world, thrower, other = to_the_last_discard(0)
    hand = first_hands(world, thrower, other)
    assert (hand.result.outcome, hand.moves[-1].kind) == ("cancelled", "discard")
