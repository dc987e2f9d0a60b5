"""The rule for claims: its known traps, and a seeded simulation of two honest pages."""

import json
import os

import pytest

from gin.engine.match import Ended
from gin.engine.rules import Rules
from gin.online import messages
from gin.online.client import MAX_PARKED_LINKS
from gin.online.room import CLAIMS
from tests.online.world import World

SEEDS = int(os.environ.get("GIN_CLAIM_SEEDS", 8))  # for each kind of simulation
VOID = Ended("abandoned", None)


def results(side):
    """As the history has them: by match, the winner and the score."""
    return {id: (it.match.winner, it.match.standing.scores) for id, it in side.history.items()}


def claim(world, side):
    world.until(lambda: side.room.may_claim)
    side.room.claim()
    side.client.save()


@pytest.mark.parametrize("sits", [70, 600])
def test_a_claim_stands_however_long_the_one_who_left_sits_there_afterwards(sits):
    world = World()
    stayer, leaver = world.strangers(50)
    leaver.shut()
    claim(world, stayer)
    assert stayer.room.claim_unheard
    stayer.shut()
    leaver.reload()
    world.wait(sits)
    assert not leaver.room.may_claim
    stayer.reload()
    world.wait(20)
    assert (stayer.coins, leaver.coins) == (1050, 950) and not stayer.room.claim_unheard


@pytest.mark.parametrize("reloads", [1, 2, 10])
def test_remarks_and_reloads_do_not_save_a_player_who_is_out_of_time(reloads):
    world = World()
    slow, waiter = world.about_to("discard", *world.strangers(50))
    world.wait(125)
    waiter.room.say(0)
    for _ in range(reloads):
        world.wait(1)
        slow.reload()
    waiter.room.claim()
    world.wait(20)
    assert slow.room.ended == waiter.room.ended and (waiter.coins, slow.coins) == (1050, 950)


def test_reloading_too_often_to_connect_is_being_away():
    world = World()
    waiter, dodger = world.strangers(50)
    world.part()
    while not waiter.room.may_claim:
        dodger.reload()
        world.wait(6)
    waiter.room.claim()
    world.partitioned = False
    world.wait(30)
    assert (waiter.coins, dodger.coins) == (1050, 950)


def test_the_wait_outlasts_the_waiting_players_own_reload_and_sleep():
    world = World()
    stayer, leaver = world.strangers(50)
    leaver.shut()
    world.wait(100)
    stayer.shut()
    world.wait(600)
    stayer.reload()
    world.wait(42)
    stayer.room.claim()
    leaver.reload()
    world.wait(20)
    assert (stayer.coins, leaver.coins) == (1050, 950)


def test_a_reload_does_not_restart_a_friends_timer():
    world = World()
    slow, waiter = world.about_to("discard", *world.friends(timer=120))
    world.wait(100)
    slow.reload()
    world.wait(30)
    assert waiter.room.may_claim


def test_a_player_who_comes_back_knows_the_time_that_the_other_page_gives_them():
    world = World()
    mover, waiter = world.about_to("discard", *world.strangers())
    mover.shut()
    world.wait(95)
    mover.reload()
    assert abs(mover.room.clock.my_time_left - waiter.room.clock.their_time_left) <= 5
    world.wait(15)
    assert abs(mover.room.clock.my_time_left - waiter.room.clock.their_time_left) <= 2


def test_a_knock_that_crossed_with_a_claim_is_in_both_histories():
    world = World()
    knocker, waiter = world.about_to("knock", *world.strangers(50))
    world.wait(125)
    knocker.act()
    waiter.room.claim()
    waiter.client.leave()
    world.wait(10)
    ((winner, scores),) = results(waiter).values()
    assert results(waiter) == results(knocker) and winner != knocker.room.seat and any(scores)


