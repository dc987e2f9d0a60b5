"""The daily deal. Its days are chosen by the page's clock, and no test counts on master's moves."""

from functools import cache

import pytest

from gin import bots
from gin.bots.thinking import finish
from gin.engine.record import read_record
from gin.engine.view import View
from gin.profile import daily
from gin.web.features.daily import master_score
from gin.web.features.daily.master_score import played_by
from gin.web.play import days
from tests.profile.matches import nearly_won, read_entry
from tests.web import saved_data

DAY = "2027-01-01"  # Intermediate, in the player's seat, wins it in one hand
NEXT = daily.shifted(DAY, 1)


@pytest.fixture(autouse=True)
def clock(monkeypatch, time_zone):
    now = {"day": DAY, "seconds": 43200}

    def time():
        now["seconds"] += 1
        return daily.midnight(now["day"]) + now["seconds"] % daily.DAY_SECONDS

    monkeypatch.setattr(days, "time", time)
    return now


@cache
def game_of(day):
    """The day's whole game, with Intermediate in the player's seat."""
    return finish(played_by("intermediate", day))


@pytest.fixture
def quick_master(monkeypatch):
    def played_at_once(level, day):
        yield
        return game_of(day)

    monkeypatch.setattr(master_score, "played_by", played_at_once)


def run(page, action):
    page.do(lambda: page.app.actions.run(action))


def step(page):
    session = page.app.sessions.current
    if page.phase == "hand-over":
        page.do(session.next_hand)
    else:
        page.do(lambda: session.play(bots.choose("intermediate", View.of(session.match, 0))))


def play_out(page):
    while page.phase != "match-over":
        step(page)


def started(open_page, **options):
    page = open_page(**options)
    run(page, "daily.play")
    return page


def reloaded(open_page, page, **options):
    return open_page(
        stored=dict(page.stored), rows=dict(page.browser.database("history").rows), **options
    )


def day_of(page, day=DAY):
    return page.app.days.log[day]


def entries(page):
    return [read_entry(row.head) for row in page.browser.database("history").rows.values()]


def test_a_first_try_counts_unaided_and_is_set_beside_masters(open_page):
    page = started(open_page, stored={"match": nearly_won()})
    assert page.app.sessions.current.title == "Daily deal"
    assert read_record(page.stored["daily-match"]).meta["deal"] == f"daily-{DAY}"
    play_out(page)
    page.wait(5)
    (entry,) = entries(page)
    assert (entry.result, entry.helped, entry.daily) == ("won", False, DAY)
    assert (
        page.app.sessions.current.remark == "Your first win against Intermediate, in a daily deal"
    )
    mine, theirs = day_of(page).master
    assert max(mine, theirs) >= daily.RULES.target
    assert page.text("#daily-rival").endswith(f"{mine}–{theirs}")

    page.press("Streak and share")
    assert page.text("#daily-mine") == f"You won {entry.my_total}–0"
    assert page.text("#daily-master").endswith(f"{mine}–{theirs}")
    assert page.texts("#daily-counts dd") == ["1", "1", "1", "1"]
    assert page.text("#daily-weeks [aria-current]") == f"{int(DAY[8:])} You won"
    page.press("Share")
    assert page.browser.clipboard == (
        f"Gin Rummy daily {DAY}: won {entry.my_total}–0 · ● · https://gin.test/"
    )
    page.press("Close")
    page.press("Done")
    assert page.stored["match"] == nearly_won() and page.phase == "discard"


def test_master_plays_the_players_seat_with_the_same_cards(open_page, quick_master):
    page = started(open_page)
    play_out(page)
    assert page.app.sessions.current.match == game_of(DAY)


def test_leaving_does_not_start_it_over(open_page):
    page = started(open_page)
    step(page)
    left = page.stored["daily-match"]
    page.do(page.app.sessions.clear)
    again = reloaded(open_page, page)
    assert again.phase == "menu" and again.app.progress.current.daily.state == "playing"
    run(again, "daily.play")
    assert again.app.daily.session and again.stored["daily-match"] == left


