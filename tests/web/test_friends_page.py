"""Friends as the page shows them, and a review while the match waits for one."""

import json
from pathlib import Path

from tests.online.conftest import repeatable_secrets  # noqa: F401
from tests.web.pseudo_language import english_in
from tests.web.saved_data import backed_up, downloaded, open_stats, restore
from tests.web.test_online_play import RUDE_NAME, STATUS, resign, web  # noqa: F401

FRIENDS = (Path(__file__).parent.parent / "fixtures/friends-1.json").read_text()
ROW = "#friend-list .friend-who"
QUICK_HANDS = "speed=instant&rules=modern&house=target:500,knock_limit:30"


def test_two_players_keep_each_other_and_play_again_on_their_next_visit(web):  # noqa: F811
    ann = web.host()
    ben = web.follow(ann.link, name=RUDE_NAME)
    ben.press("Join")
    web.dealt(ann, ben)
    assert not ann.shows("#friend-keep")
    resign(ben)
    web.until(lambda: ann.phase == "match-over")
    ann.press("Keep as a friend")
    assert "They can also see your IP address" in ann.text("#question")
    ann.press("Let them see")
    assert ann.text("#friend-kept") == f"Kept. To play again, {RUDE_NAME} must keep you too."
    web.until(lambda: ben.text("#friend-kept") == "Ann has kept you as a friend.")
    ben.press("Keep as a friend")
    ben.press("Let them see")
    assert ben.text("#friend-kept") == "Matches against Ann: 0 won, 1 lost."
    for page in (ann, ben):
        page.press("Lobby")
    web.wait(15)

    ann, ben = web.reload(ann), web.reload(ben)
    ann.press("Play online")
    web.wait(10)
    assert ben.services.endpoints == []
    assert ann.text(ROW) == f"{RUDE_NAME} Not seen online You lead 1–0"
    assert not ann.shows('img[src="x"]')
    ann.click(ROW)
    ann.set("#friend-name", "  Ben ")
    ann.press("Play again")
    assert ann.text(STATUS).startswith("No sign of Ben yet.") and not ann.shows("#online-invite")

    ben.press("Play online")
    web.until(lambda: ben.notices == ["Ann would like to play: Classic, to 100."])
    assert ann.text(STATUS) == "Ben has been asked. Waiting for an answer…"
    ben.press("Answer")
    ben.press("Not now")
    web.until(lambda: ann.notices == ["Ben cannot play just now."])
    assert not ann.shows("#online-wait")

    ben.press("Play again")
    ben.press("Play the bot")
    assert ben.text("#online-chip-text") == "Waiting for Ann…"
    web.until(lambda: len(ann.notices) == 2)
    ann.press("Answer")
    ann.press("Accept")
    web.dealt(ann, ben)
    resign(ann)
    web.until(lambda: ann.text("#friend-kept") == "Matches against Ben: 1 won, 1 lost.")
    assert not ann.shows("#friend-keep")


def test_friends_are_in_the_backup_and_one_who_was_removed_stays_removed(web):  # noqa: F811
    old = web.open(stored={"friends": FRIENDS})
    assert "secret" not in backed_up(old)
    backup = downloaded(old, old.find('details [data-action="stats.private-backup"]'))
    new = web.open()
    open_stats(new, "backup")
    assert "Also restored: Friends." in restore(new, backup)
    new.press("Close")
    new.press("Play online")
    assert new.text(ROW) == "Jolly Owl Cannot see you online You lead 2–1"
    new.press("Play again")
    new.press("Stay unseen")
    web.step()
    assert new.services.endpoints == [] and not new.shows("#friends-switch")
    new.click(ROW)
    new.set("#friend-seen", True)
    new.press("Let them see")
    new.click("#friend .close")
    web.step()
    assert new.text(ROW) == "Jolly Owl Not seen online You lead 2–1"
    new.set("#friends-switch", False)
    web.step()
    assert {endpoint.state for endpoint in new.services.endpoints} == {"down"}
    new.press("Play again")
    assert new.notices == ["To play a friend, first show friends that you are online."]
    new.click(ROW)
    new.press("Remove…")
    new.press("Remove")
    assert new.shows("#online-lobby") and not new.shows("#friends") and not new.shows("#friend")
    new.press("Close")
    open_stats(new, "backup")
    restore(new, backup)
    assert json.loads(new.stored["friends"])["friends"] == {}


def test_finished_hands_are_reviewed_while_a_friend_is_away(web):  # noqa: F811
    ann, ben = pages = web.join(web.host(query=QUICK_HANDS))
    session = ann.app.sessions.current
    web.until(lambda: len(session.match.hands) == 2 and session.match.hand.moves[3:], play=pages)
    assert "review" not in session.offers
    web.shut(ben)
    web.until(lambda: ann.shows("#online-review"))
    before = ann.phase, ann.cards

    ann.click("#online-review")
    review = ann.app.sessions.current
    assert review.look == "review" and list(review.walk.hands) == [1]
    assert review.walk.beside(1) and len(review.match.hands) == 1
    ann.click('[data-action="review.close"]')
    assert (ann.phase, ann.cards) == before

    ann.click("#online-review")
    web.wait(10)
    assert ann.app.sessions.current.look == "review"
    web.open(stored=ben.stored)
    web.until(lambda: ann.app.sessions.current is session)
    assert ann.notices[-1] == "Ben is back."
    assert "review" not in session.offers and not ann.shows("#online-review")


def test_there_is_no_review_before_a_hand_is_over_or_while_a_claim_is_running(web):  # noqa: F811
    ann, ben = web.join(web.host())
    cy, di = pages = web.strangers(0)
    web.until(lambda: cy.phase == "hand-over", play=pages)
    for page in (ben, di):
        web.shut(page)
    web.wait(15)
    assert all("review" not in page.app.sessions.current.offers for page in (ann, cy))


def test_friends_have_no_english_left(web, language):  # noqa: F811
    page = web.open(
        stored={"friends": FRIENDS.replace("Jolly Owl", "q")}, name="q", sources=language
    )
    for selector in ('[data-action="online.open"]', ROW, "#friend-play", "#question .primary"):
        page.click(selector)
        web.step()
        assert english_in(page) == set()
