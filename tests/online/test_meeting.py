"""Invites, the lobby, claims and coins."""

import re

import pytest

from gin.engine.errors import GinError, IllegalMove
from gin.engine.match import Ended
from gin.engine.rules import Rules
from gin.online.messages import Notice, decode, encode
from gin.online.terms import Offer
from gin.profile.coins import with_back
from tests.online.world import World


def test_an_invite_waits_for_a_host_who_has_switched_apps():
    world = World()
    host, guest = world.invite(Rules(target=77))
    host.shut()
    world.wait(3600)
    guest.reload()
    host.reload()
    world.dealt(host, guest)
    assert guest.room.match.rules.target == 77


def test_a_third_visitor_is_told_and_disturbs_nobody():
    world = World()
    host, guest = world.friends(Rules(target=1))
    host.reload()
    third = world.side()
    third.client.join(host.client.invite.code)
    world.wait(10)
    assert third.client.meeting.refusal == "used" and third.room is None
    world.finish(host, guest)
    assert host.notices == guest.notices == []


def test_a_guest_whose_welcome_was_lost_is_not_a_third_visitor():
    world = World()
    host, guest = world.invite()
    host.mute = True
    world.until(lambda: host.room)
    guest.reload()
    host.mute = False
    world.dealt(host, guest)


def test_both_sides_hear_of_a_different_version():
    world = World()
    host, guest = world.invite()
    guest.turn()
    (connection,) = guest.client.meeting.connections.current
    connection.channel.other.queue = [(0, '{"gin": 3, "type": "anything"}')]
    host.turn()
    assert host.was_told("mine-older") and host.room is None
    assert [text for _, text in connection.channel.queue] == [encode("version")]
    connection.channel.queue = [(0, '{"gin": 3, "type": "version"}')]
    guest.turn()
    assert guest.client.meeting.refusal == "mine-older" and guest.notices == []


def test_an_unreachable_broker_is_reported_and_tried_again():
    world = World()
    world.broker_up = False
    host, guest = world.invite()
    world.wait(5)
    assert (
        host.client.meeting.connections.unreachable and guest.client.meeting.connections.unreachable
    )
    world.broker_up = True
    world.dealt(host, guest)
    assert not host.client.meeting.connections.unreachable


def test_a_host_cannot_put_an_entry_on_an_invite():
    world = World()
    host, guest = world.side(), world.side()
    host.client.host(Offer(Rules(), entry=200))
    guest.client.join(host.client.invite.code)
    world.wait(10)
    assert guest.room is None and guest.coins == 1000 and guest.was_told("another kind of match")


@pytest.mark.parametrize("seed", range(5))
def test_a_crowd_is_paired_off_table_by_table(seed):
    world = World(seed, delay=2)
    sides = [world.side() for _ in range(12)]
    for side, entry in zip(sides, [0] * 7 + [50] * 4 + [200], strict=True):
        side.client.sit(entry)
        world.wait(world.random.randrange(2))
    world.wait(90)
    rooms = {}
    for side in sides:
        if side.room:
            rooms.setdefault(side.room.terms.secret, []).append(side.room)
    assert sorted(pair[0].terms.offer.entry for pair in rooms.values()) == [0, 0, 0, 50, 50]
    assert all({room.seat for room in pair if room.started} == {0, 1} for pair in rooms.values())
    assert sides[-1].room is None and sides[-1].coins == 1000


@pytest.mark.parametrize("transports", [("direct",), ("relay",)])
def test_nobody_but_the_opponent_learns_a_name(transports, monkeypatch):
    world, read = World(delay=2, transports=transports), {}
    sides = [world.side() for _ in range(7)]
    monkeypatch.setattr(
        "gin.online.network.decode", lambda text: read[reader].append(text) or decode(text)
    )
    for number, side in enumerate(sides):
        wallet, read[side] = side.client.wallet, []
        wallet.save(wallet.account._replace(name=f"Name{number}"))
        side.client.sit(0)
    for _ in range(120):
        world.now += 0.5
        for reader in sides:
            reader.turn()
    assert sum(bool(side.room) for side in sides) == 6
    for side in sides:
        opponent = {side.room.terms.opponent.name} if side.room else set()
        assert set(re.findall(r"Name\d", " ".join(read[side]))) == opponent


def test_where_there_is_a_relay_strangers_never_connect_directly():
    world = World(transports=("direct", "relay"))
    one, other = sides = world.strangers(50)
    one.reload()
    world.relay.stop()
    world.wait(70)
    other.client.leave()
    other.reload()
    other.client.sit(0)
    world.wait(70)
    assert [side.endpoints for side in sides] == [[], []] and world.addresses == {}


def test_a_reload_keeps_a_seat_and_a_long_absence_says_that_it_is_gone():
    world = World()
    waiter, other = world.side(), world.side()
    other.client.sit(200)
    other.shut()
    waiter.client.sit(50)
    world.wait(300)
    for side in (waiter, other):
        side.reload()
    world.wait(1)
    assert other.was_told("seat-lost") and not other.client.meeting
    other.client.sit(50)
    world.dealt(waiter, other)


def test_someone_asleep_at_a_table_blocks_nobody():
    world = World()
    sleeper = world.side()
    sleeper.client.sit(50)
    world.sides.remove(sleeper)
    world.strangers(50)


