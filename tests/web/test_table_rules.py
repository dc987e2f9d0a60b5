"""Eleven cards, the fiftieth card and extra boxes, at the table."""

import json

from gin.coach.fairness import check_decks
from gin.engine.match import Match
from gin.engine.record import Record
from gin.profile.settings import Settings
from gin.web.play.session import Session
from gin.web.table.model import present
from gin.web.table.play_model import Selection
from tests.engine.deals import last_turn, play, rules
from tests.web.fake_page import position
from tests.web.reading import seen

NEARLY = "4H 5H 6H 9C 9D 9S JS QS KH AS"


def test_eleven_cards_open_on_an_empty_pile_and_are_taken_back_and_reviewed(open_page):
    page = open_page(position(house={"eleven_cards": True}))
    assert (page.phase, len(page.cards.split()), page.text("#pile-top")) == (
        "discard",
        11,
        ": empty",
    )
    assert not page.enabled("#stock") and not page.enabled("#discard-pile")
    assert "Choose a card to discard, or knock." in page.heard
    page.wait(1)
    sketch = json.loads(page.stored["snapshot-match"])["play"]
    assert (len(sketch["hand"]), sketch["pile"], sketch["backs"]) == (11, [], 10)
    page.key("?")
    text = seen(page, "#help")
    assert "dealt eleven cards" in text and "upcard" not in text
    page.press("Done")
    page.press("Hint", wait=3)
    page.tap("TS")
    page.press("Discard", wait=1)
    page.press("Take back")
    assert (page.phase, page.moves) == ("discard", [])
    page.press("Gin")
    page.press("Review", wait=20)
    assert page.app.sessions.current.look == "review"


def test_the_dealer_sees_eleven_backs_and_the_deal_passes_the_fair_check():
    dealt = Match.start(rules(eleven_cards=True)).deal_from("fair")
    session = Session(Record(dealt, {"seat": dealt.hand.table.dealer}))
    shown = present(session, Selection(), Settings()).play
    assert (shown.opponent.backs, len(shown.hand.cards), shown.pile) == (11, 10, ())
    assert check_decks("fair", dealt).passed


def test_the_last_offer_leads_to_a_knock_and_its_boxes(open_page):
    under = rules(fiftieth_card=True, gin_boxes=2, target=50)
    offer = play(last_turn("4H 5H 6H 9C 9D 9S JS QS KH TS", "KS", under), "discard KS")
    page = open_page(Record(offer, position().meta | {"seat": 1}))
    assert (page.phase, page.text("#prompt")) == (
        "offer",
        "Last chance: take the K♠ and knock, or pass.",
    )
    assert not page.enabled("#stock") and "Pass" in page.buttons()
    page.press("Take")
    assert page.text("#prompt") == "You took the last discard, so you must knock."
    assert "Discard" not in page.buttons()
    page.tap("4H")
    assert "the knock limit is 10" in page.text("#prompt")
    page.tap("KH")
    assert page.text("#prompt") == "You took the last discard, so you must knock."
    page.wait(1)
    page.tap("KH")
    assert page.phase == "match-over"
    assert "65 deadwood + 20 gin bonus = 85, and 2 extra boxes" in page.text("#verdict")
    assert "Extra boxes, 20 each+40" in page.text("#final-sum")
    assert "Bonus for extra boxes: 40 to you." in page.heard


def test_the_last_turn_warns_that_the_discard_may_be_taken(open_page):
    page = open_page(Record(last_turn(NEARLY, "KS"), position().meta))
    assert page.text("#prompt") == "Last turn: Intermediate may take your discard to knock."
    page.tap("KS")
    page.press("Discard", wait=1)
    assert page.text("#verdict h2") == "Intermediate knocked"
