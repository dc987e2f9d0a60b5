"""Online play as the page shows it: two stand-in pages, on a pretend network."""

import json
import re
import sys
from types import SimpleNamespace
from typing import get_args

import pytest

from gin.engine.errors import Malformed
from gin.online.messages import Code, Notice
from gin.web.features.online import words
from tests.online.conftest import repeatable_secrets  # noqa: F401
from tests.profile.matches import quick_win, row_of
from tests.web import saved_data
from tests.web.fake_online import Web

SHORT_MATCH = "speed=instant&rules=modern&house=target:1,knock_limit:30"
RUDE_NAME = "<img src=x><b>Al"
STATUS = "#online-wait .online-status"


@pytest.fixture
def web(monkeypatch):
    stand_in = SimpleNamespace(OnlineServices=lambda browser: browser.services)
    monkeypatch.setitem(sys.modules, "gin.web.browser.online", stand_in)
    world = Web()
    yield world
    for page in world.pages:
        page.close()


def resign(page):
    page.press("Resign")
    page.press("Resign")


def test_friends_finish_a_match_by_invite_and_one_resigns_the_rematch(web):
    host = web.host(query=SHORT_MATCH)
    assert host.text("#online-invite .online-status").startswith("Ready. Waiting")
    link, host = host.link, web.reload(host)  # as when a phone drops the page meanwhile
    assert host.shows("#online-invite") and host.link == link

    guest = web.follow(link + ").")
    guest.click("#online-join .online-profile")
    guest.set("#online-name", RUDE_NAME)
    guest.set('#online-avatars [value="panda"]')
    guest.press("Done")
    assert guest.services.endpoints == []
    guest.press("Join")
    pages = web.dealt(host, guest)
    assert guest.browser.address.fragment == "#table"
    assert host.notices == [f"You are playing {RUDE_NAME}: Modern with house rules, to 1."]
    assert RUDE_NAME in host.text("#scoreboard") and not host.shows('img[src="x"]')
    assert "panda" in host.find("#online-presence img").src
    assert not {"Hint", "Take back", "New match"} & set(host.buttons())
    assert (
        not host.app.sessions.current.may_pause and "review" not in host.app.sessions.current.offers
    )

    # Neither page holds the other's cards.
    for page, other in (pages, pages[::-1]):
        assert json.loads(page.export())["hands"][0]["deck"].count("??") == 41
        held = str(page.stored) + page.find("#table").outerHTML
        named = set(re.findall(r"\b[A2-9TJQK][CDHS]\b", held))
        assert named.issuperset(page.cards.split()) and named.isdisjoint(other.cards.split())

    guest.click("#online-presence")
    guest.press("Good luck!")
    web.until(lambda: f"{RUDE_NAME}: Good luck!" in host.heard)
    assert guest.text("#online-bubbles") == "You: Good luck!"

    web.finish(*pages)
    one, other = host.record, guest.record
    assert one.match == other.match and one.match.ended is None
    assert all(sorted(hand.deck) == list(range(52)) for hand in one.match.hands)
    assert (one.meta["seat"], other.meta["seat"], one.meta["opponent"]) == (0, 1, RUDE_NAME)
    assert host.shows("#review") and host.app.sessions.current.may_pause
    assert list(host.browser.database("history").rows) == [one.meta["id"]]

    host.press("Review")
    web.step()
    assert host.find("#table").dataset.look == "review"
    host.click('[data-action="review.close"]')
    assert host.find("#table").dataset.look == "online"

    host.press("Rematch")
    assert host.alert == f"Waiting for {RUDE_NAME} to accept the rematch…"
    web.until(lambda: guest.alert == "Ann would like a rematch.")
    guest.press("Rematch")
    web.dealt(*pages)
    assert not host.shows("#review") and host.alert == ""
    resign(host)
    web.until(lambda: guest.phase == "match-over")
    assert [page.text("#online-ending") for page in pages] == ["You resigned.", "Ann resigned."]
    resigned = json.loads(guest.export())
    assert resigned["ended"] == {"reason": "resigned", "winner": 1}
    assert "??" in resigned["hands"][0]["deck"]
    host.press("Lobby")
    assert host.shows("#online-lobby")
    web.until(lambda: guest.alert == "Ann has left the table.")
    assert not guest.enabled("#online-rematch")


