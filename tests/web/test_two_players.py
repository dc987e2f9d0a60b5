"""Two people on one device: what the page holds at each hand-over, and what it keeps."""

import json
import random
import re

import pytest

from gin.engine.cards import NAMES, UNKNOWN, each, label, mask_of
from gin.engine.record import Record, read_record
from gin.profile import pairs
from gin.profile.pairs import PAIR_MATCHES
from gin.text.cards import spoken
from gin.web.table.play_model import knock_card
from tests.engine.deals import DEFENDER, casual_move, match, rules
from tests.web import saved_data
from tests.web.fake_page import position
from tests.web.pseudo_language import english_in
from tests.web.test_table_model import GIN, TWO_WAYS

# Bob could knock with any card that he takes.
LAST_CARD = {"first": DEFENDER, "second": "4H 5H 6H 9C 9D 9S JS QS KS AH"}


def stored(*moves, house=None, names=("Ann", "Bob"), **dealt):
    """Storage as a reload finds it. Bob has dealt."""
    record = Record(match(*moves, under=rules(**(house or {})), **dealt), {"id": "m", "deal": "qq"})
    row = PAIR_MATCHES.row(pairs.item_of("m", names, record))
    return {"pair:m": json.dumps(row._asdict()), "at-table": "pair:m"}


def rows(page):
    return page.browser.database("pair").rows


def lift(page):
    page.wait(1.2)
    page.click("#cover-lift")


def discard(page, card):
    page.tap(card)
    page.click("#discard")


def start(page, *names):
    page.press("Two players")
    for number, name in enumerate(names, 1):
        page.set(f"#pair input:nth-child({number})", name)
    page.press("Start")


def markup(page):
    return page.document.documentElement.outerHTML


def cards_named(page, among):
    """Those of the cards that the page names anywhere: in text, an attribute or a picture."""
    whole = re.sub(r'src="static/[^"]*"', "", markup(page))  # Home's own pictures
    return {
        NAMES[card]
        for card in each(among)
        for form in (f'"{NAMES[card]}"', f"/{NAMES[card]}.", label(card), spoken(card))
        if form in whole
    }


def make(page, move):
    if move.kind in ("discard", "knock"):
        page.tap(NAMES[move.card])
    page.click({"draw": "#stock", "take": "#discard-pile"}.get(move.kind, f"#{move.kind}"), wait=1)


def test_no_hand_is_in_the_page_at_any_hand_over(open_page):
    page = open_page(query="deal=kitchen", settings={"arrange": "free", "show_discards": True})
    start(page, "Ann", "Bob")
    session, chance, covers = page.app.sessions.current, random.Random(1), 0
    while not (hand := session.match.hand).finished:
        turn, public = hand.table.turn, sum(hand.table.known) | mask_of(hand.table.pile)
        if page.shows("#cover"):
            assert cards_named(page, sum(hand.held) & ~public) == set()
            assert (page.phase, page.text("#deadwood")) == ("waiting", "")
            lift(page)
            assert cards_named(page, hand.held[1 - turn] & ~public) == set()
            assert len(cards_named(page, hand.held[turn])) == 10
            covers += 1
        make(page, casual_move(hand, chance))
    assert covers > 4


def test_the_covered_page_is_the_same_whatever_the_hidden_cards(open_page):
    """Ann draws another card in each, and only in one of them could she go gin."""
    pages = []
    for first, drawn in (
        ("4H 5H 6H 9C 9D 9S JS QS KS", "7H"),
        ("2H 5S 8H JC AD 3S 7S QD KH", "4D"),
    ):
        page = open_page(stored=stored("pass", "pass", first=f"{first} TD", stock=drawn))
        lift(page)
        page.click("#stock")
        page.tap(drawn)
        page.key("ArrowLeft", shiftKey=True)
        discard(page, "TD")
        if page.shows("#missed-gin"):
            page.press("Discard anyway")
        page.document.body.append(page.find("#messages"))  # where any dialog leaves them
        pages.append(page)
    assert markup(pages[0]) == markup(pages[1])
    assert page.text("#cover-news") == "Ann drew from the stock and discarded the 10♦."
    assert page.heard == "Ann drew from the stock and discarded the ten of diamonds. Pass to Bob."


