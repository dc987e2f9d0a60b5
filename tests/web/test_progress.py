"""The summary of the history stays true, and a result's remark with it."""

from gin.engine.record import write_record
from tests.profile.matches import many, nearly_won, quick_win, row_of
from tests.web import saved_data

FIRST = "Your first win against Intermediate, under house rules"


def record(page):
    now = page.app.progress.current
    return now.known and now.records["intermediate"][:3]


def remark(page):
    return page.app.sessions.current.remark


def test_a_result_is_counted_once_and_a_reload_keeps_its_remark(open_page):
    page = open_page(stored={"match": nearly_won()})
    saved_data.win(page)
    assert (record(page), remark(page)) == ((1, 0, 0), FIRST)
    again = open_page(stored=page.stored, rows=page.browser.database("history").rows)
    assert (record(again), remark(again)) == ((1, 0, 0), FIRST)


def test_an_old_history_is_summarised_later_and_nothing_is_claimed_meanwhile(open_page):
    rows = saved_data.by_id([row_of(quick_win("old", finished="2020-01-01"))])
    stored = {"match": write_record(quick_win(deal="q")), "reminder": "{}"}
    page = open_page(stored=stored, rows=rows | saved_data.by_id([row_of(quick_win(deal="q"))]))
    assert (record(page), remark(page)) == (False, "A shutout: Intermediate did not score")
    page.wait(3)
    assert record(page) == (2, 0, 0)


def test_with_a_summary_neither_start_up_nor_a_result_reads_the_history(open_page):
    first = open_page(rows=saved_data.by_id(many(8)))
    before = record(first)
    page = open_page(
        stored=first.stored | {"match": nearly_won()},
        rows=first.browser.database("history").rows,
        prepare=lambda browser: setattr(browser.database("history"), "pages", None),
    )
    saved_data.win(page)
    page.wait(5)
    assert record(page) == (before[0] + 1, before[1], 0)


def test_it_follows_an_import_an_erase_and_a_restore(open_page):
    page, told = open_page(), []
    page.app.progress.observers.append(lambda: told.append(record(page)))
    for _ in range(2):
        page.upload("#import-file", write_record(quick_win()))
        assert (record(page), remark(page)) == ((1, 0, 1), "")
    file = saved_data.backed_up(page)
    saved_data.erase(page)
    assert told[-1] == (0, 0, 0) and page.app.progress.current.last is None
    saved_data.restore(page, file)
    assert told[-1] == (1, 0, 1)


def test_a_result_that_the_history_has_already_is_not_counted_again(open_page):
    rows = [quick_win("test", finished="2020-01-01"), quick_win("b", finished="2020-01-02")]
    page = open_page(stored={"match": nearly_won("test")}, rows=saved_data.by_id(map(row_of, rows)))
    page.wait(3)
    saved_data.win(page)
    assert record(page) == (2, 0, 0)


def test_it_follows_another_tab(open_page):
    stored, rows = {}, {}
    idle = open_page(stored=stored, rows=rows)
    stored["match"] = nearly_won()
    saved_data.win(open_page(stored=stored, rows=rows))
    idle.do(lambda: idle.browser.local.tell_watchers("summary"))
    assert record(idle) == (1, 0, 0)


def test_a_history_that_cannot_be_read_is_not_taken_for_an_empty_one(open_page):
    page = open_page(
        stored={"match": nearly_won(), "summary": "{"},
        prepare=lambda browser: setattr(browser.database("history"), "denied", True),
    )
    saved_data.win(page)
    assert (record(page), remark(page)) == (False, "A shutout: Intermediate did not score")


def test_a_suggestion_goes_once_it_is_taken_up(open_page):
    rows = [row for row in many(200) if '"result": "won"' in row.head and "beginner" in row.head]
    page = open_page(rows=saved_data.by_id(rows), settings={"level": "beginner"})
    assert page.app.progress.current.suggestion.level == "intermediate"
    page.do(lambda: page.app.preferences.update(level="intermediate"))
    assert not page.app.progress.current.suggestion