def test_a_reload_comes_back_to_whichever_match_was_on_the_table(open_page):
    page = started(open_page, stored={"match": nearly_won()}, query="speed=instant&rules=classic")
    step(page)
    again = reloaded(open_page, page, query=page.browser.address.url().partition("?")[2])
    assert again.app.daily.session.match == page.app.daily.session.match
    again.do(again.app.saved.resume)
    assert reloaded(open_page, again).app.saved.session


def test_a_try_whose_save_is_lost_is_dealt_again_with_help(open_page):
    page = started(open_page)
    page.do(page.app.sessions.clear)
    page.stored["daily-match"] = "{"
    again = reloaded(open_page, page)
    run(again, "daily.play")
    assert day_of(again).helped and day_of(again).id == day_of(page).id
    assert [each.text for each in again.app.store.all_set_aside()] == ["{"]


def test_playing_again_is_practice(open_page, quick_master):
    page = started(open_page)
    play_out(page)
    before = page.stored["daily"], page.stored["summary"]
    run(page, "daily.play")
    page.press("Practise it again")
    assert page.app.sessions.current.title == "Daily deal: practice"
    play_out(page)
    assert page.app.sessions.current.remark == "Practice: only your first try counts"
    assert (page.stored["daily"], page.stored["summary"]) == before and len(entries(page)) == 1


def test_a_take_back_marks_the_day_but_keeps_the_streak(open_page, quick_master):
    page = started(open_page)
    step(page)
    page.do(page.app.sessions.current.take_back)
    play_out(page)
    page.press("Streak and share")
    page.press("Share")
    assert " · with help · " in page.browser.clipboard and entries(page)[0].helped
    assert page.app.progress.current.streak == 1


@pytest.mark.parametrize("when", ["before", "during", "after"])
def test_cards_seen_by_a_link_are_help_until_the_try_is_over(open_page, quick_master, when):
    page = open_page()

    def peek(moment):
        if moment == when:
            launcher = page.app.launcher
            page.do(lambda: launcher.new_match(*launcher.chosen, f"daily-{DAY}"))

    peek("before")
    run(page, "daily.play")
    peek("during")
    run(page, "daily.play")
    play_out(page)
    peek("after")
    assert day_of(page).helped == entries(page)[0].helped == (when != "after")


def test_a_try_counts_for_its_own_day_after_midnight(open_page, quick_master, clock):
    page = started(open_page)
    step(page)
    page.do(page.app.sessions.clear)
    clock["day"] = NEXT
    run(page, "daily.play")
    page.press("Finish yesterday’s")
    assert page.app.sessions.current.title == f"Daily deal of {DAY}"
    play_out(page)
    now = page.app.progress.current
    assert (day_of(page).state, now.daily.state, now.streak) == ("won", "new", 1)
    page.press("Streak and share")
    page.press("Play today’s deal")
    assert day_of(page, NEXT).state == "playing" and not day_of(page, NEXT).helped


def test_starting_todays_gives_up_yesterdays(open_page, clock):
    page = started(open_page)
    clock["day"] = NEXT
    run(page, "daily.play")
    page.press("Start today’s")
    assert read_record(page.stored["daily-match"]).meta["daily"] == NEXT
    assert day_of(page).state == "playing" and page.app.progress.current.streak == 0


@pytest.fixture
def at(clock, time_zone):
    """at(day, hour, zone) sets the device to that local time, `day` days after DAY."""

    def set_clock(day, hour, zone):
        time_zone(zone)
        days_on, hour = divmod(hour - zone, 24)
        clock.update(day=daily.shifted(DAY, day + days_on), seconds=hour * 3600)

    return set_clock


def skip_to_the_end(page):
    page.browser.site.missing.add("analysis")  # or the coach would grade the whole game
    session = page.app.sessions.current
    page.do(lambda: session.commit(game_of(session.day)))


def finish_today(page):
    run(page, "daily.play")
    skip_to_the_end(page)
    page.do(page.app.sessions.clear)