@pytest.mark.parametrize(("dealt", "asks"), [(TWO_WAYS, "#choose-melds"), (GIN, "#discard")])
def test_a_device_that_is_put_down_covers_the_hand_and_its_questions(open_page, dealt, asks):
    page = open_page(stored=stored("take", **dealt))
    lift(page)
    hand = page.app.sessions.current.match.hand
    if asks == "#discard":
        page.tap(NAMES[knock_card(page.app.table.view, UNKNOWN)])
    page.click(asks)
    page.document.hidden = True
    page.do(lambda: page.document.body.dispatch("visibilitychange"))
    assert page.text("#cover-title") == "Pass to Ann" and not page.app.dialogs.any_open
    assert cards_named(page, sum(hand.held)) == set()


def test_the_cover_shows_what_was_taken_and_thrown_and_a_bounce_does_not_lift_it(open_page):
    page = open_page(stored=stored("take"), query="")
    lift(page)
    discard(page, "4H")
    assert page.text("#cover-news") == "Ann took the A♣ and discarded the 4♥."
    assert [e.src[-6:-4] for e in page.document.querySelectorAll("#cover img")] == ["AC", "4H"]
    page.wait(0.9)
    page.press("Show Bob’s cards")
    assert page.cards == ""
    page.press("Show Bob’s cards")
    assert page.phase == "draw" and "KD" in page.cards
    assert {"Hint", "Take back", "Export match", "Fair deal", "Review"}.isdisjoint(page.buttons())


def test_each_keeps_their_own_order_and_a_reload_is_behind_the_cover(open_page):
    page = open_page(position("take"), stored={"order": "1 AC"})
    page.press("Home")
    against_bot = page.stored["match"]
    start(page)
    lift(page)
    page.tap(page.cards[:2])
    page.key("End", shiftKey=True)
    order = page.cards
    for _ in range(2):
        page.press("Pass")
        lift(page)
    assert page.cards == order
    again = open_page(stored=page.stored, databases=page.browser.databases)
    assert again.shows("#cover") and again.cards == ""
    lift(again)
    assert again.cards == order
    assert (again.stored["match"], again.stored["order"]) == (against_bot, "1 AC")
    assert not any(key.startswith("snapshot-pair") for key in again.stored)
    again.press("Home")
    again.press("Continue match")
    assert again.text("#my-side span") == "You" and not again.shows("#cover")


def test_a_finished_match_counts_head_to_head_and_both_review_it(open_page):
    page = open_page(stored=stored("take", house={"target": 50}))
    lift(page)
    saved_data.win(page)
    assert page.text("#final-verdict") == "Ann wins the match"
    assert page.text("#final-remark") == "Ann leads in matches, 1–0"
    assert page.text("#verdict").startswith("Ann knocked64 points to Ann")
    assert read_record(saved_data.downloaded(page, "Export match")).match.winner == 0
    for seat, name in enumerate(("Ann", "Bob")):
        page.press("Review")
        page.press(name, wait=1)
        assert (page.app.sessions.current.look, page.app.sessions.current.walk.seat) == (
            "review",
            seat,
        )
        page.do(lambda: page.app.actions.run("review.close"))
    assert page.browser.database("history").rows == {} and page.browser.site.posted == []
    page.press("Another match")
    assert page.shows("#cover") and page.app.sessions.current.match.rules.target == 50

    other = open_page()
    assert "Also restored: Two-player matches." in saved_data.restore(
        other, saved_data.backed_up(page)
    )
    other.press("Close")
    other.press("Two players")
    assert other.text("#pair-score") == "Ann: 0, Bob: 0"
    assert [field.value for field in other.document.querySelectorAll("#pair input")] == [
        "Ann",
        "Bob",
    ]
    other.set("#pair input:nth-child(1)", "  bob ")
    other.press("Start")
    assert other.text("#pair [role=alert]") == "The two names must be different."
    other.set("#pair input:nth-child(2)", "ANN")
    assert other.text("#pair-record") == "ANN leads in matches, 1–0"
    other.press("Start")
    assert len(rows(other)) == 3  # the unfinished one is kept too
    other.press("Home")
    other.press("Two players")
    other.click('#pair-games [data-action="pair.continue"][value="m"]')
    assert other.text("#final-verdict") == "Ann wins the match"


def test_a_result_is_heard_with_both_names(open_page):
    page = open_page(stored=stored("take", house={"target": 50}))
    lift(page)
    saved_data.win(page)
    for shown in (page, open_page(stored=page.stored, databases=page.browser.databases)):
        result = shown.heard[shown.heard.index("Ann knocked.") :]
        assert "Ann’s melds: " in result and "Bob’s deadwood is " in result
        assert "64 points to Ann. Score: Ann 64, Bob 0." in result
        assert "Ann wins the match. Totals: Ann 284, Bob 0." in result
        assert not re.search(r"(?i)\byour?\b", result)


