"""The analysis board, from setting up a hand to playing it on."""

from random import Random

import pytest

import gin
from gin.engine.cards import NAMES
from gin.engine.record import record_to_json
from gin.profile import meta as metas
from tests.web.coached import says
from tests.web.fake_page import position
from tests.web.pseudo_language import english_in

TEN = "4H 5H 6H 9C 9D 9S JS QS 2C 3D"
LINK = "position=hand:4H.5H.6H.9C.9D.9S.JS.QS.2C.3D.KD,pile:TS.8C.KC,theirs:7D,stock:24,scores:5-12"
ASKED = {"hand": f"{TEN} KD", "pile": "TS 8C KC", "theirs": "7D", "stock": 24, "scores": [5, 12]}
TEXT = "#board textarea"
NO_SCORE = "A score is 0 or a positive whole number, such as 25."


@pytest.fixture
def board(open_page, monkeypatch):
    # With some of the hands that it might be dealt, the opponent would knock at once.
    monkeypatch.setattr("gin.web.features.board.Random", lambda: Random(0))

    def start(query=LINK, **options):
        page = open_page(query=f"speed=instant&{query}", **options)
        page.wait(2)
        return page

    return start


def enter(page, selector, value=True):
    page.set(selector, value)
    page.wait(2)


def said(page):
    return f"{page.text('#board-answer h3')}. {page.text('#board-why')}"


def ranked(page):
    return [button.value for button in page.find("#board-moves").children]


def go_back(page):
    page.do(lambda: page.browser.address.go(-1), 2)


def test_a_hand_is_set_up_and_the_answer_follows_each_change(board):
    page = board("")
    page.press("Analyse")
    enter(page, TEXT, TEN[:-3])
    assert page.text("#board-waiting") == "Add 1 more card to the hand."
    assert not page.enabled("#board-play")
    page.set('#board-cards [value="3D"]')
    page.set('#board-cards [type="radio"][value="1"]')
    enter(page, '#board-cards [value="KS"]')
    assert says(said(page), gin.hint({"hand": TEN, "pile": "KS"}))
    assert ranked(page) == ["take", "draw"]
    enter(page, '#board-cards [value="KC"]')
    assert ranked(page) == ["draw", "take"]
    assert len(page.texts('#board-map td[data-where="pile"]')) == 2
    assert page.browser.address.query()["position"].startswith("hand:4H.5H.6H.9C")
    assert page.browser.address.fragment == "#analyse"
    page.press("Close")
    assert "position" not in page.browser.address.query()


def test_a_link_opens_its_position_and_every_move_has_its_reason(board):
    page = board()
    assert ranked(page) == [entry["move"] for entry in gin.hint(ASKED)["moves"]]
    assert page.text("#board-stock-note") == "4 more cards in the pile are forgotten."
    page.click('#board-moves [value="discard 9C"]')
    assert says(said(page), gin.hint(ASKED, "discard 9C"))
    enter(page, '#board [name="taken"]', "KD")
    assert "discard KD" not in ranked(page)
    page.press("Copy link")
    assert ranked(board(page.browser.clipboard.partition("?")[2])) == ranked(page)


def test_what_cannot_be_is_pointed_out_where_it_is_and_survives_a_reload(board):
    page = board()
    enter(page, "#board-stock", "30")
    assert page.text("#board-fault") == "The other cards leave at most 28 for the stock, not 30."
    assert page.find("#board-stock").getAttribute("aria-invalid") == "true"
    enter(page, TEXT, f"{TEN} KD KH")
    assert (
        page.text("#board .picker-problems") == "A hand has 10 cards, or 11 after drawing, not 12."
    )
    enter(page, TEXT, f"{TEN} KC 1x")
    problems = "In hand: '1x' is not a card. K♣ is in both “In hand” and “Pile”."
    assert page.text("#board .picker-problems") == problems and not page.shows("#board-answer")
    again = board(page.browser.address.url().partition("?")[2])
    assert (again.find(TEXT).value, again.find("#board-stock").value) == (f"{TEN} KC 1x", "30")
    again.press("Clear")
    assert again.find(TEXT).value == ""
    again.press("Undo")
    assert again.text("#board .picker-problems") == problems


@pytest.mark.parametrize("typed", ["-5", "−5", "2.5", "1 2", "3-4", "ten", "null", "9" * 12])
@pytest.mark.parametrize(
    ("box", "message"),
    [
        ("#board-stock", "The stock is a number of cards, such as 24."),
        ('[name="scores"][data-seat="0"]', NO_SCORE),
        ('[name="third_game"][data-seat="1"]', NO_SCORE),
    ],
)
def test_a_mistyped_number_is_explained_in_its_box_and_stays(board, box, message, typed):
    page = board(f"{LINK},hollywood:true")
    enter(page, box, typed)
    for each in (page, board(page.browser.address.url().partition("?")[2])):
        assert each.text("#board-fault") == message and not each.shows("#board-answer")
        (marked,) = each.document.querySelectorAll('#board-form [aria-invalid="true"]')
        assert marked is each.find(box) and marked.value.replace(".", " ") == typed.replace(
            ".", " "
        )