def test_a_third_visitor_and_bad_messages_are_turned_away_in_words(web):
    host, guest = web.join(web.host())
    third = web.follow(host.link)
    third.press("Join")
    web.until(lambda: "already been used" in third.text(STATUS))
    assert third.shows("#online-wait.failed .bad")
    third.press("Close")
    web.step()
    assert third.notices == [] and not third.shows("#online-chip")

    channel = guest.app.sessions.current.link.connections.current[0].channel
    for texts, told in [
        (["nonsense"], "A malformed message from the other player was ignored: it is not valid"),
        (["x" * 100_000], "A message from the other player was ignored: it was too large."),
        (['{"gin": 3}'], "different version of the game, and yours is the older"),
        (["nonsense"] * 500, "far too many"),
    ]:
        for text in texts:
            channel.send(text)
        web.step()
        assert told in host.notices[-1]


def test_strangers_play_for_coins_through_reloads_and_one_claims_the_rematch(web):
    first = web.open(name="Ann")
    first.sit(50)
    assert first.text("#online-wait-title") == "The 50-coin table"
    assert first.text(STATUS).startswith("Nobody else is at this table")
    first.press("Play the bot")
    web.step()
    assert "Intermediate" in first.text("#scoreboard")
    assert first.text("#panel #online-chip-text") == "Waiting for an opponent…"
    second = web.open(name="Ben")
    second.sit(50)
    pages = list(web.dealt(first, second))
    assert [page.coins for page in pages] == [950, 950] and not first.shows("#online-chip")

    for _ in range(2):
        for page in pages:
            page.move()
        web.step()
    web.wait(5)
    for index, page in enumerate(pages):
        before = page.phase, page.cards
        pages[index] = web.reload(page)
        assert (pages[index].phase, pages[index].cards) == before
    web.until(lambda: all(page.text("#online-state") == "Online" for page in pages))

    # A second tab takes the match over, and the first says so.
    old, pages[1] = pages[1], web.open(stored=pages[1].stored)
    web.step()
    assert old.notices == ["Online play has moved to another tab."] and old.phase == "menu"
    web.shut(old)
    winner, loser = pages
    loser.press("Resign")
    assert "Ann wins the match, and both entries." in loser.text("#question")
    loser.press("Resign")
    web.until(lambda: winner.phase == "match-over")
    assert winner.text("#online-ending") == "Ben resigned. You take both entries: 100 coins."
    assert loser.text("#online-ending") == "You resigned. Ann takes both entries."
    winner = web.reload(winner)
    assert winner.phase == "match-over" and (winner.coins, loser.coins) == (1050, 950)

    for page in (winner, loser):
        page.press("Rematch")
    web.dealt(winner, loser)
    web.shut(loser)
    web.wait(15)
    assert re.fullmatch(r"Ben is not connected. You can claim the win in 1:\d\d", winner.alert)
    assert winner.heard.count("You can claim") == 1 and not winner.shows("#online-claim")
    assert winner.find("#online-presence").getAttribute("aria-label").startswith("Ben: Away")
    web.wait(115)
    assert winner.alert == "Ben has been away too long."
    winner.press("Claim the win")
    assert winner.record.match.ended.reason == "abandoned" and winner.coins == 1100


def test_nobody_sits_among_strangers_directly_without_agreeing_and_a_reload_keeps_the_seat(web):
    page = web.open()
    page.press("Play online")
    page.click('.online-table[value="50"]')
    assert "can then see your IP address" in page.text("#question")
    page.press("Cancel")
    web.step()
    assert page.services.endpoints == []
    page.click('.online-table[value="50"]')
    page.press("Connect")
    page = web.reload(page)
    assert page.text("#online-wait-title") == "The 50-coin table" and page.shows("#online-wait")
    web.shut(page)
    web.wait(120)
    page = web.open(stored=page.stored)
    assert page.notices == ["You left the table when this page was closed. It cost you nothing."]


