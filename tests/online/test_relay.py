"""Play through the relay: when it is used, what it can learn, and what it can do."""

from pathlib import Path

import pytest

from gin.engine.rules import Rules
from gin.online.messages import MAX_LENGTH
from gin.online.network import PeerAddress
from gin.online.relay import MAX_FRAME, MAX_UNHEARD, signed, topic_of
from tests.online.world import Squares, World

BOTH, RELAY = ("direct", "relay"), ("relay",)
ONE_HAND = Rules(target=1, knock_limit=30)
ADDRESS = PeerAddress.of("a secret", "test")


def transports(*sides):
    return {side.client.link.transport for side in sides}


def finish_in_peace(world, host, guest):
    world.finish(host, guest)
    assert host.room.match == guest.room.match and host.room.ended is None
    assert host.notices == guest.notices == []


@pytest.mark.parametrize("fault", ["no route", "broker down", "broker stalled"])
def test_with_no_direct_route_the_cards_come_at_once_by_the_relay(fault):
    world = World(transports=BOTH)
    world.partitioned, world.broker_up = fault == "no route", fault != "broker down"
    world.broker_delay = 300 * (fault == "broker stalled")
    began = world.now
    host, guest = world.friends(ONE_HAND)
    assert world.now - began <= 6 and transports(host, guest) == {"relay"}
    finish_in_peace(world, host, guest)


def test_a_match_moves_to_the_relay_in_mid_hand_and_back_again():
    world = World(transports=BOTH)
    sides = world.friends(ONE_HAND)
    mover, other = world.about_to("draw", *sides)
    world.wait(15)
    assert transports(*sides) == {"direct"} and not mover.client.link.connections.using("relay")
    world.partitioned = True  # and neither is told
    mover.act()
    for _ in range(16):
        world.step()
        assert mover.client.link.connected and other.client.link.connected
    assert transports(*sides) == {"relay"} and mover.room.match.hand.table.phase == "discard"
    world.partitioned = False
    world.wait(65)
    assert transports(*sides) == {"direct"}
    finish_in_peace(world, *sides)


def test_a_relay_that_is_down_costs_a_direct_match_nothing():
    world = World(transports=BOTH)
    world.relay.stop()
    host, guest = world.friends(ONE_HAND)
    assert host.client.link.connections.unreachable is False
    finish_in_peace(world, host, guest)


def test_a_relayed_match_outlives_reloads_a_restart_and_a_socket_that_dies_unannounced():
    world = World(transports=RELAY, drop=0.15, repeat=0.2, delay=1)
    host, guest = world.friends(ONE_HAND)

    def lose_socket():
        world.relay.sockets[0].lost = True

    for mishap in (host.reload, guest.reload, lose_socket, world.relay.stop):
        mishap()
        world.wait(8)
        world.relay.greeting = "open"
        world.until(lambda: transports(host, guest) == {"relay"})
    finish_in_peace(world, host, guest)
    assert host.endpoints == guest.endpoints == []


@pytest.mark.parametrize(("site", "seed"), [(RELAY, 0), (BOTH, 1), (BOTH, 2)])
def test_a_crowd_is_paired_off_through_the_relay(site, seed):
    world = World(seed, delay=seed % 2, transports=site)
    sides = [world.side() for _ in range(6)]
    for side, entry in zip(sides, [0] * 5 + [50], strict=True):
        side.client.sit(entry)
    world.until(lambda: sum(bool(side.room and side.room.started) for side in sides) == 4)
    rooms = [side.room.terms.secret for side in sides if side.room]
    assert len(rooms) == 4 and len(set(rooms)) == 2 and sides[-1].room is None


def test_strangers_meet_when_only_one_of_them_reaches_the_broker():
    world = World(transports=BOTH)
    one, other = world.side(), world.side()
    del other.carriers["direct"]
    one.client.sit(0)
    other.client.sit(0)
    assert transports(*world.dealt(one, other)) == {"relay"}


def test_the_relay_sees_no_secret_name_or_move_and_cannot_tell_one_by_its_length():
    world = World(transports=RELAY)
    host, guest = world.friends()
    dealt = len(world.relay.seen)
    world.about_to("knock", host, guest)
    seen = str(world.relay.seen)
    room = host.room.terms.secret
    hidden = [
        host.client.invite.code,
        room,
        *PeerAddress.of(room, "room"),
        "avatar",
        "discard",
        "steps",
    ]
    assert not [word for word in hidden if word in seen]
    boxes = [text.split()[3] for _, text in world.relay.seen[dealt + 4 :] if text[:4] == "data"]
    assert len(boxes) > 5 and len(set(map(len, boxes))) == 1


