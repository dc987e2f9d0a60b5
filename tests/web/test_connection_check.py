"""The connection check says what it saw of each server, and no more."""

import pytest

from gin.online.checkup import ALLOWED, CarrierTrial
from gin.web.features.online.check import report
from tests.online.conftest import repeatable_secrets  # noqa: F401
from tests.online.world import World
from tests.web.pseudo_language import english_in
from tests.web.test_online_play import web  # noqa: F401

BOTH = ("direct", "relay")
UNTRIED, UNUSED, CUT = "Not tried.", "Not used on this site.", "The connection was cut."
LOST = "A test message did not get through."


def checked(world, has_broker=True, stun="works", meanwhile=lambda side: None):
    """The three findings, and the advice."""
    side = world.side()
    trials = {name: CarrierTrial(each, world.now) for name, each in side.carriers.items()}
    for _ in range(4 * ALLOWED + 2):
        for trial in trials.values():
            trial.turn(world.now)
        world.relay.finish_jobs()
        rows, advice = report(trials, has_broker, stun)
        if advice:
            assert world.addresses == {} and world.relay.sockets == []
            return [row.text for row in rows], advice
        meanwhile(side)
        world.now += 0.5
    raise AssertionError("the check does not end")


@pytest.mark.parametrize(
    ("fault", "broker", "direct", "advice"),
    [
        ({}, "Works.", "Works at your end.", "Your friend’s network was not tried."),
        ({"broker_delay": 6}, "Works.", "Works at your end.", "Your friend’s network"),
        ({"broker_delay": 60}, "Did not answer in time.", UNTRIED, "The server may be busy."),
        ({"broker_refuses": True}, "Turned this page away.", UNTRIED, "Check again later."),
        ({"broker_up": False}, "Could not be reached.", UNTRIED, "See that you are online"),
        ({"partitioned": True}, "Works.", LOST, "Try another network"),
    ],
)
def test_a_broker_with_a_relay_and_without(fault, broker, direct, advice):
    for transports, relay, told in ((BOTH[:1], UNUSED, advice), (BOTH, "Works.", "You can play")):
        world = World(transports=transports)
        vars(world).update(fault)
        rows, said = checked(world)
        assert rows == [broker, direct, relay] and said.startswith(told)


@pytest.mark.parametrize("delay", [0, 60])
def test_a_broker_that_hangs_up_after_its_greeting_or_before(delay):
    world = World()
    world.broker_delay = delay
    rows, _ = checked(world, meanwhile=lambda side: side.endpoints[0].drop())
    assert rows == [CUT, UNTRIED, UNUSED]


@pytest.mark.parametrize(
    ("fault", "relay"),
    [
        ({"greeting": "down"}, "Could not be reached."),
        ({"greeting": "refused"}, "Turned this page away."),
        ({"greeting": "opening"}, "Did not answer in time."),
        ({"meddle": lambda topic, text: []}, "Did not answer in time."),
        ({"meddle": lambda topic, text: [(topic, text)] * (len(text) < 300)}, LOST),
    ],
)
def test_a_relay_that_does_not_work(fault, relay):
    world = World(transports=["relay"])
    vars(world.relay).update(fault)
    rows, advice = checked(world, has_broker=False)
    assert rows == [UNUSED, UNUSED, relay] and "You can play" not in advice


def test_a_browser_without_webrtc_blames_no_broker():
    rows, _ = checked(World(transports=["relay"]))
    assert rows == [UNTRIED, "WebRTC is turned off in this browser.", "Works."]
    world = World(transports=["relay"])
    world.relay.stop()
    rows, advice = checked(world)
    assert rows[0] == UNTRIED and "Turning it on" in advice


@pytest.mark.parametrize("stun", ["untried", "failed"])
def test_a_message_to_itself_is_not_taken_for_a_way_out_of_the_network(stun):
    rows, advice = checked(World(), stun=stun)
    assert rows[1].startswith("Works on this device") and "same Wi-Fi" in advice


def test_a_page_that_was_asleep_does_not_blame_the_server():
    world = World()
    world.broker_delay = 61
    trial = CarrierTrial(world.side(), world.now)
    for gap in (60, 1):
        world.now += gap
        trial.turn(world.now)
    assert trial.server == "works"


def test_the_page_checks_only_when_asked_and_hangs_up_when_closed(web):  # noqa: F811
    web.broker_delay = 60
    page = web.open(site={"stun": ["stun:stun.invalid:3478"]})
    page.press("Play online")
    assert page.services.endpoints == []
    page.press("Check my connection")
    assert page.texts("#check-list span") == ["Trying…", "Trying…", UNUSED]
    web.until(lambda: page.text("#check-advice"))
    assert page.texts("#check-list span") == ["Did not answer in time.", UNTRIED, UNUSED]
    web.broker_delay = 0
    page.press("Check again")
    web.until(lambda: page.text("#check-direct span") == "Works at your end.")
    web.broker_delay = 60
    page.press("Check again")
    assert page.text("#check-advice") == ""
    page.press("Done")
    assert web.addresses == {} and page.shows("#online-lobby")


def test_the_check_has_no_english_left(web, language):  # noqa: F811
    page = web.open(name="q", sources=language)
    page.click('[data-action="online.open"]')
    page.click("#online-lobby .check-link")
    web.until(lambda: page.text("#check-advice"))
    assert english_in(page) == set()