@pytest.mark.parametrize(("lobby", "meet"), [("", False), ("club", True)])
def test_two_sites_share_their_tables_only_by_choice(web, lobby, meet):
    pages = [web.open(site={"lobby": lobby}) for _ in range(2)]
    for number, page in enumerate(pages):
        page.browser.address.page = f"https://gin.test/{number}/"
        page.sit(0)
    for _ in range(15):
        web.step()
    assert [page.in_play for page in pages] == [meet, meet]


def test_whoever_is_on_the_clock_sees_it_on_coming_back_and_on_home(web):
    pages = web.strangers()
    mover = next(page for page in pages if page.phase != "waiting")
    web.shut(mover)
    web.wait(30)
    mover = web.open(stored=mover.stored)
    assert re.fullmatch(r"Reconnecting… \w+ can claim the win in 1:[23]\d", mover.alert)
    web.until(lambda: mover.alert.startswith("Your time to move: 1:"))
    mover.press("Home")
    web.step()
    assert re.fullmatch(
        r"Your time against \w+ is running: 1:\d\d", mover.text("#online-chip-text")
    )
    web.wait(100)
    assert mover.text("#online-chip-text").startswith("Your time is up")


@pytest.mark.parametrize("reloaded", [False, True])
def test_erasing_everything_takes_a_match_that_was_left_unsettled(web, reloaded):
    ann, _ = web.strangers()
    web.part()
    web.wait(135)
    ann.press("Claim the win")
    ann.press("Lobby")
    ann.press("Close")
    ann = web.reload(ann) if reloaded else ann
    saved_data.open_stats(ann, "backup")
    ann.press("Erase everything")
    ann.press("Erase")
    web.wait(2)
    assert not set(web.addresses.values()) & set(ann.services.endpoints)
    ann = web.reload(ann)
    ann.press("Play online")
    web.wait(2)
    assert "Ben" not in str(ann.stored) and ann.text("#online-claims") == ""
    assert "1,000" in ann.text("#online-lobby")


def test_an_erased_history_stays_empty_however_much_was_played_since_a_claim(web):
    ann, _ = web.strangers()
    web.part()
    web.wait(135)
    ann.press("Claim the win")
    ann.press("Lobby")
    rows = ann.browser.databases["history"].rows
    later = (quick_win(f"m{n}", level=None, finished="2099-01-01T00:00:00Z") for n in range(30))
    ann = web.reload(ann, rows=rows | saved_data.by_id(map(row_of, later)))
    saved_data.erase(ann)
    ann = web.reload(ann)
    ann.press("Play online")
    web.wait(5)
    ann.press("Close")
    assert saved_data.listed(ann) == []


def test_a_claim_is_shown_as_one_and_the_notice_of_its_fate_goes_with_the_next_match(web):
    ann, ben = web.strangers()
    web.part()
    web.wait(135)
    ann.press("Claim the win")
    assert ann.shows("#final.claimed") and "has not heard yet" in ann.text("#online-ending")
    ann.press("Lobby")
    assert ann.text("#online-claims").startswith("Your claim against Ben stands for now.")
    web.partitioned = False
    web.until(lambda: ann.notices)
    assert ann.notices == [
        "Your earlier match against Ben has turned out void: neither of you won. "
        "Your entry is back."
    ]
    assert ann.text("#online-claims") == "" and "connection" in ben.text("#online-ending")
    ben.press("Lobby")
    for page in (ann, ben):
        page.click('.online-table[value="50"]')
    web.dealt(ann, ben)
    assert not any("void" in notice for notice in ann.notices)


def test_a_resignation_that_was_to_cost_nothing_is_asked_about_again_once_it_would(web):
    ann, _ = web.strangers()
    room = ann.app.sessions.current.room
    room.note_version("theirs-older")
    ann.press("Resign")
    assert "void at no cost" in ann.text("#question")
    web.until(lambda: not room.flags.other_version)  # the other player has updated
    ann.press("Resign")
    assert "Ben wins the match" in ann.text("#question") and not room.over


