"""Challenges and club events, between pages that share nothing but the links."""

import csv
import io

import pytest

from gin.duplicate.hands import deal
from gin.duplicate.links import Parcel, find_links, read_link, write_link
from gin.engine.match import Match
from gin.engine.view import View
from gin.profile.contests import CONTESTS
from tests.duplicate.players import TERMS, choose, entry_by, result_link
from tests.web import saved_data
from tests.web.fake_page import position
from tests.web.pseudo_language import english_in
from tests.web.reading import seen

TWO = TERMS._replace(hands=2)  # quicker to grade
EVENT = TWO._replace(event="Monday", season="2027")
ANN, BOB = entry_by("intermediate", "Ann", TWO), entry_by("beginner", "Bob", TWO)
CHALLENGE, RESULT = write_link(Parcel(TWO, [ANN])), write_link(Parcel(TWO, [ANN, BOB]))


@pytest.fixture(autouse=True)
def known_cards(monkeypatch):
    seeds = iter(("test", "second", "third"))
    monkeypatch.setattr("gin.duplicate.hands.token_hex", lambda _: next(seeds))


@pytest.fixture
def visit(open_page):
    """visit(link) opens it in a new browser, and visit(link, page) in that page's."""

    def start(link="", page=None, **options):
        if page:
            options |= {"stored": page.stored, "databases": page.browser.databases}
        opened = open_page(query="speed=instant" + "".join(link.partition("#")[1:]), **options)
        opened.wait(5)
        return opened

    return start


def move(page, level="beginner"):
    session = page.app.sessions.current
    alone = Match.start(TERMS.rules).with_hand(session.match.hand)
    page.do(lambda: session.play(choose(level, View.of(alone, 0))))


def play(page, level="beginner", until="match-over"):
    while page.phase != until:
        page.press("Next hand") if page.phase == "hand-over" else move(page, level)
    page.wait(5)


def link_on(page, place="#contest-send"):
    assert page.shows(f"{place} input")
    return page.text(f"{place} label"), page.find(f"{place} input").value


def paste(page, text):
    page.click('dialog[open] [data-action="challenge.paste"]')
    page.set("#paste-text", text)
    page.press("Open", wait=5)


def rows(page, body):
    return [[cell.textContent for cell in row.children] for row in page.find(body).children]


def test_a_challenge_goes_there_and_back(visit):
    ann = visit()
    ann.press("Challenge a friend")
    ann.press("Start")
    dealt = ann.cards
    play(ann, "master")
    ann.set("#contest-name", "Ann")
    label, link = link_on(ann)
    assert label == "Challenge link" and not ann.shows("#challenge-result")

    bob = visit(link)
    assert bob.text("#contest-title") == "Challenge with Ann" and not bob.shows("#challenge-result")
    bob.press("Start")
    assert bob.cards == dealt
    play(bob)
    bob.set("#contest-name", "<b>Bob</b>")
    label, link = link_on(bob)
    assert label == "Result link" and bob.shows("#challenge-result")

    ann = visit(link, visit(link, ann))  # twice
    mine, theirs = (sum(entry_by(level, "x").points) for level in ("master", "beginner"))
    totals = [f"{total:+}".replace("-", "−") for total in (mine, theirs)]
    ((_, *shown),) = rows(ann, "#challenge-totals")
    assert mine < theirs and shown[:2] == totals
    assert rows(bob, "#challenge-totals") == [["Total", *totals[::-1], *shown[:1:-1]]]
    assert ann.texts(".verdicts p") == [
        f"<b>Bob</b> scored more: {totals[1]} against {totals[0]}.",
        f"You played better, giving up {shown[2]} points against {shown[3]}.",
    ]
    assert bob.texts(".verdicts p")[1].startswith("Ann played better")
    assert "against <b>Bob</b>, on points: 0 won, 1 lost" in ann.text("#challenge-result")
    assert len(ann.texts("#challenge-partings li")) == 4
    assert not ann.browser.database("history").rows  # so nothing reaches the rating

    ann.press("Rematch")
    assert ann.text("#table-title") == "Hand 1 of 4" and ann.cards != dealt


def test_the_table_gives_no_help_and_no_way_to_the_cards(visit):
    page = visit(CHALLENGE)
    page.press("Start")
    for _ in range(2):
        move(page)
        offered = {button.dataset.action for button in page.buttons().values()}
        assert not offered & {"hint.ask", "take-back", "export", "fair.open", "review.open"}
        assert not page.app.sessions.current.record.match.hands
    play(page, until="hand-over")
    page.press("Review", wait=5)
    assert len(page.app.sessions.current.record.match.hands) == 1
    page.click('[data-action="review.close"]')
    page.press("Next hand")
    assert page.text("#table-title") == "Hand 2 of 2"
    play(page, until="match-over")
    page.do(lambda: page.app.actions.run("review.open"), wait=5)
    assert [name[:6] for name in page.texts("#review-hand option")] == ["Hand 2"]