def test_a_relay_that_alters_replays_and_reflects_changes_nothing():
    world = World(transports=RELAY)
    relay = world.relay

    def meddle(topic, text):
        at = world.random.randrange(len(text))
        altered = (topic, text[:at] + chr(ord(text[at]) ^ 1) + text[at + 1 :])
        elsewhere, old = world.random.choice(relay.seen)
        return [altered, (elsewhere, old), (topic, text), (topic, text), (elsewhere, text)]

    relay.meddle = meddle
    finish_in_peace(world, *world.friends(ONE_HAND))


class Pair:
    """Two ends of one channel, with no match on it."""

    def __init__(self):
        self.world = World(transports=RELAY)
        self.listener = self.world.side().relay.register(ADDRESS, "")
        self.dialler = self.world.side().relay.register(PeerAddress.of("another", "test"), "")
        self.accepted = []
        self.turn()
        self.mine = self.dialler.dial(ADDRESS)
        self.turn()
        self.mine.send("hello")
        self.turn()
        (self.theirs,) = self.accepted
        assert self.theirs.receive() == ["hello"]

    def turn(self):
        for _ in range(3):
            self.world.relay.finish_jobs()
            self.accepted += self.listener.accept()
            self.dialler.accept()

    def frames(self, kind):
        return [(topic, text) for topic, text in self.world.relay.seen if text.startswith(kind)]


def test_even_with_the_address_key_a_box_cannot_be_reused():
    """At a lobby table that key is public."""
    pair = Pair()
    ((topic, frame),), reply_to = pair.frames("data"), pair.frames("answer")[0][0]
    box = frame.split()[3]
    for to, name, number in [
        (topic, pair.theirs.name, 1),  # again
        (topic, pair.theirs.name, 9),  # under a new number
        (reply_to, pair.mine.name, 1),  # back to its sender
    ]:
        pair.world.relay.deliver(to, signed(ADDRESS.key, to, "data", name, number, box))
    pair.mine.send("next")
    pair.turn()
    assert (pair.mine.receive(), pair.theirs.receive()) == ([], ["next"])


def test_a_recording_of_a_whole_channel_opens_no_channel():
    pair = Pair()
    recording = pair.frames("ring") + pair.frames("data")
    pair.mine.close()
    pair.turn()
    for topic, frame in recording:
        pair.world.relay.deliver(topic, frame)
    pair.turn()
    assert pair.accepted == [pair.theirs] and pair.theirs.receive() == []


def test_the_longest_message_and_last_words_arrive():
    pair = Pair()
    pair.mine.send("x" * MAX_LENGTH)
    pair.mine.close()
    pair.turn()
    assert pair.theirs.receive() == ["x" * MAX_LENGTH] and pair.theirs.state == "closed"
    assert len(pair.frames("data")[-1][1]) <= MAX_FRAME


def test_nonsense_and_strangers_get_no_answer_and_disturb_no_channel():
    pair, topic = Pair(), topic_of(ADDRESS)
    name, answers = pair.theirs.name, len(pair.frames("answer"))
    for frame in [
        *("", "ring", "é" * 9, "x" * 100_000, f"bye {name} {'0' * 32}"),
        signed("a wrong key", topic, "ring", "me", topic, "4"),
        signed(ADDRESS.key, topic, "ring", "me", "gin/#", "4"),
        signed(ADDRESS.key, topic, "data", name, "9" * 5000, "AAAA"),
        signed(ADDRESS.key, topic, "data", name, "-1", "AAAA"),
    ]:
        pair.world.relay.deliver(topic, frame)
    pair.turn()
    assert len(pair.frames("answer")) == answers
    for caller in range(5 * MAX_UNHEARD):  # who never speak
        pair.world.relay.deliver(topic, signed(ADDRESS.key, topic, "ring", caller, topic, "4"))
    pair.mine.send("still here")
    pair.turn()
    assert pair.accepted == [pair.theirs] and pair.theirs.receive() == ["still here"]


def test_a_relay_that_lets_pages_in_but_carries_nothing_is_not_open():
    world = World(transports=RELAY)
    world.relay.meddle = lambda topic, text: []
    host, _ = world.invite()
    world.wait(10)
    for _ in range(60):
        world.step()
        connections = host.client.meeting.connections
        assert not connections.registered and connections.troubles == {"relay": "stalled"}


def test_the_socket_is_shared_and_is_closed_with_the_last_address():
    world = World(transports=RELAY)
    host, guest = world.friends()
    assert len(world.relay.sockets) == 2
    host.client.leave()
    guest.client.leave()
    world.wait(20)
    assert world.relay.sockets == []


@pytest.mark.parametrize("site", [("direct",), RELAY])
def test_a_match_that_was_saved_before_there_was_a_relay_goes_on(site):
    world = World(group=Squares(), transports=site)
    host, guest = world.side(), world.side()
    for side, name in ((host, "host"), (guest, "guest")):
        side.values["online"] = (Path(__file__).parent / f"saved/{name}-1.json").read_text()
        side.reload()
    finish_in_peace(world, host, guest)