def test_the_chip_leads_back_to_a_match_and_a_result_that_was_seen_is_left(web):
    host, guest = web.join(web.host())
    session = host.app.sessions.current
    host.press("Home")
    assert re.search("against Ben", host.text(".hero-start #online-chip-text"))
    host.press("Show")
    assert host.app.sessions.current is session and not host.shows("#online-chip")
    resign(guest)
    web.until(lambda: host.phase == "match-over")
    host.do(session.way_back())
    assert host.app.sessions.current is session
    host.press("Home")
    web.until(lambda: guest.alert == "Ann has left the table.")
    host.do(session.way_back())
    assert host.phase == "menu" and not host.shows("#online-chip")


def test_changing_the_timer_keeps_a_links_house_rules(web):
    host = web.host(query=SHORT_MATCH)
    assert host.find("#online-rules").value == "house"
    host.set("#online-timer", "120")
    _, guest = web.join(host)
    assert guest.notices == [
        "You are playing Ann: Modern with house rules, to 1, 2 minutes a move."
    ]


def test_a_qr_code_that_did_not_download_can_be_tried_again(web):
    page = web.open()
    page.browser.qr_loads = False
    page.press("Play online")
    page.press("Invite a friend")
    assert not page.shows("#online-qr path[d]")
    page.browser.qr_loads = True
    page.press("Try again")
    assert page.find("#online-qr path").getAttribute("d") == "M0 0h1v1h-1zM1 1h1v1h-1z"
    page.press("Share")  # which fails, so the link is copied
    assert page.browser.clipboard == page.link


def test_a_challenge_is_offered_only_when_no_connection_can_be_made(web):
    for web.broker_up in (True, False):
        page = web.open()
        page.press("Play online")
        page.press("Invite a friend")
        web.step(30)
        assert ("Challenge a friend" in page.buttons()) != web.broker_up
    page.press("Challenge a friend")
    page.press("Start")
    assert page.text("#table-title") == "Hand 1 of 4"


def test_the_shop_and_an_unreachable_broker(web):
    web.broker_up = False
    page = web.open()
    page.press("Play online")
    assert "cannot be bought or cashed" in page.text("#online-lobby") and page.shows("#online-gift")
    page.click(".online-purse")
    page.press("Collect")
    page.press("Collected")
    assert not page.enabled("#online-collect")
    page.click('.online-back[value="peacock"]')
    assert "takes 1,500 coins, and you have 1,100" in page.notices[0]
    page.click('.online-back[value="harbour"]')
    page.press("Buy")
    assert page.text(".online-balance .my-coins-heard") == "900 coins"
    assert page.find('.online-back[aria-pressed="true"]').value == "harbour"

    page = web.reload(page)
    page.press("Play")
    assert "harbour.svg" in page.document.documentElement.style["--card-back"]
    assert page.coins == 900 and page.services.endpoints == []
    page.press("Home")
    page.sit(200)
    assert "cannot be reached" in page.text(f"{STATUS}.bad")
    page.press("Cancel")
    assert not page.shows("#online-wait") and page.coins == 900


def test_an_invite_that_was_cut_short_says_so(web):
    page = web.follow("#join=1234")
    assert page.notices == ["This invite link is incomplete. Ask your friend to send it again."]


def test_a_saved_match_that_cannot_be_read_is_set_aside(web):
    page = web.open(stored={"online": "{}"})
    assert page.notices == [
        'The online match: this could not be opened ("format" is missing). It has been set aside.'
    ]
    page.press("Download it")
    assert page.browser.downloads == [("gin-set-aside.json", "{}")]


@pytest.mark.parametrize("code", get_args(Code))
def test_every_notice_has_a_sentence(code):
    text = words.notice(Notice(code, Malformed("it is odd"), refunded=True))
    assert re.fullmatch(r"[A-Z][^{}]+\. Your entry is back\.", text)
