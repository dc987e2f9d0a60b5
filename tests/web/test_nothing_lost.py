"""Ways in which a player could lose something, and the ways to keep it."""

import json

import pytest

from gin.engine.record import Record, write_record
from gin.profile import pairs
from gin.profile.pairs import PAIR_MATCHES
from tests.profile.matches import nearly_won, playing, quick_win
from tests.web import saved_data
from tests.web import test_score_pad as at_pad
from tests.web import test_two_players as at_pair
from tests.web.fake_page import position
from tests.web.test_released_data import fixture, old_backup

MAY_DELETE = "This browser may delete your games to make room."


def browser_with(**facts):
    return lambda browser: vars(browser).update(facts)


def again(open_page, page, **options):
    return open_page(stored=page.stored, databases=page.browser.databases, **options)


def two_player_matches(numbers):
    """As the second release stored them."""
    matches = []
    for number in numbers:
        record = Record(quick_win().match, {"id": f"m{number}"})
        head, body = pairs.item_of(f"m{number}", ("Ann", "Bob"), record)
        matches.append(head._asdict() | {"date": f"2026-01-01T00:00:{number:02}Z", "record": body})
    data = {"format": "gin-two-players", "version": 1, "matches": matches}
    return {"two-players-finished": json.dumps(data)}


def pads(numbers):
    data = json.loads(fixture("score-pad-1.json"))
    listed = [data["pads"][0] | {"id": f"p{n}", "date": f"2026-01-01T00:{n:02}"} for n in numbers]
    return {"score-pad": json.dumps(data | {"pads": listed})}


def write_a_line(page):
    page.press("Score pad")
    page.press("Start")
    at_pad.press(page, "Player 1, 4, 2, 5, OK")
    page.wait(1)


def test_two_player_records_outlast_a_restore_and_further_play(open_page):
    page = open_page(stored=two_player_matches(range(25)))
    saved_data.restore(page, old_backup(two_player_matches(range(25, 50))))
    page.press("Close")
    page.press("Two players")
    assert page.text("#pair-record") == "Ann leads in matches, 50–0"
    page.find("#pair-earlier").open = True
    for _ in range(2):
        page.press("Show older")
    assert len(page.texts("#pair-games li")) == 50 and not page.shows("#pair-games-more")
    page.press("Start")
    rows = page.browser.database(PAIR_MATCHES.key).rows.values()
    assert sum(bool(row.body) for row in rows) == 51


def test_pads_outlast_a_restore_and_a_new_pad(open_page):
    page = open_page(stored=pads(range(20)))
    saved_data.restore(page, old_backup(pads(range(20, 40))))
    page.press("Close")
    page.press("Score pad")
    for _ in range(2):  # a blank one is used again
        page.press("New match")
        page.press("Start")
    assert sorted(len(pad.lines) for pad in at_pad.stored_pads(page)) == [0] + [3] * 40


def test_a_pad_and_a_match_that_only_memory_holds_are_backed_up_and_stop_an_update(open_page):
    page = open_page()
    page.browser.local.full = True
    page.browser.database("pad").full = page.browser.database("pair").full = True
    assert page.app.is_idle()
    write_a_line(page)
    page.press("Close")
    assert not page.app.is_idle()
    at_pair.start(page)
    page.press("Home")
    other = open_page()
    assert "Score pads, Two-player matches." in saved_data.restore(
        other, saved_data.backed_up(page)
    )
    assert len(at_pad.stored_pads(other)[0].lines) == 1


