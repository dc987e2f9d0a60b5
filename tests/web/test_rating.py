"""Grading in the background, and the Rating page."""

from gin.coach.scale import COACH, LEVEL_LOSSES
from gin.engine.record import Record, write_record
from gin.profile import meta as metas
from gin.profile.grades import Effort, Grades, Mistake, counted, grades_in, write_grades
from gin.web.features.stats.rating_model import present
from tests.engine.deals import match, rules
from tests.profile.matches import META, nearly_won, quick_win, read_entry, row_of, write_entry
from tests.web import saved_data
from tests.web.fake_page import position
from tests.web.pseudo_language import english_in

ENTRY = read_entry(row_of(quick_win()).head)


def with_mistake(name, **meta):
    """It passes the card for gin, and then a knock, but wins."""
    cards = {"first": "4H 5H 6H 9C 9D 9S JS QS KS TD", "upcard": "7H", "stock": "3H 2S AH"}
    moves = "pass", "pass", "draw", "discard TD", "draw", "discard KD", "draw", "knock AH"
    return Record(match(*moves, under=rules(target=40), **cards), META | {"id": name} | meta)


def stored_grades(page):
    return {
        name: grades_in(read_entry(row.head))
        for name, row in page.browser.database("history").rows.items()
    }


def graded(loss, feeding=0.0, number=0):
    mistakes = [Mistake(1, 4, feeding, "feeding")] if feeding else []
    grades = Grades(True, [Effort(20, 20 * loss)] * 5, {"feeding": 5 * feeding}, mistakes)
    return ENTRY._replace(id=f"m {number}", grades=write_grades(grades, COACH))


def rated_rows():
    """Enough graded matches, with no leak, for a rating."""
    row, entries = row_of(quick_win()), (graded(0.5, number=number) for number in range(3))
    return [row._replace(id=entry.id, head=write_entry(entry)) for entry in entries]


def test_there_is_no_rating_before_three_matches():
    assert [bool(present([graded(1)] * count, str).headline) for count in (2, 3)] == [False, True]


def test_a_known_deal_does_not_count_even_if_it_was_once_graded_as_counting(open_page):
    old = graded(1).grades.replace('"counting":2,', "")
    rows = []
    for kind in ("known-deal", "hint"):
        row = row_of(with_mistake(kind, help=[kind], helped_moves=[]))
        rows.append(row._replace(head=write_entry(read_entry(row.head)._replace(grades=old))))
    assert not list(counted([read_entry(row.head) for row in rows]))
    page = open_page(rows=saved_data.by_id(rows))
    page.wait(30)
    counts = {name: grades.counts for name, grades in stored_grades(page).items()}
    assert counts == {"known-deal": False, "hint": True}


def test_the_rating_is_of_the_last_twenty_matches_and_stands_among_the_levels():
    between = (LEVEL_LOSSES["beginner"] + LEVEL_LOSSES["intermediate"]) / 2
    page = present([graded(5)] * 30 + [graded(between)] * 20 + [ENTRY], str)
    names = [rung.name for rung in page.ladder]
    assert names == ["Master", "Expert", "Intermediate", "You", "Beginner"]
    you = page.ladder[3]
    assert you.low < you.at < you.high and page.headline["value"] == str(you.value)
    assert page.headline["basis"] == "From your last 20 matches"
    assert page.waiting == "Grading 1 match…"
    assert page.chart.texts["summary"] == f"From 0 to {you.value}" and len(page.chart.points) == 40


def test_a_leak_has_its_cost_its_trend_and_the_worst_examples():
    entries = [graded(1, cost, n) for n, cost in enumerate([8, 9, 7, 2, 2, 2])]
    (leak,) = present(entries, lambda when: when[:10]).leaks
    assert (leak.texts["points"], leak.texts["trend"]) == ("5.0", "Improving: from 8.0 to 2.0")
    assert [example.match_id for example in leak.examples] == ["m 1", "m 0", "m 2"]
    assert leak.examples[0][1:] == ("1 4", "Hand 1 against Intermediate", "9.0 points · 2026-12-01")


