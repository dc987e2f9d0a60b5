"""The table on a stand-in page: presses become moves, and each change is drawn and told."""

import random
import re

import pytest

from gin.engine.cards import NAMES, each
from tests.engine.deals import DEFENDER, KNOCKER
from tests.web.fake_page import position
from tests.web.test_table_model import GIN, LAYS_OFF, TWO_WAYS

THEY_KNOCK = {"first": DEFENDER, "second": KNOCKER}


def test_a_move_that_is_not_allowed_says_why(open_page):
    page = open_page(position())
    page.click("#stock")
    assert page.text("#prompt") == "The upcard is on offer, so take it or pass."
    page.press("Take")
    page.press("Discard")
    assert page.text("#prompt") == "Select a card first."
    page.tap("AC")
    assert page.text("#prompt").startswith("The A♣ was just taken from the pile")
    assert "The ace of clubs was just taken" in page.heard
    page.tap("5H")
    page.press("Knock")
    assert page.text("#prompt") == "That leaves 11 deadwood, and the knock limit is 10."
    assert page.moves == ["take"]


def test_a_knock_is_scored_saved_and_told_to_an_embedding_page(open_page):
    page = open_page(position("take", second=LAYS_OFF))
    page.press("Knock")
    assert page.phase == "hand-over" and "14 − 1 = 13" in page.text("#verdict")
    assert "The card thrown is the" in page.heard and "Score: you 13, Intermediate 0" in page.heard
    assert [(m["type"], m["points"]) for m in page.browser.site.posted] == [("hand-over", 13)]
    page.press("Next hand")
    assert len(page.saved.match.hands) == 2 and len(page.cards.split()) == 10


@pytest.mark.parametrize("framed", [False, True])
def test_a_result_that_an_embedding_page_has_been_told_stands(open_page, framed):
    saved = position("take", second=LAYS_OFF, meta={"help": ["hint"]})
    page = open_page(saved, prepare=lambda browser: setattr(browser.address, "framed", framed))
    assert page.shows("#take-back")
    page.press("Knock")
    assert page.shows("#take-back-end") != framed
    page.do(lambda: page.app.actions.run("take-back"))
    assert page.phase == ("hand-over" if framed else "discard")


@pytest.mark.parametrize(
    ("moves", "shown", "heard"),
    [
        (
            ["take"],
            "the A♣ returns to the pile.",
            "pile. Your turn: take the ace of clubs, or pass.",
        ),
        (
            ["take", "knock TS"],
            "your knock with the 10♠.",
            "ten of spades. Choose a card to discard, or knock.",
        ),
    ],
)
def test_a_take_back_names_the_card_and_whose_turn_it_is(open_page, moves, shown, heard):
    page = open_page(position(*moves, meta={"help": ["hint"]}))
    page.do(lambda: page.app.actions.run("take-back"))
    assert page.text("#last-turn") == f"Taken back: {shown}"
    assert page.heard.endswith(heard)


def test_a_hollywood_game_that_closes_is_shown_and_announced(open_page):
    page = open_page(position("take", house={"hollywood": True, "target": 50}))
    page.press("Knock")
    said = "You win game 1, 284 to 0 with bonuses."
    assert said in page.text("#verdict") and said in page.heard
    page.press("Next hand")
    assert page.text("#my-side b") == "64✓ · 0 · 0"
    assert page.texts("#sheet-score tr:last-child > *") == ["Game won", "✓", "", "", "", "", ""]


def test_discarding_a_gin_card_asks_first(open_page):
    page = open_page(position("take", **GIN))
    page.tap("2D")
    page.press("Discard")
    page.press("Close")
    assert page.moves == ["take"]
    page.press("Discard")
    page.press("Go gin")
    assert page.text("#verdict h2") == "You went gin"


def test_the_knocker_may_choose_which_melds_to_show(open_page):
    page = open_page(position("take", **TWO_WAYS))
    page.tap("KD")
    page.press("Choose melds")
    page.click(".way:last-child")
    assert page.moves[-1] == "knock KD 2C-2D-2H 9S-TS-JS-QS-KS"


def test_the_opponents_knock_lands_on_the_pile_before_the_hands_go_down(open_page):
    page = open_page(position("pass", "take", **THEY_KNOCK), query="speed=normal")
    page.wait(0.6)
    assert (page.phase, page.text("#prompt")) == ("waiting", "The hand is over.")
    assert page.shows("#play-area") and page.saved.match.hand.finished
    page.wait(0.6)
    assert page.phase == "hand-over" and page.document.activeElement.id == "next-hand"


def test_deadwood_is_counted_card_by_card(open_page):
    page = open_page(position("take", "knock TS", second=LAYS_OFF))
    assert page.texts("#shown-theirs .tally > *") == ["4", "10", "= 14"]
    assert page.texts("#shown-mine .tally > *") == ["1"]


def test_the_opponent_sits_at_the_table_until_characters_are_turned_off(open_page):
    page = open_page(position(), query="speed=normal")
    assert page.find("#portrait img").src.endswith("characters/intermediate.svg")
    page.press("Pass")
    assert page.shows("#thinking")
    page.wait(3)
    assert page.shows("#portrait") and not page.shows("#thinking")
    page.do(lambda: page.app.preferences.update(characters=False))
    assert not page.shows(".sitter")