def test_no_target_is_spoken_of(visit):
    page = visit(CHALLENGE)
    page.press("Start")
    play(page, until="hand-over")
    assert "Score: you" in page.heard and "target" not in page.heard
    page.key("?")
    guide = seen(page, "#help")
    assert "Knock" in guide
    assert not any(words in guide for words in ("Winning the match", "reaches", "house rules"))


def test_the_title_says_when_a_hand_counts_double(visit):
    terms = TWO._replace(rules=TWO.rules._replace(spades_double=True))
    seeded = (terms._replace(seed=str(n)) for n in range(99))
    terms = next(each for each in seeded if deal(each, 0).hand.table.multiplier == 2)
    page = visit(write_link(Parcel(terms)))
    page.press("Start")
    assert page.text("#table-title") == "Hand 1 of 2, which counts double"


def test_a_link_leaves_the_match_in_progress_alone_and_a_reload_comes_back(visit):
    page = visit(CHALLENGE, saved=position("take"))
    match = page.stored["match"]
    assert "=" not in page.browser.address.fragment
    page.press("Start")
    move(page)
    again = visit("#table", page)
    assert (again.cards, again.text("#table-title")) == (page.cards, "Hand 1 of 2")
    play(again)
    assert again.stored["match"] == match and link_on(again)[0] == "Result link"
    assert visit("#table/duplicate", again).shows("#challenge-result")


def test_a_hand_that_the_bot_ends_on_its_first_turn_outlasts_a_reload(visit):
    terms = TWO._replace(seed="1305")
    expected = entry_by("beginner", "Bob", terms)
    assert expected.moves[0] == ""
    page = visit(write_link(Parcel(terms)))
    page.press("Start")
    assert visit("#table", page).phase == "hand-over"
    page = visit("#table", page)
    page.press("Next hand")
    page = visit("#table", page)
    play(page)
    assert page.app.sessions.current.entry.points == expected.points
    assert read_link(*find_links(link_on(page)[1])).entries[0].moves == expected.moves


@pytest.mark.parametrize("has_heard", [False, True])
def test_a_second_tab_cannot_take_a_move_back(visit, has_heard):
    one = visit(CHALLENGE)
    one.press("Start")
    other = visit("#table", one)
    play(one, until="hand-over")
    if has_heard:
        other.do(lambda: other.app.store.tell_watchers("changed:contest"))
    move(other, "intermediate")
    assert other.phase == "hand-over" and not other.notices


def test_a_second_try_is_marked_even_after_the_first_is_deleted(visit):
    page = visit(CHALLENGE)
    page.press("Start")
    page = visit("#challenges", page)
    page.press("Delete: Challenge with Ann")
    page.press("Delete")
    paste(page, f"Beat this!\n{CHALLENGE}.")
    assert page.shows("#contest-marked")
    page.press("Start")
    assert page.text("#table-title") == "Second try: hand 1 of 2"
    play(page)
    assert read_link(*find_links(link_on(page)[1])).entries[1].number == 2
    assert page.text('#challenge-result [data-text="record"]') == "Not counted: You (second try)."


def test_someone_elses_result_is_hidden_until_the_player_gives_up_their_first_try(visit):
    page = visit(RESULT.replace("=", "%3D"))
    assert not page.shows("#challenge-result, #contest-marked")
    assert not rows(page, "#challenge-hands")
    page.press("See the result without playing", wait=5)
    assert page.texts("#challenge-result thead tr + tr th") == ["Ann", "Bob"] * 2
    assert page.shows("#contest-marked")


def test_a_bad_link_is_refused_with_its_cause(visit):
    cheat = ANN._replace(moves=(ANN.moves[0], "3"))
    for link, cause in [
        (CHALLENGE[:-30], "it has been cut short"),
        (write_link(Parcel(TWO, [cheat])), "hand 2 cannot have been played so"),
    ]:
        page = visit(link)
        assert page.notices == [f"This link cannot be opened: {cause}."]
        assert page.phase == "menu" and not page.app.dialogs.any_open


def test_a_refusal_goes_when_the_link_is_pasted_whole(visit):
    page = visit(CHALLENGE[:-30])
    page.press("Challenge a friend")
    assert page.notices == ["This link cannot be opened: it has been cut short."]
    paste(page, CHALLENGE)
    assert page.text("#contest-title") == "Challenge with Ann"
    assert not any("cannot be opened" in notice for notice in page.notices)