def test_the_winner_takes_both_entries_exactly_once():
    world = World()
    sides = world.strangers(200)
    assert [side.coins for side in sides] == [800, 800]
    world.finish(*sides)
    for _ in range(3):
        for side in sides:
            side.reload()
        world.wait(3)
    winner = sides[0].room.match.winner
    assert [side.coins for side in sides] == [1200 if s.room.seat == winner else 800 for s in sides]


def test_coins_catch_up_if_the_page_died_between_two_writes():
    world = World()
    winner, loser = world.strangers(50)
    before = winner.values["account"]
    loser.room.resign()
    world.wait(2)
    winner.values["account"] = before
    winner.reload()
    world.wait(1)
    assert (winner.coins, loser.coins) == (1050, 950)


@pytest.mark.parametrize("how", ["waits", "cancels", "loses the save"])
def test_the_entry_comes_back_if_the_match_never_starts(how):
    world = World()
    one, other = world.side(), world.side()
    one.client.sit(50)
    other.client.sit(50)
    world.until(lambda: one.room)
    other.shut()
    assert one.coins == 950
    if how == "waits":
        world.wait(50)
        assert Notice("left-early", refunded=True) in one.notices
        assert one.client.meeting.offer.entry == 50
    elif how == "cancels":
        one.client.leave()
    else:
        del one.values["online"]
        one.reload()
    assert one.coins == 1000 and not one.history


def test_a_table_or_a_rematch_needs_the_entry():
    world = World()
    poor, rich = world.strangers(200)
    poor.client.wallet.update_ledger(lambda ledger: with_back(ledger, "midnight"))
    poor.room.resign()
    world.wait(2)
    for attempt in (poor.client.offer_rematch, lambda: poor.client.sit(50)):
        with pytest.raises(GinError, match="you have 0"):
            attempt()
    rich.client.offer_rematch()
    assert rich.coins == 1000
    poor.client.leave()
    world.wait(2)
    assert rich.coins == 1200


def test_spending_the_entry_while_waiting_gives_up_the_seat():
    world = World()
    shopper, other = world.side(), world.side()
    shopper.client.sit(200)
    shopper.client.wallet.update_ledger(
        lambda ledger: with_back(with_back(ledger, "midnight"), "meadow")
    )
    other.client.sit(200)
    world.wait(10)
    assert shopper.was_told("no-entry") and other.room is None


def test_a_game_between_friends_waits_as_long_as_it_takes():
    world = World()
    host, guest = world.friends(Rules(target=1), timer=120)
    guest.shut()
    world.wait(3600)
    assert not host.room.may_claim
    guest.reload()
    world.finish(host, guest)
    assert host.room.ended is None


@pytest.mark.parametrize(("timer", "claimable"), [(0, False), (300, True)])
def test_the_turn_timer_is_the_hosts_choice(timer, claimable):
    world = World()
    slow, waiter = world.about_to("discard", *world.friends(timer=timer))
    world.wait(290)
    assert not waiter.room.may_claim
    world.wait(15)
    assert waiter.room.may_claim == claimable and not slow.room.may_claim
    if claimable:
        waiter.room.claim()
        world.wait(2)
        assert slow.room.ended == waiter.room.ended == Ended("timed out", waiter.room.seat)


def test_the_win_can_be_claimed_two_minutes_after_a_stranger_goes():
    world = World()
    stayer, leaver = world.strangers(50)
    leaver.shut()
    world.wait(115)
    with pytest.raises(IllegalMove):
        stayer.room.claim()
    world.wait(8)
    stayer.room.claim()
    world.wait(1)
    assert stayer.room.ended == Ended("abandoned", stayer.room.seat) and stayer.coins == 1050
    leaver.reload()
    world.wait(10)
    assert leaver.room.ended == stayer.room.ended and (stayer.coins, leaver.coins) == (1050, 950)


def test_time_spent_offline_earns_no_claim():
    world = World()
    offline, online = world.strangers()
    offline.offline = True
    offline.disconnect()
    world.wait(300)
    assert online.room.may_claim and not offline.room.may_claim


@pytest.mark.parametrize("claimers", [1, 2])
def test_claims_that_conflict_are_void_and_refunded_even_after_leaving(claimers):
    world = World()
    sides = world.strangers(200)
    world.part()
    world.wait(125)
    for side in sides[:claimers]:
        side.room.claim()
        side.client.leave()
        assert side.coins == 1200
        side.reload()
    world.wait(30)
    world.partitioned = False
    world.wait(30)
    for side in sides:
        (record,) = side.history.values()
        assert record.match.ended == Ended("abandoned", None) and side.coins == 1000
    assert sides[0].was_told("void")


def test_a_winning_knock_that_was_on_its_way_beats_both_claims():
    world = World()
    sides = world.strangers(50)
    for side in sides:  # any hand will end this match
        game = side.room.game
        game.match = game.match._replace(rules=Rules(target=1))
    knocker, _ = world.about_to("knock", *sides)
    world.part()
    knocker.act()
    world.wait(125)
    for side in sides:
        side.room.claim()
    world.wait(5)
    world.partitioned = False
    world.wait(30)
    assert sides[0].room.match == sides[1].room.match and sides[0].room.match.standing.winner in (
        0,
        1,
    )
    assert sorted(side.coins for side in sides) == [950, 1050]
