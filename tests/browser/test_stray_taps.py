"""A trembling finger on a real tablet page. tests/web/test_gestures.py has the finer traces."""

import itertools
import time

from playwright.sync_api import expect

from gin.web.shell.stray_taps import PIXELS
from tests.browser import player
from tests.browser.player import button, card, moves, viewport, wait_for
from tests.browser.positions import TWO_WAYS, open_at
from tests.engine.deals import DEFENDER, KNOCKER


class Finger:
    """Each touch carries its own time, so a busy machine cannot stretch a bounce."""

    def __init__(self, page):
        self.session, self.now = page.context.new_cdp_session(page), time.time()

    def touch(self, *points, after=1.0, rests=0.08):
        kinds = ["touchStart", *["touchMove"] * (len(points) - 1)]
        self.now += after
        for kind, (x, y) in zip(kinds, points, strict=True):
            self._send(kind, [{"x": x, "y": y}])
        self.now += rests
        self._send("touchEnd", [])

    def pinch(self, one, other):
        """Two fingers land one after the other, follow their paths, and lift."""
        pairs = [
            [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(both)]
            for both in zip(one, other, strict=True)
        ]
        self.now += 1
        self._send("touchStart", pairs[0][:1])
        for step, points in enumerate(pairs):
            self.now += 0.02
            self._send("touchMove" if step else "touchStart", points)
        self._send("touchEnd", [])

    def _send(self, kind, points):
        event = {"type": kind, "touchPoints": points, "timestamp": self.now}
        self.session.send("Input.dispatchTouchEvent", event)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_no_stray_tap_discards_and_a_clean_second_tap_does(new_page):
    page = new_page(viewport=viewport("tablet"), has_touch=True, is_mobile=True)
    open_at(page, "take")
    finger = Finger(page)
    x, y = centre(card(page, "9D"))
    finger.touch((x, y), (x + 22, y))
    finger.touch((x + 22, y), after=0.06)

    finger.touch(centre(card(page, "4H")), there := centre(card(page, "6H")))
    finger.touch(there, after=0.06)
    finger.touch(centre(card(page, "4H")), after=2)

    finger.touch(there := centre(card(page, "QS")))
    finger.touch(there, after=0.06, rests=0.6)

    top = min(
        (card(page, name).bounding_box() for name in player.state(page)["cards"]),
        key=lambda box: (box["y"], abs(box["x"] - 470)),
    )
    x, y = top["x"] + 20, top["y"] + 3
    finger.touch((x, y), (x, y - 40), (x, y - 92))
    assert moves(page) == ["take"]

    finger.touch(there := centre(card(page, "KS")))
    finger.touch(there, after=0.6)
    assert moves(page)[1] == "discard KS"


def test_a_late_second_tap_does_not_press_what_the_first_brought_up(new_page):
    page = new_page(viewport=viewport("phone"), has_touch=True, is_mobile=True)
    open_at(page, "pass", "take", "knock TS", first=DEFENDER, second=KNOCKER)
    finger, there = Finger(page), centre(button(page, "Next hand"))
    finger.touch(there)
    wait_for(page, "offer")
    assert page.evaluate("p => document.elementFromPoint(...p).dataset.action", there)
    finger.touch(there, after=0.5)
    page.evaluate("new Promise(requestAnimationFrame)")
    assert moves(page) == []
    finger.touch(there, after=1.5)
    page.wait_for_function("document.body.dataset.phase !== 'offer'")


def test_nothing_that_ends_the_hand_takes_the_place_of_take(page):
    def boxes(*names):
        found = {}
        for size in (*player.SIZES.values(), (320, 568), (700, 900), (1180, 820)):
            page.set_viewport_size({"width": size[0], "height": size[1]})
            found[size] = [page.locator(name).bounding_box() for name in names]
        return found

    open_at(page, **TWO_WAYS)
    before = boxes("#take")
    button(page, "Take").click()
    expect(button(page, "Knock")).to_be_enabled()
    expect(button(page, "Discard")).to_be_disabled()
    for size, after in boxes("#knock").items():
        for take, knock in itertools.product(before[size], after):
            assert knock["x"] + knock["width"] < take["x"], size


def test_next_hand_stands_clear_of_pass_so_that_a_quick_pass_is_never_taken_for_a_stray_tap(page):
    def places(name):
        for width in (320, 360, 480, 667, 700, 768, 820, 844, 1024, 1180, 1440):
            page.set_viewport_size({"width": width, "height": 800})
            yield centre(button(page, name))[0]

    open_at(page, "pass", "take", "knock TS", first=DEFENDER, second=KNOCKER)
    before = list(places("Next hand"))
    button(page, "Next hand").click()
    gaps = [abs(one - other) for one, other in zip(before, places("Pass"), strict=True)]
    assert min(gaps) > PIXELS, gaps


def test_a_second_finger_cancels_the_gesture_and_the_page_zooms(new_page):
    page = new_page(viewport=viewport("tablet"), has_touch=True, is_mobile=True)
    open_at(page, "take")
    finger, pile = Finger(page), centre(page.locator("#pile-cards"))
    finger.touch(there := centre(card(page, "KS")))
    finger.pinch([there], [(there[0] + 8, there[1] + 30)])
    assert moves(page) == ["take"]

    (x, y), below = centre(card(page, "9D")), centre(card(page, "QS"))
    towards_the_pile = [(x + (pile[0] - x) * n / 8, y + (pile[1] - y) * n / 8) for n in range(9)]
    finger.pinch(towards_the_pile, [(below[0], below[1] + 5 * n) for n in range(9)])
    page.wait_for_function("visualViewport.scale > 1.1")
    assert moves(page) == ["take"]
    expect(page.locator("#hand .face[style*=translate]")).to_have_count(0)