def test_a_club_night(visit):
    organiser = visit()
    organiser.press("Club night")
    organiser.set("#event-name", "Monday")
    organiser.set('#events input[value="4"]')
    organiser.press("Create the event")
    label, link = link_on(organiser, "#event-invite")
    assert label == "Event link" and organiser.shows("#event-invite path[d]")

    member = visit(link)
    member.press("Start")
    assert member.notices == ["Type your name first, for the standings."]
    member.set("#contest-name", "=Bob, “B”")
    member.press("Start")
    play(member)
    terms = read_link(*find_links(link)).terms
    ann, late = result_link("master", "Ann", terms), result_link("beginner", "Ann", terms, 2)
    chat = f"Bob: {link_on(member)[1]}\nAnn: {ann[:90]}\n{ann[90:]}!\nCy: {ann[:60]}…\n{late}"
    paste(organiser, chat)
    assert organiser.notices == [
        "3 results have been added.",
        "Link 3 of 4 cannot be opened: it has been cut short.",
    ]
    paste(organiser, ann)
    assert organiser.notices[-1] == "No result is new."
    names = ["1. Ann", "2. =Bob, “B”", "Ann (second try)"]
    assert [name for name, _ in rows(organiser, "#event-play")] == names
    names[:2] = "1. =Bob, “B”", "2. Ann"
    assert [name for name, _ in rows(organiser, "#event-points")] == names

    assert "split the field" not in organiser.text("#event-standings")  # they may yet play
    organiser.press("Show the notable hands")
    assert "Best-played hand: Ann gave up" in organiser.text("#event-standings")
    assert "split the field" in organiser.text("#event-standings")
    organiser.press("Export as CSV")
    ((name, text),) = organiser.browser.downloads
    head, bob, ann, _ = csv.reader(io.StringIO(text.removeprefix("\ufeff")))
    points = entry_by("master", "Ann", terms).points
    assert (name, head[-1], bob[1]) == ("Monday.csv", "Hand 4", "'=Bob, “B”")
    assert ann[:4] + ann[5:] == ["2", "Ann", str(sum(points)), "1", *map(str, points)]

    organiser.find("#event-standings details").open = True
    organiser.set("#event-member", "ann:2")
    organiser.press("Remove")
    organiser.press("Remove", wait=5)
    assert [name for name, _ in rows(organiser, "#event-points")] == names[:2]


@pytest.mark.parametrize("name", ["Monday \u200b night", "Club \U0010ffff night", "x" * 39 + " y"])
def test_an_event_is_the_same_one_after_its_link_has_travelled(visit, name):
    page = visit("#club-night")
    page.set("#event-name", name)
    page.set("#event-season", name)
    page.press("Create the event")
    (stored,) = page.browser.database("contest").rows
    assert read_link(*find_links(link_on(page, "#event-invite")[1])).terms.id == stored


def test_a_restore_joins_two_devices_results_and_keeps_both_of_two_that_clash(visit):
    def restored(link, file):
        page = visit(link)
        page.press("Close")
        saved_data.restore(page, file)
        rows = page.browser.database("contest").rows.values()
        return [[it.name for it in CONTESTS.format.load(row.head).results] for row in rows]

    there = visit(result_link("beginner", "Bob", EVENT))
    there.press("Close")
    file = saved_data.backed_up(there)
    assert restored(result_link("intermediate", "Ann", EVENT), file) == [["Ann", "Bob"]]
    assert restored(result_link("intermediate", "Bob", EVENT), file) == [["Bob"], ["Bob"]]


def test_an_organiser_who_has_not_played_keeps_the_event_on_another_device(visit):
    old, new = visit("#club-night"), visit()
    old.press("Create the event")
    invite = link_on(old, "#event-invite")
    old = visit(page=old)
    saved_data.restore(new, saved_data.backed_up(old))
    new = visit(invite[1], new)
    assert new.shows("#event-invite") and link_on(new, "#event-invite") == invite


def test_a_season_adds_up_its_events(visit):
    page = visit("#club-night")
    past, later = EVENT._replace(season="2026"), EVENT._replace(seed="second", event="Tuesday")
    bobs = [result_link("beginner", "Bob", terms) for terms in (past, EVENT, later)]
    paste(page, " ".join([result_link("intermediate", "Ann", EVENT), *bobs]))
    assert page.text("#contest-title") == "Tuesday"
    season = [row[:3] for row in rows(page, "#event-season-rows")]
    assert season == [["1. Bob", "2", "3"], ["2. Ann", "1", "1"]]
    page.press("Export the season as CSV")
    assert page.browser.downloads[0][0] == "2027.csv" and "…" not in page.text("#event-season-rows")


def test_no_english_is_left(visit, language):
    terms = TWO._replace(event="qq")
    entries = [entry._replace(name="qq") for entry in (ANN, BOB)]
    for parcel in (Parcel(TWO, entries), Parcel(terms, entries)):
        page = visit(write_link(parcel), sources=language)
        escaped = english_in(page)
        page.set("#contest-name", "qqq")
        page.click("#contest-start")
        while page.phase != "match-over":
            page.click("#next-hand") if page.phase == "hand-over" else move(page)
            escaped |= english_in(page)
        page.wait(5)
        assert escaped | english_in(page) == set()
