"""A short outing of the wandering player in each kind of match. tools/wander has the long run."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import phase, play_until, start, viewport, wait_for
from tools import webrtc
from tools.wander.outings import KINDS, local_site, outing
from tools.wander.wanderer import Wanderer

STEPS = 70


@pytest.fixture(scope="module")
def chromium(launch):
    with launch(*webrtc.FLAGS) as browser:
        yield browser


@pytest.fixture(scope="module")
def url():
    with local_site() as address:
        yield address


@pytest.mark.parametrize(("seed", "kind"), list(enumerate(KINDS)))
def test_a_wandering_player_meets_no_fault(chromium, url, seed, kind):
    player = outing(chromium, url, kind, seed, STEPS)
    assert player.faults == {}
    assert len(player.pressed) > 3, "it should have got somewhere"


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("#panel { position: fixed; inset: 40% 0 0; z-index: 9 }", "is covered by #panel"),
        ("#moves button { flex: 0 0 20px !important; min-width: 0; font-size: 2em }", "is cut off"),
        ("#prompt { margin-top: -1.2em !important }", "runs into"),
    ],
)
def test_the_wandering_player_notices_damage(page, damage, fault):
    player = Wanderer(page, seed=0)
    start(page, "deal=test&seat=0&speed=instant")
    player.look("start")
    assert player.faults == {}
    page.add_style_tag(content=damage)
    player.look("damage")
    assert any(fault in found for found in player.faults), player.faults


def test_a_match_on_a_phone_with_a_review_after_every_hand(new_page):
    page = new_page(viewport=viewport("phone"))
    player = Wanderer(page, seed=0)
    start(page, "deal=review&rules=tournament&house=target:60&speed=instant")
    for hand in range(1, 30):
        end = play_until(page, "hand-over", "match-over")
        player.look("a hand")
        player.press("#review")
        page.locator("#review-pane").wait_for()
        if hand % 2:
            player.press('[data-action="review.close"]')
        else:
            page.go_back()
        expect(page.locator("#review-pane")).to_be_hidden()
        wait_for(page, end)
        player.look("the result", pressed=False)
        if end == "match-over":
            break
        player.press("#next-hand")
    assert hand > 2 and phase(page) == "match-over"
    assert player.faults == {}
