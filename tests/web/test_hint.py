"""Hints on a stand-in page. Master's weights may change, so no test names its numbers."""

import re

import pytest

import gin
from gin.engine.cards import label, parse_card
from gin.engine.moves import parse_move
from gin.engine.view_json import view_to_json
from gin.text.advice import aloud
from gin.web.table.marks import Marks
from tests.engine.deals import cards
from tests.web.coached import assert_said_by_the_command
from tests.web.fake_page import position

LOOSE = {"first": "9C 9D 9S 2H 5H 6H KS QD JH AS"}


def ask(page):
    page.click("#hint", wait=5)


def test_a_hint_marks_the_match_and_goes_with_the_next_move(open_page):
    page = open_page(position("take", **LOOSE))
    ask(page)
    assert page.text("#hint-words b").startswith("Discard the")
    assert re.search(r"Hint: Discard the \w+ of", page.heard)
    assert len(page.texts("#hand .mark")) == 1  # a star, and no figures
    named = set(re.findall("(?:10|[2-9AJQK])[♣♦♥♠]", page.text("#hint-words p")))
    lit = {face.dataset.key for face in page.document.querySelectorAll("#hand .lit")}
    assert lit == {name for name in page.cards.split() if label(parse_card(name)) in named} != set()
    assert page.saved.meta["help"] == ["hint"]
    page.click('[data-action="hint.map"]')
    assert len(page.texts("#map-grid tbody td")) == 52
    risky = len(page.texts('#map-grid td[data-where="risky"]'))
    assert len(page.texts('#map-grid td[data-where="mine"]')) + risky == 11
    assert len(page.texts("#hand .mark")) == risky
    page.key("Escape")
    assert page.shows("#hint-card") and not page.shows("#card-map")

    page.tap("KS")
    page.press("Discard")
    assert (page.phase, page.shows("#hint-card, .mark, .lit")) == ("draw", False)
    page.key("u")
    assert (page.moves, page.saved.meta["help"]) == (["take"], ["hint", "take-back"])


@pytest.mark.parametrize(
    ("record", "move"),
    [
        (position("take", **LOOSE), "discard 9C"),
        (position(**LOOSE), "pass"),
        (position("pass", "pass", "draw", "discard KS", "draw", "discard KD", **LOOSE), "take"),
        (position("take"), "discard TS"),  # waiting, where a knock is there to be made
    ],
)
def test_any_move_can_be_asked_about_and_none_is_played(open_page, record, move):
    page = open_page(record)
    ask(page)
    assert_said_by_the_command(page.text("#hint-words p"), record.match)
    page.key("w")
    offered = [button.value for button in page.find("#why-moves").children]
    assert {parse_move(each)[:2] for each in offered} == {
        each[:2] for each in record.match.hand.legal_moves()
    }
    for _ in range(2):
        page.click(f'#why-moves [value="{move}"]', wait=1)
    against = None if move == offered[0] else move
    assert_said_by_the_command(page.text("#why-answer"), record.match, against)
    assert page.heard.endswith(aloud(page.text("#why-words")))
    found = gin.hint(view_to_json(record.match, 0), against)
    assert page.texts("#why-figures li") == [f["text"] for f in found["reasons"] + found["costs"]]
    assert page.saved.match == record.match


def test_a_card_under_the_top_of_the_pile_is_not_lit(open_page):
    page = open_page(position("pass", "pass", "draw", "discard KS", "draw", "discard KD", **LOOSE))
    assert [face.dataset.key for face in page.find("#pile-cards").children][-2:] == ["KS", "KD"]
    page.do(lambda: Marks(page.app.table).light(cards("KS KD 2H")))
    assert {face.dataset.key for face in page.document.querySelectorAll(".lit")} == {"KD", "2H"}


def test_why_not_starts_on_the_selected_card(open_page):
    page = open_page(position("take", **LOOSE))
    page.tap("9D")
    ask(page)
    page.press("Why not…?")
    assert page.document.activeElement.value == "discard 9D" and "9♦" in page.text("#why-answer")


def test_the_map_says_what_they_collect_and_what_is_risky(open_page):
    moves = ("pass", "take", "discard KD", "draw")
    page = open_page(position(*moves, **LOOSE))
    ask(page)
    page.press("Map of the cards")
    assert re.match(
        "They seem to be collecting for a .* the A♣. Risky .*A♠", page.text("#map-reading")
    )


def test_the_principle_leads_to_its_chapter_and_plays_nothing(open_page):
    page = open_page(position("take", **LOOSE))
    page.tap("9D")
    ask(page)
    page.key("w")
    page.click("#why-chapter", wait=1)
    assert page.text('#chapter [data-text="name"]') == "Keep your melds"
    assert page.moves == ["take"]