def test_a_match_is_graded_when_it_ends_without_its_hinted_and_retried_moves(open_page):
    page = open_page(stored={"match": nearly_won()})
    page.press("Hint")
    assert metas.helped_moves(page.saved.meta) == {(1, 2)}
    saved_data.win(page)
    page.wait(2)
    grades = stored_grades(page)["test"]
    assert grades.counts and [hand.decisions for hand in grades.hands] == [1]

    page = open_page(position("take", "discard TS", "draw", "discard KD"))
    page.press("Take back")
    page.press("Take it back")
    assert metas.helped_moves(page.saved.meta) == {(1, 2)}


def test_old_matches_wait_for_a_quiet_page_and_are_taken_up_after_a_reload(open_page):
    rows = saved_data.by_id(
        map(row_of, [with_mistake("old"), with_mistake("a bot's", help=["imported"])])
    )
    page = open_page(rows=rows, stored={"match": nearly_won()})
    page.wait(60)
    assert page.phase == "discard" and not any(stored_grades(page).values())

    page = open_page(rows=rows)
    page.wait(30)
    assert {name: g.counts for name, g in stored_grades(page).items()} == {
        "old": True,
        "a bot's": False,
    }

    again = open_page(rows=rows, stored=page.stored)
    again.browser.database(
        "history"
    ).pages = None  # with nothing left to grade, it is not even read
    again.wait(30)


def test_a_match_that_only_the_outbox_holds_is_rated_too(open_page):
    page = open_page(
        stored={"finished:old": write_record(with_mistake("old"))},
        prepare=lambda browser: setattr(browser.database("history"), "denied", True),
    )
    saved_data.open_stats(page, "rating")
    page.wait(3)
    assert page.shows("#leaks") and page.shows("#rating-none")


def test_the_page_fills_in_and_an_example_opens_at_its_move(open_page):
    page = open_page(
        rows=saved_data.by_id([*rated_rows(), row_of(with_mistake("an id with spaces"))])
    )
    saved_data.open_stats(page, "rating")
    page.wait(3)
    assert page.text("#rating-waiting") == "" and not page.shows("#rating-none")
    assert "A first estimate, from 4 matches" in page.text("#rating-headline")
    names = page.texts('#leak-list [data-text="name"]')
    assert sorted(names) == ["Knocking too late", "Missed takes"]
    row = page.document.querySelectorAll("#leak-list > li")[names.index("Missed takes")]
    page.do(row.querySelector("ul button").click, 3)
    walk = page.app.sessions.current.walk
    assert (walk.on_story, walk.number, walk.step) == (False, 1, 1)
    assert page.document.activeElement.closest("#review-pane")
    page.press("Close review")
    assert page.shows("#leaks")
    page.do(row.querySelector(".practise").click, 3)
    assert page.app.sessions.current.look == "puzzle" and not page.shows("#stats")


def test_grades_travel_in_the_backup_and_go_with_the_history(open_page):
    ungraded = [row_of(with_mistake("both"))]
    page = open_page(rows=saved_data.by_id([*ungraded, row_of(with_mistake("there"))]))
    page.wait(30)
    other = open_page(rows=saved_data.by_id(ungraded))
    saved_data.restore(other, saved_data.backed_up(page))
    assert stored_grades(other) == stored_grades(page) and all(stored_grades(page).values())
    saved_data.open_stats(other, "rating")
    assert other.shows("#leaks")
    saved_data.erase(other)
    saved_data.open_stats(other, "rating")
    assert other.shows("#rating-none") and not other.shows("#leaks")


def test_the_page_is_all_in_the_players_language(open_page, language):
    row = row_of(quick_win())
    entries = [graded(1, cost, n) for n, cost in enumerate([8, 9, 7, 2, 2, 2, 2])]
    rows = [row._replace(id=entry.id, head=write_entry(entry)) for entry in entries]
    page = open_page(rows=saved_data.by_id(rows), sources=language)
    page.do(lambda: page.app.actions.run("stats.rating"))
    assert page.shows("#leaks") and page.shows("#rating-chart") and english_in(page) == set()