def test_the_table_names_a_special_match_and_shows_no_digits_of_its_seal(open_page):
    page = open_page(position())
    page.app.sessions.current.title = "Daily <b>deal</b>"
    page.do(page.app.sessions.refresh)
    assert page.text("#table-title") == "Daily <b>deal</b>"
    assert not re.search(r"\b[0-9a-f]{4} [0-9a-f]{4}\b", page.text("#table"))
    assert "Import match" not in page.buttons("#table")
    page.click("#felt-seal")
    assert page.shows("#fair")


@pytest.mark.parametrize(
    ("speed", "reduced", "celebrated"),
    [("normal", False, True), ("normal", True, False), ("instant", False, False)],
)
def test_a_win_is_celebrated_once_and_its_total_is_there_at_once(
    open_page, speed, reduced, celebrated
):
    page = open_page(position("take", house={"target": 50}), query=f"speed={speed}")
    page.browser.reduced_motion = reduced
    page.press("Knock", wait=0.7)
    assert page.shows(".fresh #flourish") == celebrated
    assert page.texts("#final-score p") == ["You 284", "Intermediate 0"]
    assert page.text("#final-remark") == page.app.sessions.current.remark != ""
    assert page.heard.endswith(page.text("#final-remark")) and not page.find("#final-sum").open
    assert not open_page(stored=page.stored, query="speed=normal").shows(".fresh")


def test_a_remark_that_comes_late_is_heard_and_leaves_the_sum_open(open_page):
    page = open_page(position("take", "knock TS", house={"target": 50}))
    page.wait(5)
    page.find("#final-sum").open = True
    page.app.sessions.current.remark = "Ten in a row"
    page.do(page.app.sessions.refresh)
    assert page.text("#final-remark") == "Ten in a row" and page.heard.endswith("Ten in a row")
    assert page.find("#final-sum").open


def test_a_result_is_not_played_up_for_someone_who_only_watches(open_page):
    page = open_page(position("take"), query="speed=normal")
    session, over = page.app.sessions.current, position("take", "knock TS").match
    session.watching = True
    page.do(lambda: session.show(over), wait=1)
    assert page.shows("#verdict") and not page.shows(".fresh")


def test_taking_back_asks_once_and_marks_the_match(open_page):
    page = open_page(position("take"))
    page.press("Take back")
    page.press("Take it back")
    assert (page.moves, page.saved.meta["help"]) == ([], ["take-back"])
    page.press("Take")
    page.press("Take back")
    assert page.moves == []


def test_the_players_order_outlasts_other_arrangements_and_a_reload(open_page):
    page = open_page(position("take"))
    page.tap("AC")
    page.key("Home", shiftKey=True)
    mine = page.cards
    assert mine.startswith("AC 9C") and page.text("#arrange-mode") == "My order"
    page.key("a")
    assert page.cards.endswith("KS AC") and page.text("#arrange-mode") == "By melds"
    page = open_page(stored=page.stored)
    for _ in ("suit", "rank", "free"):
        page.key("a")
    assert page.cards == mine


def test_a_whole_match_by_keyboard_on_a_cyrillic_layout(open_page):
    letters = {"s": "ы", "p": "з", "k": "л", "d": "в", "n": "т"}
    page = open_page(query="deal=keys&level=beginner&speed=instant")
    page.press("Play")
    while page.phase != "match-over":
        key = {"offer": "p", "draw": "s", "hand-over": "n"}.get(page.phase, "k")
        if key == "k" and not page.enabled("#knock"):
            page.key("End")
            key = "d"
        page.key(letters[key], code=f"Key{key.upper()}")
    assert "the match. Your total is" in page.heard
    assert list(page.browser.database("history").rows) == [page.saved.meta["id"]]


def test_a_missing_bot_is_named_and_tried_again(open_page):
    saved = position("pass", meta={"level": "master"})
    page = open_page(saved, prepare=lambda browser: browser.site.missing.add("master"))
    assert page.text("#prompt") == "Master could not be downloaded."
    page.browser.site.missing.clear()
    page.press("Try again")
    assert (page.phase, page.notices) == ("draw", [])


def test_a_screen_that_fails_to_load_can_be_tried_again(open_page):
    page = open_page(prepare=lambda browser: browser.site.missing.add("settings"))
    page.press("Settings")
    page.browser.site.missing.clear()
    page.press("Try again")
    assert page.shows("#settings")


@pytest.mark.parametrize("seed", range(2))
def test_drawing_only_the_differences_leaves_nothing_behind(open_page, seed):
    def drawn(page):
        cards = page.find("#hand").children
        return (
            [
                (c.dataset.card, c.className, c.style.cssText, c.tag.attrib["aria-label"])
                for c in cards
            ],
            page.texts("#scoreboard, #opponent, #piles, #last-turn, #lanes, #sheet"),
            [each.dataset.key for each in page.document.querySelectorAll("#play-area [data-key]")],
        )

    chance, page = random.Random(seed), open_page(position(meta={"help": ["hint"]}))
    for step in range(150):
        if page.phase == "match-over":
            break
        page.key(chance.choice([*"stpdkausdn", "ArrowLeft", "ArrowRight", "End"]))
        if page.app.table.view and not page.app.dialogs.any_open:
            mine = page.saved.match.hand.held[0]
            assert sorted(page.cards.split()) == sorted(NAMES[card] for card in each(mine))
            # Only the page that saw a move taken back says so.
            if step % 25 < 3 and not page.app.table.selection.undone:
                assert drawn(page) == drawn(open_page(stored=dict(page.stored)))
