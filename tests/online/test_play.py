"""Honest players, on good networks and bad ones."""

import json
from collections import Counter
from pathlib import Path

import pytest

from gin.engine.cards import UNKNOWN
from gin.engine.errors import IllegalMove
from gin.engine.match import Ended
from gin.engine.moves import DRAW, PASS
from gin.engine.record import read_record, write_record
from gin.engine.rules import PRESETS, Rules
from gin.online.shuffle import order
from tests.online.ristretto import Ristretto
from tests.online.world import Squares, World

FIXTURES = Path(__file__).parent.parent / "fixtures"


def assert_agreed(one, other):
    match = one.room.match
    assert match == other.room.match and match.over and match.ended is None
    assert all(sorted(hand.deck) == list(range(52)) for hand in match.hands)
    for side in (one, other):
        record = side.history[side.room.record.meta["id"]]
        assert read_record(write_record(record)).match == match
        assert record.meta["seat"] == side.room.seat


@pytest.mark.parametrize("preset", PRESETS)
def test_friends_play_the_hosts_rules_to_an_ordinary_record(preset):
    world, rules = World(), PRESETS[preset]._replace(target=60)
    host, guest = world.friends(rules)
    world.finish(host, guest)
    assert_agreed(host, guest)
    assert guest.room.match.rules == rules
    assert host.notices == guest.notices == []


def test_a_hand_in_the_real_group():
    world = World(group=Ristretto())
    host, guest = world.friends(Rules(target=1, knock_limit=30))
    world.finish(host, guest)
    assert_agreed(host, guest)


@pytest.mark.parametrize("seed", range(4))
def test_a_match_survives_drops_repeats_delays_and_reloads(seed):
    world = World(seed, drop=0.25, repeat=0.25, delay=3)
    sides = world.invite(Rules(target=40))
    reloads = 0

    def over():
        nonlocal reloads
        side, luck = world.random.choice(sides), world.random.random()
        if luck < 0.005:
            side.disconnect()
        elif luck < 0.015:
            # Part of the way through whatever it was working out.
            list(zip(range(world.random.randrange(120)), side.client.turn(), strict=False))
            side.reload()
            reloads += 1
        return all(side.room and side.room.over for side in sides)

    world.until(over, play=True)
    assert_agreed(*sides)
    assert reloads > 3


def test_a_reload_after_every_step_resumes_the_same_hand():
    world = World()
    sides = world.friends(Rules(target=1))
    while not all(side.room.over for side in sides):
        for side in sides:
            side.act()
            side.turn()
            before = side.room.match, side.room.game.pending, side.room.game.shuffle
            side.reload()
            assert (side.room.match, side.room.game.pending, side.room.game.shuffle) == before
        world.wait(4)
    assert_agreed(*sides)


def test_a_cancelled_hand_is_audited_and_dealt_again():
    world = World()
    sides = world.friends()
    while len(sides[0].room.game.match.hands) < 2:
        for side in sides:
            if side.to_move and not side.room.match.hand.finished:
                legal = side.room.game.match.hand.legal_moves()
                side.room.play(next(m for m in legal if m.kind in ("pass", "draw", "discard")))
        world.step()
    first, second = sides[0].room.game.match.hands
    assert first.result.outcome == "cancelled" and UNKNOWN not in first.deck
    assert second.table.dealer == first.table.dealer


def test_the_next_hand_is_dealt_while_the_showdown_is_read():
    world = World()
    knocker, defender = world.about_to("knock", *world.friends(Rules(target=500)))
    knocker.act()
    world.wait(5)
    assert len(defender.room.game.match.hands) == 2 and len(defender.room.match.hands) == 1
    defender.reload()
    assert defender.room.match.hand.finished
    defender.room.next_hand()
    defender.room.next_hand()  # a double click
    assert defender.room.flags.shown == len(defender.room.match.hands) == 2


def test_no_move_out_of_turn_or_while_a_draw_is_on_its_way():
    world = World()
    mover, waiter = world.about_to("draw", *world.friends())
    with pytest.raises(IllegalMove):
        waiter.room.play(PASS)
    mover.room.play(DRAW)
    with pytest.raises(IllegalMove):
        mover.room.play(DRAW)


