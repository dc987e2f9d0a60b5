"""The statistics and the list of finished matches."""

from functools import partial

from gin.coach.scale import COACH, LEVEL_LOSSES
from gin.engine.match import Ended
from gin.engine.record import Record, write_record
from gin.profile.grades import Effort, Grades, write_grades
from gin.profile.statistics import Filter, Overview
from gin.store.declarations import Row
from gin.web.features.stats import history_model, results_model
from tests.profile.matches import many, nearly_won, quick_win, read_entry, row_of
from tests.web import saved_data

WON = read_entry(row_of(quick_win()).head)
LOST = WON._replace(result="lost", my_total=20, their_total=170, hands=3, hands_won=1)


def results(entries, wanted):
    return results_model.present(Overview.of(entries), entries, wanted)


def test_the_figures_count_only_decided_matches():
    resigned = WON._replace(my_total=0, their_total=30)
    figures = results([LOST, WON, WON._replace(result="void"), resigned], Filter())[0]
    assert [figures.tiles[key] for key in ("won", "won_of", "hands_of", "streak")] == [
        *("67%", "2 of 3 matches won", "3 of 5", "2")
    ]
    assert figures.margins.top == 300
    assert figures.margins.bars == [
        ("lost", 0.5, "Lost 20–170", False),
        ("won", 284 / 300, "Won 284–0", False),
        ("won", 0, "Won 0–30", False),
    ]
    assert list(figures.by_rules) == ["house"]


def test_every_match_counts_and_those_with_help_are_marked():
    entries = [WON, WON._replace(helped=True), LOST._replace(helped=True), LOST._replace(level="")]
    every = results(entries, Filter())
    assert every.records == {"": "2 of 4", "intermediate": "2 of 3", "online": "0 of 1"}
    assert every.figures.tiles["help"] == "With help: 1 of 2"
    assert [bar.helped for bar in every.figures.margins.bars] == [False, True, True, False]
    unaided = results(entries, Filter("intermediate", unaided=True))
    assert unaided.records == {"": "1 of 2", "intermediate": "1 of 1", "online": "0 of 1"}
    assert unaided.figures.tiles["help"] == "All without help"


def test_a_win_by_a_claim_is_called_one():
    online = WON._replace(level="", opponent="Bob")
    entries = [online._replace(ended=why) for why in ("abandoned", "timed out", "resigned", "")]
    entries += [LOST._replace(level="", ended="timed out"), WON]
    outcomes = [line.outcome for line in history_model.present(entries, 0, str).lines[::-1]]
    assert outcomes[:5] == [*["Won 284–0 by a claim"] * 2, *["Won 284–0"] * 2, "Lost 20–170"]
    tiles = results(entries, Filter()).figures.tiles
    assert tiles["won_of"] == "5 of 6 matches won"
    assert tiles["help"] == "All without help · Wins by a claim: 2"
    assert results(entries, Filter("intermediate")).figures.tiles["help"] == "All without help"


def test_a_daily_deal_is_a_rule_set_of_its_own():
    entries = [WON, WON._replace(daily="2027-01-01")]
    assert results(entries, Filter(rules="daily")).records[""] == "1 of 1"
    assert history_model.present(entries, 0, str).lines[0].details[1] == "Daily deal"


def test_a_line_of_the_history_says_how_the_match_went():
    graded = Grades(True, [Effort(20, 20 * LEVEL_LOSSES["expert"])] * 5, {}, [])
    other = LOST._replace(
        level="", opponent="Calm Owl", ended="resigned", grades=write_grades(graded, COACH)
    )
    page = history_model.present([WON, other._replace(finished="")], 0, lambda when: when[:10])
    assert [(line.outcome, line.against, *line.details) for line in page.lines] == [
        (
            *("Lost 20–170", "against Calm Owl", "Undated", "Classic, house rules"),
            *("3 hands", "online", "resigned", "played like 1800"),
        ),
        ("Won 284–0", "against Intermediate", "2026-12-01", "Classic, house rules", "1 hand"),
    ]
    assert page[1:] == ("1–2 of 2", False, False)
    brief = WON._replace(grades=write_grades(graded._replace(hands=graded.hands[:1]), COACH))
    assert history_model.present([brief], 0, str).lines[0].details[-1] == "1 hand"