def test_eleven_cards_and_the_fiftieth_card_pass_the_device_like_any_turn(open_page):
    page = open_page(stored=stored(house={"eleven_cards": True}))
    lift(page)
    assert (page.phase, len(page.cards.split())) == ("discard", 11)
    discard(page, "4H")
    assert page.text("#cover-news") == "Ann discarded the 4♥."

    ending, moves = match("pass", "pass", under=rules(fiftieth_card=True), **LAST_CARD), []
    for card in ending.hand.deck[21:50]:
        moves += ["draw", f"discard {NAMES[card]}"]
    page = open_page(
        stored=stored("pass", "pass", *moves[:-1], house={"fiftieth_card": True}, **LAST_CARD)
    )
    lift(page)
    discard(page, moves[-1][-2:])
    assert page.text("#cover-title") == "Pass to Bob"
    lift(page)
    page.press("Pass")
    # A cancelled hand was never laid down, and both will look at its result.
    assert page.text("#verdict h2") == "No score"
    assert cards_named(page, sum(ending.hand.held)) == set()


def test_a_review_between_hands_does_not_have_the_deal_code(open_page):
    page = open_page(stored=stored("take", "knock TS"))
    assert page.phase == "hand-over" and "deal" not in page.app.sessions.current.record.meta
    page.press("Next hand")
    assert page.text("#cover") == "Pass to Bob Ann dealt. Show Bob’s cards"
    assert cards_named(page, (1 << 52) - 1) == set()


def test_the_chosen_rules_are_played_and_forward_comes_back_behind_the_cover(open_page):
    page = open_page()
    page.press("Two players")
    assert page.browser.address.fragment == "#two-players"
    page.set("#pair select", "oklahoma")
    page.press("Start")
    lift(page)
    assert page.app.sessions.current.match.rules == rules("oklahoma")
    page.do(lambda: page.browser.address.go(-1))
    assert (page.phase, page.cards) == ("menu", "")
    page.do(lambda: page.browser.address.go(1))
    assert page.shows("#cover") and page.cards == ""


def test_a_tab_that_is_behind_follows_the_other_and_makes_no_move(open_page):
    page = open_page(stored=stored())
    lift(page)
    other = open_page(stored=page.stored, databases=page.browser.databases)
    lift(other)
    other.click("#discard-pile")
    other.tap("4H")
    other.press("Discard")
    page.press("Pass")
    assert page.text("#cover-title") == "Pass to Bob" and page.cards == ""
    assert [len(read_record(row.body).match.hand.moves) for row in rows(page).values()] == [2]


def test_play_goes_on_without_storage_and_a_newer_list_is_kept(open_page):
    newer = json.dumps({"format": "gin-two-players", "version": 2})
    page = open_page(stored={"two-players": newer})
    page.browser.local.full = page.browser.database("pair").full = True
    start(page)
    lift(page)
    page.press("Pass")
    assert page.shows("#cover") and page.stored["two-players"] == newer
    assert "newer release" in page.notices[0] and "cannot be saved" in page.notices[1]


def test_restoring_keeps_the_copy_that_is_further_on_or_else_both(open_page):
    def played(*copies):
        page = open_page()
        for moves in copies:
            other = open_page(stored=stored(*moves))
            other.press("Home")
            saved_data.restore(page, saved_data.backed_up(other))
        return sorted(str(read_record(row.body).match.hand.moves[0]) for row in rows(page).values())

    assert played((), ["take"]) == played(["take"], ()) == ["take"]
    assert played(["take"], ["pass"], ["pass"]) == ["pass", "take"]


def test_no_english_is_left(open_page, language):
    page = open_page(
        stored=stored("take", names=("q", "qq"), house={"target": 50}), sources=language
    )
    escaped = english_in(page)
    lift(page)
    page.tap("TS")
    page.click("#knock")
    page.click('[data-action="pair.again"]')
    escaped |= english_in(page)
    page.do(lambda: page.app.actions.run("pair.open"))
    assert escaped | english_in(page) == set()


def test_a_name_can_be_corrected_and_the_match_goes_on(open_page):
    page = open_page(stored=stored("take", names=("Amn", "Bob")))
    page.press("Home")
    page.press("Score pad")  # which shares the dialog for names
    page.press("Close")
    page.press("Two players")
    page.press("Correct the names")
    page.set("#names input", "Ann")
    page.press("Save")
    assert page.text("#pair-score") == "Ann: 0, Bob: 0"
    page.press("Continue match")
    assert page.text("#cover-title") == "Pass to Ann"
    lift(page)
    discard(page, "TS")
    assert page.text("#cover-news").startswith("Ann took") and len(rows(page)) == 1