def test_the_answer_to_a_claim_is_delivered_although_the_rematch_was_never_dealt():
    world = World()
    claimer, other = world.strangers(50)
    world.part()
    claim(world, claimer)
    claimer.client.offer_rematch()
    world.partitioned = False
    world.until(lambda: other.room.over)
    claimer.shut()
    assert not any('"heard"' in text for text in claimer.heard)
    other.client.offer_rematch()
    world.wait(60)
    assert other.was_told("left-early")
    claimer.reload()
    world.wait(30)
    assert results(claimer) == results(other) and claimer.coins == other.coins == 1000
    assert not other.client.parked


def test_many_claims_that_crossed_are_all_settled_months_later():
    world = World()
    sides = world.side(), world.side()
    for _ in range(MAX_PARKED_LINKS + 2):
        for side in sides:
            side.client.sit(0)
        world.dealt(*sides)
        for side in sides:  # as after two minutes with no route between them
            side.room.clock.waited = 120
            side.room.claim()
            side.client.leave()
            side.client._connect_parked = lambda: None
            side.client._parked_links.popitem()[1].close()
    assert not results(sides[0]).items() & results(sides[1]).items()
    world.now += 200 * 86400
    for side in sides:
        side.reload()
    world.until(lambda: not any(side.client.parked for side in sides))
    assert results(sides[0]) == results(sides[1])
    assert {winner for winner, _ in results(sides[0]).values()} == {None}


def as_version_1(side, **flags):
    """Reloads the page with its room as version 1 would have stored it."""
    data = json.loads(side.values["online"]) | {"version": 1}
    (room,) = data["rooms"]
    room |= {"saved": room.pop("clock")["now"], "flags": flags}
    side.values["online"] = json.dumps(data)
    side.reload()


def test_a_claim_that_version_1_had_settled_stays_settled():
    world = World()
    stayer, leaver = world.strangers(50)
    world.wait(2)
    as_version_1(stayer, my_stop="timed out")
    as_version_1(leaver, their_stop="timed out")
    world.wait(20)
    assert stayer.room.ended == leaver.room.ended == Ended("timed out", stayer.room.seat)
    assert not stayer.room.claim_unheard and stayer.notices == leaver.notices == []


def test_a_claim_that_version_1_held_off_for_want_of_a_seed_still_does_not_count():
    world = World()
    knocker, holder = world.about_to("knock", *world.strangers(50))
    holder.shut()
    knocker.act()
    world.wait(1)
    as_version_1(knocker, their_stop="timed out")
    claim(world, knocker)
    assert knocker.coins == 1050


@pytest.mark.parametrize("who_leaves", [None, 0, 1])
def test_a_match_that_an_update_interrupts_costs_nobody_anything(who_leaves, monkeypatch):
    world = World()
    updated, _ = sides = world.strangers(50)
    turn = updated.turn

    def turn_as_next_version():
        with monkeypatch.context() as patch:
            patch.setattr(messages, "VERSION", messages.VERSION + 1)
            turn()

    updated.reload()
    updated.turn = turn_as_next_version
    world.wait(600)
    assert [side.room.flags.other_version for side in sides] == ["theirs-older", "mine-older"]
    assert not any(side.room.may_claim for side in sides)
    if who_leaves is not None:
        sides[who_leaves].client.leave()
        assert sides[who_leaves].coins == 1000
    updated.turn = turn  # both have the same version again
    for side in sides:
        side.reload()
    if who_leaves is None:
        world.finish(*sides)
        assert updated.room.ended is None
    else:
        world.wait(30)
        assert sides[1 - who_leaves].room.ended == VOID
        assert [side.coins for side in sides] == [1000, 1000]