def test_a_finished_match_is_listed_once_though_it_is_exported_and_imported(open_page):
    page = open_page(stored={"match": nearly_won()})
    saved_data.win(page)
    saved_data.another_match(page)
    (line,) = saved_data.listed(page)
    assert line.startswith("Won 284–0 against Intermediate")
    exported = saved_data.downloaded(page, page.find('[aria-label^="Export: 284–0"]'))
    assert "Import match" in page.buttons()
    page.upload("#import-file", exported)
    page.press("Import")
    (again,) = saved_data.listed(page)
    assert page.phase == "match-over" and again.startswith(line) and "help" not in again


def test_statistics_can_be_filtered_and_survive_damage(open_page):
    rows = list(many(48))
    entries = [read_entry(row.head) for row in rows]
    rows[0] = rows[0]._replace(head="")  # worked out again from its record
    played, meta = quick_win("online", level=None, opponent="<b>Guest</b>", finished="2027-01-01")
    rows += [
        row_of(quick_win("hinted", help=["hint"])),
        row_of(Record(played, meta)),
        Row("newer", '{"version": 2}', "from the future"),
        Row("damaged", "{", "beyond repair"),
    ]
    correction = write_record(Record(played._replace(ended=Ended("abandoned", None)), meta))
    page = open_page(rows=saved_data.by_id(rows), stored={"finished:online": correction})
    saved_data.open_stats(page, "results")

    def shows_won(chosen):
        won = sum(entry.result == "won" for entry in chosen)
        return page.text('#stats [data-text="won_of"]') == f"{won} of {len(chosen)} matches won"

    assert shows_won([*entries, WON])
    assert page.text('#stats [data-text="help"]') == "With help: 1 of 1"
    page.set("#stats-unaided")
    assert shows_won(entries)
    assert len(page.texts("#margins .plot span")) == 40
    assert page.texts("#by-rules tbody td:nth-child(2)") == ["32", "16"]
    page.set("#stats-opponents [value=master]")
    page.set("#stats-rules [value=oklahoma]")
    assert shows_won([e for e in entries if (e.level, e.preset) == ("master", "oklahoma")])
    page.set("#stats-rules [value=house]")
    assert page.shows("#stats-none")

    assert saved_data.listed(page)[0].startswith("No result 284–0 against <b>Guest</b>")
    assert page.texts("#history-list .helped") == ["with help"]
    page.press("Older")
    assert page.text("#history-place") == "21–40 of 50"

    assert saved_data.set_aside(page) == ["beyond repair", "from the future\n"]
    damaged, newer = page.texts("#aside-list p")
    assert damaged.startswith("Finished matches: could not be read")
    assert newer.endswith("cannot read: 1")
    saved_data.erase(page)
    assert saved_data.listed(page) == [] and page.shows("#history-none")


def test_one_match_is_chosen_from_a_file_of_many(open_page):
    lines = [write_record(quick_win(str(n), level=None, opponent=f"bot {n}")) for n in range(9)]
    page = open_page()
    page.upload("#import-file", "\r\n".join([*lines, nearly_won(), lines[0][:-9]]))
    page.press("Close")
    assert page.phase == "menu" and not page.notices

    page.upload("#import-file", "\r\n".join([*lines, nearly_won(), lines[0][:-9]]))
    page.press("Next")
    won, unfinished, damaged = page.texts("#chooser-list li")
    assert (won, unfinished) == ("9 Won 284–0 against bot 8", "10 Unfinished against Intermediate")
    assert damaged.startswith("11 Cannot be read The record is not valid JSON")
    page.press(won)
    assert page.phase == "match-over" and page.saved.meta["id"] == "8"


def test_a_refused_import_is_forgotten_at_the_next(open_page):
    page = open_page()
    page.upload("#import-file", "")
    assert page.notices == ["file.json could not be imported: the file is empty."]
    page.upload("#import-file", nearly_won("next"))
    assert page.phase == "discard" and page.notices == []


def test_an_opponent_who_is_no_bot_has_a_figure_for_a_portrait(open_page):
    match, meta = quick_win()
    for opponent, drawn in [({"level": "expert"}, "img"), ({"opponent": "Ann"}, "svg")]:
        page = open_page()
        page.do(partial(page.app.history.add, Record(match, {"id": meta["id"]} | opponent)))
        saved_data.open_stats(page, "history")
        (portrait,) = page.document.querySelectorAll("#history-list .portrait")
        assert portrait.outerHTML.startswith(f"<{drawn} ")
