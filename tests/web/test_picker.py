"""The card picker: taps and typing end in the same place, and nothing typed is lost."""

import pytest

from gin.engine.cards import NAMES
from gin.web.table.picker import Picker
from gin.web.table.picker_model import PickerGroup, problems, read, tapped

GROUPS = [PickerGroup("Hand", "mine"), PickerGroup("Pile", "pile")]


def after_tapping(card, *texts):
    return [box.text for box in tapped([read(text) for text in texts], 0, NAMES.index(card))]


@pytest.mark.parametrize(
    ("card", "before", "after"),
    [
        ("TS", ["", "kd"], ["10♠", "kd"]),
        ("5H", ["♣2 3 4", ""], ["2♣ 3♣ 4♣ 5♥", ""]),
        ("5H", ["4h 5h 6h", ""], ["4♥ 6♥", ""]),
        ("5H", ["5h 4h 5h", ""], ["5♥ 4♥", ""]),
        ("5H", ["4h", "kd 5h 2c"], ["4♥ 5♥", "K♦ 2♣"]),
        ("5H", ["4h 7x 9 6h", ""], ["4♥ 6♥ 5♥, 7x 9", ""]),
    ],
)
def test_a_tap_adds_removes_or_moves_a_card_and_keeps_the_rest(card, before, after):
    assert after_tapping(card, *before) == after


def test_each_problem_says_where_it_is():
    found = problems(GROUPS, [read("4h 4h 5h"), read("5h 1s")])
    assert [(problem.text, problem.groups) for problem in found] == [
        ("Pile: '1s' is not a card.", (1,)),
        ("4♥ is in “Hand” twice.", (0, 0)),
        ("5♥ is in both “Hand” and “Pile”.", (0, 1)),
    ]


def test_taps_keys_and_typing_fill_the_group_that_is_chosen(open_page):
    page, changes = open_page(), []
    page.document.add('<div id="place"></div>')
    page.do(lambda: page.app.tasks.spawn(page.app.bundles.load("picker")))
    picker = Picker(page.app, page.find("#place"), GROUPS, lambda: changes.append(picker.texts))
    page.set('#place [value="4H"]')
    page.set('#place [type="radio"][value="1"]')
    page.set("#place textarea", "four of hearts, kd")
    assert changes == [["4♥", ""], ["4♥", "four of hearts, kd"]]
    assert page.text(".picker-problems") == "4♥ is in both “Hand” and “Pile”."
    assert page.find('#place [value="4H"]').getAttribute("aria-invalid") == "true"
    page.set('#place [value="4H"]', False)
    assert (page.find("#place textarea").value, picker.problems) == ("K♦", [])
    assert (
        page.find('#place [value="4H"]').getAttribute("aria-label") == "four of hearts, in “Hand”"
    )
    page.find('#place [value="4H"]').focus()
    for key in ("ArrowDown", "ArrowRight"):
        page.key(key)
    assert [cell.value for cell in page.document.querySelectorAll('#place [tabindex="0"]')] == [
        "5S"
    ]