class Player:
    """Plays, remarks, and claims when it can. An unreliable one also dawdles and drops out."""

    def __init__(self, side, unreliable):
        self.side, self.unreliable, self.random = side, unreliable, side.world.random
        self.lapse, self.until = "", 0.0
        self.gone = 0  # seconds, without a break
        self.claimed = False
        self.other_was_gone = 0  # when this player claimed

    def step(self, seconds, other):
        side, chance = self.side, self.random.random
        if self.lapse and side.world.now >= self.until:
            self.recover()
        self.gone = self.gone + seconds if self.lapse not in ("", "slow") else 0
        room = side.client and not side.frozen and side.room
        if room and room.may_claim and chance() < 0.3:
            room.claim()
            self.claimed, self.other_was_gone = True, other.gone
        elif room and room.over and chance() < 0.3:
            self.random.choice([side.client.leave, side.client.save])()
            self.begin("closed", self.random.choice([0, 100, 400]))
        elif room and chance() < 0.03:
            room.say(0)
        elif room and self.lapse != "slow" and chance() < 0.7:
            side.act()
        if side.client:
            side.client.save()  # as the page does after each action
        if room and not room.over and chance() < (0.03 if self.unreliable else 0.003):
            side.reload()
        elif self.unreliable and not self.lapse and chance() < 0.06:
            lapse = self.random.choice(["slow", "closed", "asleep", "offline"])
            self.begin(lapse, self.random.choice([5, 30, 70, 110, 125, 140, 300]))

    def begin(self, lapse, seconds):
        side = self.side
        self.lapse, self.until = lapse, side.world.now + seconds
        side.frozen, side.offline = lapse == "asleep", lapse == "offline"
        if lapse == "closed":
            side.shut()
        elif lapse == "offline":
            side.disconnect()

    def recover(self):
        self.lapse, self.side.frozen, self.side.offline = "", False, False
        if not self.side.client:
            self.side.reload()


def simulate(seed, unreliable, breaks):
    """Plays a 50-coin match to its end, and then lets the two pages meet again."""
    relayed = seed % 2
    world = World(seed, transports=["relay" if relayed else "direct"], delay=seed % 3)
    sides = world.strangers(50)
    world.random.shuffle(order := list(sides))
    for side in sides:  # short, so that knocks that end the match cross with claims
        side.room.game.match = side.room.game.match._replace(rules=Rules(target=20))
        side.client._written = None, None  # so that these rules are saved
        side.client.save()
    one, other = players = [Player(side, at < unreliable) for at, side in enumerate(order)]
    mended_at = 0.0

    def carries(topic, text):
        return [(topic, text)] * (text == "echo" or not world.partitioned)

    world.relay.meddle = carries
    for _ in range(1500):
        if breaks and not world.partitioned and world.random.random() < 0.02:
            world.part()
            mended_at = world.now + world.random.choice([10, 60, 130, 300])
        world.partitioned = world.now < mended_at
        one.step(2, other)
        other.step(2, one)
        world.now += 1.5
        world.step()
        if all(side.history for side in sides):
            break
    world.partitioned = False
    for player in players:
        player.recover()
    for _ in range(45):
        world.now += 1.5
        world.step()
    world.until(lambda: all(side.history for side in sides), play=True)
    world.wait(10)
    return players


def check(seed, unreliable, breaks):
    """Returns how the match ended."""
    players = simulate(seed, unreliable, breaks)
    one, other = (player.side for player in players)
    assert results(one) == results(other)
    assert one.coins + other.coins == 2000
    assert not (one.client.parked or other.client.parked)
    (record,) = one.history.values()
    winner, ended, seat = record.match.winner, record.match.ended, record.meta["seat"]
    assert one.coins == {None: 1000, seat: 1050, 1 - seat: 950}[winner]
    if ended is None:
        return "played out"
    won, lost = players if winner == seat else players[::-1]
    if winner is not None:
        assert ended.reason in CLAIMS and won.claimed and lost.unreliable
    if unreliable == 1:
        steady = players[1]
        if not breaks:  # the other does not hold the win even until they meet
            assert not players[0].claimed
        if not breaks or steady.other_was_gone >= 70:
            assert winner is not None and won is steady
    return "void" if winner is None else "claimed"


@pytest.mark.parametrize(
    ("unreliable", "breaks", "endings"),
    [
        (1, False, {"claimed"}),
        (1, True, {"claimed"}),
        (2, True, {"claimed"}),
        (0, True, {"played out", "void"}),
    ],
)
def test_two_honest_pages_agree_and_whoever_left_or_was_slow_gains_nothing(
    unreliable, breaks, endings
):
    assert {check(seed, unreliable, breaks) for seed in range(SEEDS)} >= endings
