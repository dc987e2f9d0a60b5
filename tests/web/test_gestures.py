"""Timed traces of a hand, steady and trembling, at 820×1180."""

import random

import pytest

from gin.engine.cards import parse_card
from gin.web.shell.stray_taps import StrayTapGuard
from gin.web.table.gestures import Area, Gestures, Touch

PILE = Area(428, 260, 568, 456)
KING, QUEEN = (500, 640), (420, 640)


class Finger:
    """The king's strip of the hand starts at x = 460."""

    def __init__(self):
        self.gestures, self.now, self.meanings = Gestures(), 10.0, []

    def touch(self, start, *path, after=1.0, rests=0.08):
        self.now += after
        self.gestures.down(parse_card("KS" if start[0] >= 460 else "QS"), Touch(self.now, *start))
        for point in path:
            self.gestures.move(Touch(self.now + rests / 2, *point))
        self.now += rests
        self.meanings.append(self.gestures.up(Touch(self.now, *(start, *path)[-1]), PILE))
        return self


def test_a_second_tap_after_a_pause_discards_even_if_both_wander():
    finger = Finger().touch(KING, (509, 628)).touch(KING, (490, 650), after=0.5, rests=0.7)
    assert finger.meanings == ["select", "discard"]


def test_a_drag_onto_the_pile_discards():
    assert Finger().touch(KING, (500, 500), (500, 400)).meanings == ["discard"]


def test_a_slide_and_its_bounce_do_not():
    finger = Finger().touch(KING, (522, 640)).touch((522, 640), after=0.06)
    assert finger.meanings == ["put-back", "nothing"]


@pytest.mark.parametrize("bounce", [None, 0.06, 0.35])
def test_a_card_that_was_dragged_along_the_hand_takes_two_more_taps(bounce):
    finger = Finger().touch(KING).touch(KING, (600, 640))
    if bounce:
        finger.touch((600, 640), after=bounce)
    finger.touch((600, 640), after=2)
    assert finger.meanings[1] == "place" and "discard" not in finger.meanings
    assert finger.touch((600, 640)).meanings[-1] == "discard"


def test_a_bounce_on_which_the_finger_rests_is_still_a_bounce():
    finger = Finger().touch(KING).touch(KING, after=0.06, rests=0.6)
    assert finger.meanings == ["select", "nothing"]


def test_a_bounce_onto_the_next_card_keeps_the_selection_but_a_quick_tap_there_moves_it():
    finger = Finger().touch((465, 640)).touch((455, 640), after=0.06).touch(QUEEN, after=0.06)
    assert finger.meanings == ["select", "nothing", "select"]


def test_a_slide_that_ends_below_the_pile_does_not_discard():
    assert Finger().touch((500, 550), (500, 458)).meanings == ["place"]


def test_a_short_slide_does_not_discard_where_the_pile_is_near():
    assert Finger().touch((500, 480), (500, 430)).meanings == ["place"]


def test_a_finger_that_rests_on_the_selected_card_is_thinking():
    assert Finger().touch(KING).touch(KING, rests=3).meanings == ["select", "select"]


def test_anything_else_between_two_taps_makes_the_second_a_first():
    finger = Finger().touch(KING)
    finger.gestures.forget()
    assert finger.touch(KING).meanings == ["select", "select"]


def test_a_key_discards_the_selected_card_but_not_by_a_double_press():
    gestures = Gestures()
    presses = [(False, 1.0), (True, 1.2), (True, 2.0)]
    assert [gestures.activate(parse_card("KS"), *press) for press in presses] == [
        "select",
        "select",
        "discard",
    ]


@pytest.mark.parametrize("seed", range(200))
def test_one_trembling_touch_never_costs_a_card(seed):
    chance, finger = random.Random(seed), Finger()
    x, y = chance.uniform(400, 600), chance.uniform(560, 700)
    for _ in range(chance.randint(2, 6)):
        path = [(x + chance.uniform(-50, 50), y + chance.uniform(-95, 50)) for _ in range(3)]
        path = path[: chance.randint(0, 3)]
        start = x + chance.uniform(-12, 12), y + chance.uniform(-12, 12)
        finger.touch(start, *path, after=chance.uniform(0.02, 0.44), rests=chance.uniform(0.03, 2))
    assert "discard" not in finger.meanings


@pytest.mark.parametrize(
    ("target", "costly", "landed", "x", "stray"),
    [
        ("take", True, 0.5, 105, True),
        ("take", True, 1.3, 105, False),  # after a look at what is there
        ("take", True, 0.5, 200, False),  # aimed somewhere else
        ("review", False, 0.5, 105, False),
        ("next-hand", True, 0.5, 105, False),  # the same button again
    ],
)
def test_a_late_second_tap_does_not_reach_a_costly_new_button(target, costly, landed, x, stray):
    presses = StrayTapGuard()
    assert not presses.is_stray("next-hand", False, 10, 100, 100)
    presses.down(10 + landed)
    assert presses.is_stray(target, costly, 10 + landed + 0.9, x, 100) == stray