def test_a_link_that_is_no_position_says_so_over_an_empty_board(board):
    page = board("position=<b>x")
    assert page.notices == ["This link’s position is left out: '<b>x' is no part of a position."]
    assert page.shows("#board-waiting")


@pytest.mark.parametrize("on_table", [True, False])
@pytest.mark.parametrize(("changed", "helped"), [(0, True), (2, True), (5, False)])
def test_the_hand_in_play_is_a_hint_even_if_misremembered(open_page, on_table, changed, helped):
    page = open_page(position("take"))
    others = ["2H", "2D", "2S", "3S", "3C"][:changed]
    hand = " ".join(page.cards.split()[changed:] + others)
    if not on_table:
        page.do(page.app.sessions.clear)
    page.do(lambda: page.app.actions.run("board.open"))
    enter(page, TEXT, hand)
    assert page.shows("#board-answer") and len(page.notices) == helped
    assert metas.help_used(page.saved.meta) == ["hint"] * helped
    assert metas.helped_moves(page.saved.meta) == ({(1, 2)} if helped else set())


def test_the_daily_deals_hand_marks_its_day(open_page):
    page = open_page()
    page.click("#today")
    hand = page.cards
    page.do(page.app.sessions.clear)
    page.press("Analyse")
    enter(page, TEXT, hand)
    assert not page.app.progress.current.daily.helped  # there is no advice yet
    page.set('#board-cards [type="radio"][value="1"]')
    enter(page, TEXT, next(card for card in NAMES if card not in hand))
    assert page.app.progress.current.daily.helped


def test_playing_on_is_practice_and_leads_back_to_the_board(board):
    saved = position("take", first="AH 2H 3H 7H 8H 9H TH JH QH KH")  # not the hand on the board
    page = board(saved=saved)
    kept = dict(page.stored)
    page.set("#board-level", "beginner")
    page.press("Play on", wait=2)
    assert (page.phase, sorted(page.cards.split())) == ("discard", sorted(ASKED["hand"].split()))
    assert (page.text("#my-side b"), page.text("#stock-count")) == ("5", "24")
    assert page.text("#their-side") == "Beginner 12" and page.shows("#board-tag")
    page.tap("KD")
    page.press("Discard", wait=2)
    page.press("Take back")
    assert (page.phase, page.text("#stock-count")) == ("discard", "24")
    assert page.stored == kept and not page.browser.database("history").rows
    go_back(page)
    assert page.shows("#board-answer") and page.browser.address.fragment == "#table/analyse"
    go_back(page)
    assert page.app.sessions.current.match == saved.match and not page.shows("#board")


def test_practice_still_leads_back_to_the_board_after_a_chapter_of_the_course(board):
    page = board()
    page.press("Play on", wait=2)
    page.tap("9D")
    page.press("Hint", wait=2)
    page.key("w")
    page.click("#why-chapter")
    page.press("See an example")
    page.press("Leave the puzzle")
    assert page.shows("#board-tag") and "position" in page.browser.address.query()
    page.press("Back to the board", wait=2)
    assert page.shows("#board-answer")


def test_any_move_of_a_review_opens_on_the_board(open_page):
    saved = position("take", "discard 4H", "draw", meta={"help": ["hint"]})
    page = open_page(saved)
    page.do(lambda: page.app.actions.run("review.open"), 2)
    page.click("#review-resume")
    assert not page.shows("#review-board")  # the deal is no move
    for _ in range(2):
        page.click("#review-next")
    page.click("#review-board", wait=2)
    before = record_to_json(position("take"))
    assert {" ".join(move.split()[:2]) for move in ranked(page)} == set(
        gin.legal_moves(gin.view_of(before, 0))
    )
    assert page.find('#board-moves [aria-pressed="true"]').value == "discard 4H"
    page.press("Play on", wait=2)
    page.press("Back to the board", wait=2)
    assert page.browser.address.fragment == "#table/review/analyse"
    page.press("Close")
    page.click("#review-next")
    assert page.shows("#review-pane") and not page.shows("#review-board")  # their hidden cards


def test_no_english_is_left_on_the_board(board, language):
    page = board(f"{LINK},rules:oklahoma,hollywood:true", sources=language)
    assert page.shows("#board-answer")
    escaped = english_in(page)
    for selector, text in (("#board-stock", "40"), (TEXT, f"{TEN} KC 1"), ("#board-stock", "")):
        enter(page, selector, text)
        escaped |= english_in(page)
    assert escaped == set()
