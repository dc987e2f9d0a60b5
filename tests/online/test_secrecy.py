"""Nothing that one side receives or stores reveals a card that it is not entitled to."""

import json
import re
from functools import cache

from gin.engine.cards import NAMES, UNKNOWN
from gin.engine.rules import Rules
from gin.online.shuffle import Shuffle, as_recorded, faces, key, order
from tests.online.world import SMALL, World


def true_deck(sides):
    first, second = (order(side.room.game.shuffle.seed) for side in sides)
    return tuple(first[position] for position in second)


@cache
def inverse(number):
    return pow(number, -1, SMALL.order)


def readable(side):
    """The positions that a side can unmask, trying every number that it has ever seen."""
    shuffle = side.room.game.shuffle
    numbers = set(re.findall(r"[0-9a-f]{64}", " ".join(side.heard + side.written)))
    found, as_keys = set(), {int(number, 16) % SMALL.order for number in numbers} - {0}
    for position, masked in enumerate(shuffle.passes[-1]):
        mine = pow(key(SMALL, shuffle.seed, position), -1, SMALL.order)
        theirs_only = int(SMALL.multiply(masked, mine), 16)
        # The keys that would turn it into a card.
        unmasking = {theirs_only * inverse(int(face, 16)) % SMALL.order for face in faces(SMALL)}
        as_seeds = {key(SMALL, number, position) for number in numbers}
        if unmasking & {1, *as_keys, *as_seeds}:
            found.add(position)
    return found, numbers


def test_a_side_can_read_its_own_cards_and_no_others_until_the_hand_ends():
    world = World()
    sides = world.friends(Rules(target=500))
    knocker, defender = world.about_to("knock", *sides)
    deck, hand = true_deck(sides), knocker.room.match.hand
    whole = hand._replace(deck=as_recorded(deck, hand.table.dealer)).positions()
    public = {card for position in whole for card in position.table.pile}

    for seat, side in enumerate(sides):
        drawn = {
            52 - before.table.stock
            for before, move in zip(whole, hand.moves, strict=False)
            if move.kind == "draw" and before.table.turn == seat
        }
        entitled = {*range(10 * seat, 10 * seat + 10), 20, *drawn}
        positions, numbers = readable(side)
        assert drawn and positions == entitled
        assert numbers.isdisjoint(faces(SMALL))
        assert 52 - side.room.match.hand.deck.count(UNKNOWN) == len(entitled)
        named = set(re.findall(r"\b[A2-9TJQK][CDHS]\b", " ".join(side.heard + side.written)))
        assert named == {NAMES[card] for card in public | {deck[at] for at in entitled}}

    # The same search does find a leak when there is one.
    defender.heard.append(knocker.room.game.shuffle.seed)
    assert len(readable(defender)[0]) == 52


def test_a_discard_does_not_say_whether_it_was_the_card_just_drawn():
    world = World()
    mover, other = world.about_to("discard", *world.friends())
    other.heard.clear()
    mover.act()
    world.wait(1)
    (step,) = {json.dumps(step) for text in other.heard for step in json.loads(text)["steps"]}
    assert json.loads(step).keys() == {"do", "round", "number", "move"}


def test_every_hand_has_a_seed_of_its_own():
    world = World()
    host, guest = world.friends(Rules(target=100))
    world.finish(host, guest)
    steps = [step for text in guest.heard for step in json.loads(text).get("steps", [])]
    seeds = {step["seed"] for step in steps if step["do"] == "reveal"}
    assert len(seeds) == len(host.room.match.hands) > 1


def test_either_seed_alone_changes_the_whole_deal():
    def deal(seeds):
        shuffle = Shuffle(seeds[0])
        for number in range(4):
            shuffle = shuffle.with_pass(run(shuffle.make_pass(SMALL, number, seeds[number % 2])))
        return run(shuffle.audit(SMALL, 0, seeds[1]))

    def run(work):
        try:
            while True:
                next(work)
        except StopIteration as stop:
            return stop.value

    for seeds in ("ac", "cb"):
        assert sum(a == b for a, b in zip(deal("ab"), deal(seeds), strict=True)) < 6