@pytest.mark.parametrize(
    ("tries", "streak"),
    [
        pytest.param([(0, 15, -8), (1, 17, -8)], 2, id="Los Angeles"),
        pytest.param([(0, 14, 13), (1, 9, 13)], 2, id="Auckland"),
        pytest.param([(0, 8, -8), (2, 21, 11), (3, 9, 11)], 3, id="a date lost in flight"),
        pytest.param([(0, 22, -5), (2, 9, 0)], 2, id="a night flight to London"),
        pytest.param([(0, 9, 13), (-1, 15, -10), (1, 9, -10)], 3, id="a date that comes twice"),
        pytest.param([(0, 9, -8), (2, 9, -8)], 1, id="a day missed at home"),
        pytest.param([(0, 9, 1), (2, 9, 2)], 1, id="a day missed as summer time begins"),
        pytest.param([(0, 9, -8), (3, 9, 11)], 1, id="a day missed after a flight"),
    ],
)
def test_the_day_is_the_players_own_and_travel_keeps_a_streak(
    open_page, quick_master, at, tries, streak
):
    page = open_page()
    for each in tries:
        at(*each)
        waiting = page.app.progress.current.streak
        finish_today(page)
    log = daily.CALENDAR.format.load(page.stored["daily"])
    assert log.days == sorted(daily.shifted(DAY, day) for day, _, _ in tries)
    assert (waiting, page.app.progress.current.streak) == (streak - 1, streak)


def test_a_journey_west_gives_no_second_first_try_and_loses_no_try(open_page, quick_master, at):
    page = open_page()
    at(0, 9, 13)
    finish_today(page)
    at(1, 9, 13)
    run(page, "daily.play")
    step(page)
    begun = page.stored["daily-match"]
    page.do(page.app.sessions.clear)
    at(0, 17, -10)
    run(page, "daily.play")
    assert page.text("#daily-next") == "The next deal comes in about 7 hours."
    page.press("Practise it again")
    assert page.stored["daily-match"] == begun
    skip_to_the_end(page)
    assert page.app.progress.current.streak == 2 and not day_of(page, NEXT).helped


def test_a_backup_carries_the_calendar_and_a_try_under_way(open_page, quick_master, clock):
    page = started(open_page)
    play_out(page)
    clock["day"] = NEXT
    run(page, "daily.play")
    step(page)
    file, other = saved_data.backed_up(page), open_page()
    report = saved_data.restore(other, file)
    assert "Also restored: Calendar of daily deals" in report and "unfinished daily deal" in report
    assert [other.stored[key] for key in ("daily", "daily-match")] == [
        page.stored[key] for key in ("daily", "daily-match")
    ]
    assert saved_data.restore(other, file) == "Restored 0 finished matches. Already here: 1."


def test_erasing_gives_no_second_first_try_and_a_backup_undoes_it(open_page, quick_master):
    page = started(open_page)
    play_out(page)
    file, result = saved_data.backed_up(page), day_of(page)
    saved_data.erase(page)
    assert (day_of(page).state, day_of(page).helped) == ("new", True)
    assert "daily-match" not in page.stored
    saved_data.restore(page, file)
    assert day_of(page) == result


def test_with_storage_full_the_day_is_kept_in_the_tab_and_in_a_backup(open_page, quick_master):
    page = open_page()
    page.browser.local.full = True
    run(page, "daily.play")
    play_out(page)
    assert "daily" not in page.stored and page.app.progress.current.streak == 1
    (log,) = (
        item.text
        for item in saved_data.items_of(saved_data.backed_up(page))
        if item.kind == "daily"
    )
    assert daily.CALENDAR.format.load(log)[DAY].state == "won"


def test_a_calendar_that_cannot_be_read_is_set_aside(open_page):
    newer = '{"format": "gin-daily", "version": 2}'
    page = started(open_page, stored={"daily": newer})
    assert day_of(page).state == "playing" and saved_data.set_aside(page) == [newer]


def test_without_master_the_result_stands_and_it_is_tried_again(open_page, quick_master):
    page = started(open_page)
    page.browser.site.missing.add("master")
    play_out(page)
    page.press("Streak and share")
    assert page.text("#daily-verdict").startswith("Master could not be downloaded.")
    page.press("Close")
    page.browser.site.missing.clear()
    page.press("Streak and share")
    assert page.text("#daily-verdict").endswith("with the same cards and opponent.")