def test_a_resigned_hand_keeps_its_unknown_cards():
    world = World()
    quitter, other = world.about_to("discard", *world.friends())
    quitter.room.resign()
    world.wait(2)
    for side in (quitter, other):
        (record,) = side.history.values()
        text = write_record(record)
        assert "??" in text
        assert read_record(text).match.ended == Ended("resigned", other.room.seat)


def test_a_resignation_reaches_a_friend_who_was_away():
    world = World()
    host, guest = world.friends()
    guest.shut()
    host.client.leave()
    host.reload()
    world.wait(600)
    guest.reload()
    world.wait(20)
    assert guest.room.match.winner == 1 and guest.room.flags.they_left
    assert host.client.parked == [] and host.values.keys().isdisjoint({"online", "online-parked"})


def test_a_page_that_has_left_stays_until_its_last_acknowledgement_has_arrived():
    world = World()
    host, guest = world.friends()
    world.wait(2)
    guest.mute = True
    host.client.leave()
    world.until(lambda: guest.room.over)
    guest.client.leave()
    world.wait(20)
    assert host.client.parked[0].unsettled and not guest.client.parked[0].unsettled
    guest.mute = False
    world.wait(30)
    assert not (host.client.parked or guest.client.parked)


def test_a_rematch_needs_both_and_is_a_new_match():
    world = World(drop=0.2, delay=2)
    host, guest = world.friends(Rules(target=1))
    world.finish(host, guest)
    host.client.offer_rematch()
    world.until(lambda: guest.room.flags.their_rematch)
    assert host.room.over
    guest.client.offer_rematch()
    world.until(lambda: host.room.round == guest.room.round == 1)
    world.finish(host, guest)
    assert_agreed(host, guest)
    assert len(host.history) == len(guest.history) == 2


def test_remarks_arrive_and_cannot_be_poured_on():
    world = World()
    host, guest = world.friends()
    host.room.say(1)
    for _ in range(20):
        host.inject(do="say", phrase=3)
    world.wait(1)
    assert guest.room.remarks == ["good-luck"]


def test_each_side_sees_whether_the_other_is_connected():
    world = World()
    host, guest = world.friends()
    world.wait(60)
    assert host.client.link.connected and guest.client.link.connected
    guest.mute = True
    world.wait(10)
    assert not host.client.link.connected
    guest.mute = False
    world.wait(20)
    assert host.client.link.connected and guest.client.link.connected


def test_one_sides_shuffle_puts_every_card_everywhere_evenly():
    counts = Counter(pair for seed in range(2600) for pair in enumerate(order(str(seed))))
    chi_squared = sum((counts[at, card] - 50) ** 2 / 50 for at in range(52) for card in range(52))
    assert 2350 < chi_squared < 2950  # 2,652 expected, with a deviation of about 73


def test_either_seat_may_deal_first():
    dealers = {World().friends()[0].room.match.hand.table.dealer for _ in range(12)}
    assert dealers == {0, 1}


@pytest.mark.parametrize("version", [1, 2])
def test_a_stored_match_of_each_version_opens_and_plays_on(version):
    world = World(group=Squares())
    sides = world.side(), world.side()
    for seat, side in enumerate(sides):
        side.values["online"] = (FIXTURES / f"online-{version}-seat-{seat}.json").read_text()
        side.reload()
    assert sides[0].room.game.pending == DRAW and sides[0].client.invite.offer.timer == 300
    world.finish(*sides)
    assert_agreed(*sides)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:500],
        lambda text: text.replace('"version": 1', '"version": 3', 1),
        lambda text: text.replace('"seed": "', '"seed": "x'),
        lambda text: text.replace('"passes"', '"passes": [], "old"'),
        lambda text: text.replace('"flags"', '"flags": 7, "old"'),
    ],
)
def test_a_save_that_cannot_be_read_is_set_aside(damage):
    side = World().side()
    text = side.values["online"] = damage((FIXTURES / "online-1-seat-0.json").read_text())
    side.reload()
    assert side.set_aside == ["online"] and side.room is None
    assert any(text in each or json.dumps(text)[1:-1] in each for each in side.values.values())