@pytest.mark.parametrize("how", ["match", "pad", "two players"])
def test_a_browser_that_may_clear_the_site_is_named_once_there_is_something_to_lose(open_page, how):
    def play(page):
        if how == "pad":
            return write_a_line(page)
        if how == "two players":
            at_pair.lift(page)
        return saved_data.win(page)

    stored = {"match": {"match": nearly_won()}, "pad": {}}.get(how)
    stored = at_pair.stored("take", house={"target": 50}) if stored is None else stored
    page = open_page(stored=dict(stored), prepare=browser_with(persistent=False))
    assert page.notices == [] and not page.browser.persistence_asked
    play(page)
    assert page.notices == [f"{MAY_DELETE} A backup keeps them."]
    assert saved_data.items_of(saved_data.downloaded(page, "Back up"))

    told = {"reminder": page.stored["reminder"]}
    for options in (
        {"stored": stored | told, "prepare": browser_with(persistent=False)},
        {"stored": dict(stored)},
    ):
        play(page := open_page(**options))
        assert page.notices == [] and page.browser.persistence_asked == 1


def test_the_monthly_reminder_counts_pads_too(open_page):
    page = open_page(stored={"reminder": '{"version": 1, "matches": 4}'})
    write_a_line(page)
    assert page.notices == ["Browsers sometimes clear a site’s data. A backup keeps your matches."]
    later = again(open_page, page, query="#score-pad")
    at_pad.press(later, "Player 1, 4, 2, 5, OK")
    later.wait(1)
    assert later.notices == []


def test_where_the_game_can_be_installed_that_is_the_cure(open_page):
    prepare = browser_with(persistent=False, can_install=True)
    saved_data.win(page := open_page(stored={"match": nearly_won()}, prepare=prepare))
    assert page.notices == [f"{MAY_DELETE} Installing protects them."]
    page.press("Install")
    assert page.browser.persistent and page.browser.persistence_asked == 2


def test_on_an_ipad_everything_moves_to_the_home_screen_app(open_page):
    stored = {"match": nearly_won(), "friends": fixture("friends-1.json")}
    tab = open_page(stored=stored, prepare=browser_with(persistent=False, in_ios_browser=True))
    saved_data.win(tab)
    assert "after a week without a visit" in tab.text("#notices")
    tab.press("Move them")
    assert tab.shows("#backup-ios")
    file = saved_data.downloaded(tab, "Save my games to a file")
    app = open_page(prepare=browser_with(on_home_screen=True))
    app.press("Restore")
    assert saved_data.restore(app, file) == "Restored 1 finished match. Also restored: Friends."


def test_a_replaced_match_waits_in_the_history_and_is_taken_up_again(open_page):
    page = open_page(stored={"match": nearly_won()})
    cards = page.cards
    page.press("New match")
    page.press("Start")
    second = page.saved.meta["id"]
    page = again(open_page, page)
    (line,) = saved_data.listed(page)
    assert line.startswith("Unfinished 0–0 against Intermediate")
    assert page.texts("#history-list button") == ["Continue", "Delete"]
    saved_data.open_stats(page, "results")
    assert page.shows("#stats-empty")

    saved_data.open_stats(page, "history")
    page.click('[data-action="stats.continue"]')
    assert (page.cards, page.stored["match"]) == (cards, nearly_won())
    saved_data.win(page)
    assert list(page.browser.database("unfinished").rows) == [second]
    assert sorted(line.split()[0] for line in saved_data.listed(page)) == ["Unfinished", "Won"]
    page.click('[data-action="stats.abandon"]')
    page.press("Delete")
    assert len(saved_data.listed(page)) == 1


def test_a_daily_try_left_for_days_waits_in_the_history(open_page):
    page = open_page()
    page.app.days.clock = lambda: 1_800_000_000
    page.do(lambda: page.app.actions.run("daily.play"))
    left = page.stored["daily-match"]
    page.press("Home")
    page.app.days.clock = lambda: 1_800_000_000 + 3 * 86400
    page.do(lambda: page.app.actions.run("daily.play"))
    todays = page.stored["daily-match"]
    assert todays != left and "Daily deal" in saved_data.listed(page)[0]
    page.click('[data-action="stats.continue"]')
    assert page.stored["daily-match"] == left and "match" not in page.stored
    page.press("Home")
    page.do(lambda: page.app.actions.run("daily.play"))
    assert page.stored["daily-match"] == todays  # not dealt again as a known deal


