"""The review on a stand-in page. Master's weights may change, so no test names its numbers."""

from gin.engine.match import Ended
from tests.coach.test_story import MATCH as FAULTLESS
from tests.engine.deals import play
from tests.web.coached import assert_said_by_the_command
from tests.web.fake_page import position

# The player takes the upcard, wrecks a run instead of going gin, and wins a turn later anyway.
MOVES = ("take", "discard 5H", "draw", "discard 2D", "draw", "knock TD")
DEALT = {"first": "4H 5H 6H 9C 9D 9S JS QS KS TD", "upcard": "7H", "stock": "2D 8H"}


def reviewing(open_page, record=None):
    page = open_page(record or position(*MOVES, **DEALT))
    page.press("Review", wait=30)
    assert page.find("#review-pane").dataset.done == "true"
    return page


def figures(page):
    return [int(text.replace("−", "-")) for text in page.texts("#story-shares dd")]


def test_a_hand_is_reviewed_tried_again_and_played_on(open_page):
    page = reviewing(open_page)
    before = page.stored["match"]
    page.key("ArrowRight")
    page.key("ArrowRight")
    assert "You took the 7♥" in page.text("#review-note")
    assert not page.shows("#opponent .face")
    page.press("Their cards")
    assert len(page.texts("#opponent .face")) == 10
    page.press("Next mistake")
    assert page.text("#review-note").startswith("You discarded the 5♥ Blunder")
    assert not page.shows('.mark[data-grade="best"]')
    page.press("Try again")
    assert not page.shows("#opponent .face")
    page.tap("9D")
    page.press("Discard")
    assert "Try another" in page.text("#review-note")
    page.tap("TD")
    page.press("Gin")
    assert "You found it" in page.text("#review-note")
    page.press("Play on")
    assert page.shows("#practice-tag") and "This is practice" in page.heard
    assert "85 points to you" in page.text("#verdict")  # the gin that was found has been played
    page.press("Back to review")
    assert not page.shows("#practice-tag")
    page.press("Close review")
    assert "Next hand" in page.buttons() and page.stored["match"] == before
    assert not page.shows("#review-pane")


def test_a_hand_that_was_not_played_out_keeps_their_cards_hidden(open_page):
    record = position(*MOVES[:5], **DEALT)
    match = record.match
    page = reviewing(open_page, record._replace(match=match._replace(ended=Ended("resigned", 1))))
    assert page.texts("#story-shares dd") == ["–"] * 4 and not page.shows(
        "#story-turns [data-grade=blunder]"
    )
    page.press("Go through hand 1")
    assert not page.enabled("#review-cards")
    page.key("o")
    page.set("#review-slider", "99")
    assert "Their cards stay hidden" in page.text("#review-note")
    assert not page.shows("#opponent .face")
    assert page.texts("#review-moves .theirs button")[0] == "drew"
    page.press("Close review")
    assert page.phase == "match-over"


def test_a_match_from_the_history_is_reviewed_over_the_one_in_play(open_page):
    page = open_page(position("pass"))
    other = position(*MOVES, **DEALT)

    async def from_history():
        await (await page.app.screen("review")).open_record(other)

    page.do(lambda: page.app.tasks.spawn(from_history()), wait=30)
    assert page.shows("#review-pane") and page.text("#review-hand").startswith("Hand 1 (+")
    assert page.moves[0] == "pass"


def test_the_review_opens_on_the_costliest_decisions_each_one_tap_away(open_page):
    record = position(*MOVES, house={"target": 500}, **DEALT)
    later = record.match.deal(record.match.next_dealer, record.match.hand.deck)
    page = reviewing(open_page, record._replace(match=play(later, "take", "knock TD")))
    assert page.text("#story-decisions li").startswith("Hand 1 You discarded the 5♥ Blunder −")
    mine, theirs, cards, result = figures(page)
    assert mine < -7 and theirs >= 0 and mine + theirs + cards == result
    assert "Your luckiest card" in page.text("#story-turns")
    assert page.shows("#story-players .unrated") and not page.shows("#story-players .rated")
    page.click("#story-decisions button")
    assert page.text("#review-note").startswith("You discarded the 5♥ Blunder")
    assert {"Try again", "Show answer", "Next mistake"} <= set(page.buttons())
    page.press("Summary")
    assert "Back to hand 1" in page.buttons()


def test_the_answer_is_the_hint_against_the_move_that_was_played(open_page):
    record = position(*MOVES, **DEALT)
    page = reviewing(open_page, record)
    page.click("#story-decisions button")
    assert not page.shows("#review-why")  # it would give the answer away
    page.press("Show answer")
    before = record.match.rewound(0, 1)
    assert_said_by_the_command(page.text("#review-note p"), before, "discard 5H")
    page.key("w")
    assert page.text("#why-answer").startswith(page.text("#review-note p"))
    page.click('#why-moves [value="discard 9C"]')
    assert_said_by_the_command(page.text("#why-answer"), before, "discard 9C")
    page.press("Close")
    page.press("Play on")  # nothing was found, so the move is still to make
    assert (page.phase, len(page.cards.split())) == ("discard", 11)


def test_the_opponents_mistake_can_be_tried_from_their_seat(open_page):
    page = reviewing(open_page, position(*MOVES, meta={"seat": 1}, **DEALT))
    page.click("#story-turns li:last-child button")
    own = page.cards
    assert page.text("#review-note").startswith("Intermediate discarded the 5♥ Blunder")
    page.press("Try again")
    assert "5H" in page.cards and "These are their cards" in page.text("#review-note")
    page.press("Cancel")
    assert page.cards == own
    page.press("Try again")
    page.tap("TD")
    page.press("Gin")
    assert page.text("#review-note p").startswith("You found it.")
    page.press("Play on")
    assert page.text("#verdict h2") == "You went gin"
    page.press("Back to review")
    page.press("Next move")
    page.press("Previous move")
    assert page.cards == own and page.text("#their-side").startswith("Intermediate")
    page.press("Previous move")
    page.press("Their cards")
    page.press("Next mistake")
    assert page.text("#review-note").startswith("Intermediate discarded the 5♥")


def test_a_faultless_defeat_is_not_called_a_lack_of_skill(open_page):
    page = reviewing(open_page, position()._replace(match=FAULTLESS))
    mine, theirs, cards, result = figures(page)
    assert (result, mine + theirs + cards) == (-27, -27) and cards < mine <= 0 <= theirs
    assert "Your unluckiest card" in page.text("#story-turns")
    assert "skill" not in page.text("#review-pane").lower()
