"""What a waiting player is told, second by second, as the servers and the other page misbehave."""

import pytest

from gin.engine.rules import Rules
from gin.online.terms import Offer
from gin.web.features.online import waiting
from tests.online.conftest import repeatable_secrets  # noqa: F401
from tests.online.world import World

CONNECTING, READY, LOOKING = "Connecting…", "Ready. Waiting", "Looking for your friend"
STALLED, REFUSED, DOWN = "has not answered yet", "turned this page away", "cannot be reached"
NO_ANSWER, NO_ROUTE = "No answer from your friend yet", "no connection has been made"
PHRASES = (CONNECTING, READY, LOOKING, STALLED, REFUSED, DOWN, NO_ANSWER, NO_ROUTE)
each_site = pytest.mark.parametrize("transports", [("direct",), ("relay",), ("direct", "relay")])


def told(world, seconds, *sides):
    """For each side, its statuses in order, up to the moment when it has met the other."""
    said = [[] for _ in sides]
    for tick in range(2 * seconds):
        world.step()
        for side, statuses in zip(sides, said, strict=True):
            if not side.room:
                status = waiting.present(side.client.meeting, None, tick / 2, False).status
                (phrase,) = (each for each in PHRASES if each in status)
                statuses += [phrase] * (statuses[-1:] != [phrase])
    return said


def hosting(world):
    host = world.side()
    host.client.host(Offer(Rules()))
    return host


@pytest.mark.parametrize("delay", [20, 75, 360])
def test_a_stalled_broker_is_named_to_both_and_waited_for(delay):
    world = World()
    world.broker_delay = delay
    host, guest = world.invite()
    assert told(world, delay - 1, host, guest) == [[CONNECTING, STALLED]] * 2
    world.until(lambda: guest.client.meeting.connections.registered)
    world.broker_delay = 0
    world.dealt(host, guest)


def test_a_broker_that_is_always_slow_still_brings_the_two_together():
    world = World()
    world.broker_delay = 20
    began = world.now
    world.friends()
    assert world.now - began < 60


@each_site
@pytest.mark.parametrize(("greeting", "phrase"), [("refused", REFUSED), ("down", DOWN)])
def test_servers_that_refuse_or_are_down_are_named_and_tried_again(transports, greeting, phrase):
    world = World(transports=transports)
    world.broker_refuses, world.broker_up = greeting == "refused", greeting != "down"
    world.relay.greeting = greeting
    host, guest = world.invite()
    assert told(world, 40, host, guest) == [[phrase]] * 2
    assert len(host.endpoints) < 10
    world.broker_refuses, world.broker_up, world.relay.greeting = False, True, "open"
    world.dealt(host, guest)


def test_a_broker_that_drops_the_host_is_blamed_only_if_it_stays_away():
    world = World()
    host = hosting(world)
    assert told(world, 10, host) == [[READY]]
    host.endpoints[-1].drop()
    assert told(world, 10, host) == [[READY]]
    world.broker_up = False
    host.endpoints[-1].drop()
    assert told(world, 10, host) == [[CONNECTING, DOWN]]


def test_a_host_whose_last_page_died_holding_the_address_is_soon_ready():
    world = World()
    host = hosting(world)
    host.endpoints.clear()  # so the broker is not told
    host.reload()
    assert told(world, 7, host) == [[CONNECTING, READY]]


def test_with_no_route_the_guest_is_never_told_that_the_friend_is_away():
    world = World()
    world.partitioned = True
    host, guest = world.invite()
    assert told(world, 120, guest) == [[LOOKING, CONNECTING, NO_ROUTE]]
    host.shut()
    assert told(world, 60, guest) == [[NO_ROUTE, NO_ANSWER]]


def test_a_friend_who_leaves_a_relayed_match_is_not_said_to_have_no_route():
    world = World(transports=("direct", "relay"))
    world.partitioned = True
    host, guest = world.friends()
    world.wait(10)
    host.shut()
    for _ in range(80):
        world.step()
        assert not guest.client.link.connections.blocked


@each_site
@pytest.mark.parametrize("away", [30, 200])
def test_the_match_starts_by_itself_when_a_frozen_host_comes_back(transports, away):
    world = World(transports=transports)
    host, guest = hosting(world), world.side()
    world.wait(2)
    host.frozen = True
    guest.client.join(host.client.invite.code)
    assert told(world, min(away, 90), guest)[0][-2:] == [LOOKING, NO_ANSWER]
    if away > 90:  # both servers give it up
        for endpoint in host.endpoints:
            endpoint.drop()
        for socket in [each for each in world.relay.sockets if each.side is host]:
            socket.close()
        world.wait(away - 90)
    host.frozen = False
    assert set(told(world, 15, host)[0]) <= {CONNECTING, READY}
    assert host.room and guest.room
    world.dealt(host, guest)


def shown(side, webrtc_off=False):
    model = waiting.present(side.client.meeting, None, 20, False, webrtc_off)
    return f"{model.status} {model.caveat}"


def test_two_players_who_share_no_carrier_are_each_told_which_they_lack():
    world = World(transports=("direct", "relay"))
    no_webrtc, no_relay = world.side(), world.side()
    del no_webrtc.carriers["direct"]
    no_relay.carriers["relay"] = World(transports=["relay"]).side().relay
    no_relay.carriers["relay"]._connect().server.stop()
    no_webrtc.client.host(Offer(Rules()))
    no_relay.client.join(no_webrtc.client.invite.code)
    world.wait(20)
    assert "WebRTC is turned off" in shown(no_webrtc, webrtc_off=True)
    assert "The relay is not answering" in shown(no_relay)
    no_relay.client.sit(0)
    world.wait(20)
    assert shown(no_relay).startswith("The relay that passes on the moves cannot be reached")


def test_with_webrtc_off_and_the_relay_down_the_broker_is_not_blamed():
    world = World(transports=["relay"])
    world.relay.stop()
    host = hosting(world)
    world.wait(5)
    said = shown(host, webrtc_off=True)
    assert said.startswith("The relay") and "WebRTC" in said and "introduces" not in said