def test_an_unfinished_match_that_went_on_elsewhere_is_not_listed_twice(open_page):
    def device(*moves):
        return open_page(stored={"match": write_record(playing(*moves, seat=0, deal="test"))})

    page, early = device("pass", "pass"), saved_data.backed_up(device("pass", "pass"))
    page.upload("#import-file", nearly_won("next"))
    page.press("Import")
    for file in (saved_data.backed_up(device("pass", "pass", "draw")), early):
        saved_data.restore(page, file)
        (row,) = page.browser.database("unfinished").rows.values()
        assert '"draw"' in row.body
    elsewhere = device("pass", "pass", "draw")
    saved_data.win(elsewhere)
    saved_data.restore(page, saved_data.backed_up(elsewhere))
    assert not page.browser.database("unfinished").rows and page.saved.meta["id"] == "next"


def test_an_ordinary_backup_holds_no_secret(open_page):
    friends, online = fixture("friends-1.json"), fixture("online-1-seat-0.json")
    page = open_page(stored={"friends": friends, "aside:0123": friends[:-9]})
    page.stored.update({"online": online, "online-parked": online})
    assert "secret" not in saved_data.backed_up(page)
    private = saved_data.downloaded(page, page.find('details [data-action="stats.private-backup"]'))
    assert [line.kind for line in saved_data.items_of(private)] == ["friends", "aside"]


def test_a_linked_file_keeps_itself_up_to_date_but_never_with_less(open_page):
    def finished():
        return [line.id for line in saved_data.items_of(file.text) if line.kind == "finished"]

    page = open_page(stored={"match": nearly_won("one"), "friends": fixture("friends-1.json")})
    saved_data.open_stats(page, "backup")
    page.press("Choose a file")
    file = page.browser.file
    assert finished() == [] and "kept up to date" in page.text("#backup-linked")
    page.press("Close")
    saved_data.win(page)
    page.wait(5)
    assert finished() == ["one"] and "secret" not in file.text

    page.stored["match"], file.allowed = nearly_won("two"), False
    saved_data.win(page := again(open_page, page, prepare=browser_with(file=file)))
    page.press("Allow", wait=40)
    assert finished() == ["one", "two"]

    page.stored["match"] = nearly_won("three")
    page = again(open_page, page, prepare=browser_with(file=file))
    page.browser.database("history").denied = True
    saved_data.win(page)
    page.wait(5)
    assert finished() == ["one", "two"] and "could not be brought up" in page.text("#notices")


def test_erasing_everything_leaves_nothing_for_a_backup_and_spares_the_linked_file(open_page):
    page = open_page()
    saved_data.restore(page, fixture("backup-v2.jsonl"))
    page.press("Choose a file")
    saved = page.browser.file.text
    page.press("Erase everything")
    page.press("Erase")
    assert page.phase == "menu" and not page.shows("#continue")
    write_a_line(page)
    page.press("Close")
    page.wait(60)
    assert {line.kind for line in saved_data.items_of(saved_data.backed_up(page))} <= {
        "pad",
        "daily",
    }
    assert "friends" not in page.stored and page.browser.file.text == saved


@pytest.mark.parametrize("visit", ["daily.play", "lesson.start", "puzzles.start"])
def test_each_match_keeps_its_own_order_of_the_cards(open_page, visit):
    page = open_page(position("take"), settings={"arrange": "free"})
    page.tap(page.cards[:2])
    page.key("End", shiftKey=True)
    order = page.cards
    page.press("Home")
    if visit == "puzzles.start":
        page.press("Puzzles")
        page.click('#puzzles [value="mixed"]')
    else:
        page.do(lambda: page.app.actions.run(visit))
    assert page.cards not in ("", order)
    page.do(lambda: page.app.actions.run("home"))
    page.press("Continue match")
    assert page.cards == order == again(open_page, page).cards


def test_a_finished_match_leaves_no_order_behind(open_page):
    page = open_page(stored={"match": nearly_won()}, settings={"arrange": "free"})
    assert "order:test" in page.stored
    saved_data.win(page)
    page.wait(3)
    assert "order:test" not in page.stored
