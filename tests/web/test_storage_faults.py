"""Damaged saves, storage that is full, and files that are messy or wrong."""

import json

from gin.engine.record import read_record, write_record
from tests.profile.matches import nearly_won, playing, quick_win, row_of
from tests.web import saved_data


def full(browser):
    browser.local.full = True


def go_home_and_back(page):
    before = page.phase, page.cards
    page.press("Home")
    page.press("Play")
    assert "will wait for you" in page.text("#question")
    page.press("Keep my match")
    page.press("Continue match")
    assert (page.phase, page.cards) == before


def test_damaged_and_newer_saves_are_set_aside(open_page):
    damaged, newer = nearly_won()[:-20], nearly_won().replace('"version": 1', '"version": 2')
    page = open_page(stored={"match": damaged})
    assert "not valid JSON" in page.text("#notices")
    assert saved_data.downloaded(page, "Download it") == damaged

    page.stored["match"] = newer  # by a newer release, in another tab
    page.press("Play")
    assert "from a newer release" in page.text("#notices")
    assert set(saved_data.set_aside(page)) == {damaged, newer}
    assert "Match in progress: could not be read" in page.texts("#aside-list p")
    page.press("Delete")
    page.press("Delete")
    assert len(page.texts("#aside-list li")) == 1


def test_a_damaged_save_is_quoted_as_it_is_braces_and_all(open_page):
    page = open_page(stored={"match": nearly_won().replace('"target"', '"{goal}"')})
    assert "unknown rule '{goal}'" in page.text("#notices")


def test_a_match_that_is_only_in_memory_outlasts_home_and_a_lesson(open_page):
    page = open_page(prepare=full)
    page.upload("#import-file", nearly_won())
    assert "Match in progress: this cannot be saved" in page.text("#notices")
    go_home_and_back(page)
    page.press("Home")
    page.press("Learn the game")
    assert page.find("#table").dataset.look == "lesson"
    page.do(lambda: page.app.actions.run("home"))
    assert [item.kind for item in saved_data.items_of(saved_data.backed_up(page))] == ["match"]
    page.press("Close")
    page.press("Continue match")
    saved_data.win(page)


def test_an_older_save_never_takes_the_place_of_a_match_that_did_not_fit(open_page):
    older = write_record(playing("pass", "pass", name="test", level="beginner", deal="test"))
    rows = saved_data.by_id([row_of(quick_win())])
    page = open_page(stored={"match": older}, rows=rows, prepare=full)
    page.click("#stock")
    assert "Match in progress: this cannot be saved" in page.text("#notices")
    assert (page.phase, page.stored["match"]) == ("discard", older)
    go_home_and_back(page)

    saved_data.open_stats(page, "history")
    page.click('[aria-label^="Review: 284–0"]', wait=5)
    assert page.find("#table").dataset.look == "review"
    page.do(lambda: page.app.actions.run("review.close"))
    assert page.shows("#stats")
    page.press("Close")
    saved_data.win(page)

    # The history has the result, so a reload must not go back to the older position.
    assert "match" not in page.stored and len(saved_data.listed(page)) == 2


def test_a_messy_record_imports_and_a_wrong_one_loses_nothing(open_page):
    before, good = nearly_won("before"), nearly_won()
    page = open_page(stored={"match": before})
    for content, cause in [
        (
            good.replace('"take"', '"take", "discard 2C"'),
            "hand 1, move 2 ('discard 2C'): 2C is not",
        ),
        (good.replace('"target"', '"<b>goal</b>"'), "unknown rule '<b>goal</b>'"),
        (good.replace("50", "-5"), "target must be a whole number from 1 to 10000"),
        (good.replace('"version": 1', '"version": 2'), "from a newer release"),
        (good + " " * 5_000_000, "the limit is 5 MB"),
        ("[" * 1_000_000, "nested too deeply"),
        (b"\x89PNG", "not UTF-8"),
        ("", "the file is empty"),
        ('{"format": "gin-backup", "version": 1, "items": 1}\n{}', "Restore a backup"),
    ]:
        page.upload("#import-file", content)
        assert cause in page.text("#notices")
        assert page.stored["match"] == before

    data = json.loads(good)
    deck = data["hands"][0]["deck"].replace("T", "10").replace("H", "♥").replace(" ", "  ").lower()
    data["hands"][0] |= {"deck": deck, "moves": [" Take "]}
    data["meta"] = {"seat": [], "level": 7, "id": None, "help": "no"}
    messy = "\ufeff" + json.dumps(data, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    page.upload("#import-file", messy)
    page.press("Import")
    assert page.phase == "discard" and "TS" in page.cards
    assert (
        json.loads(saved_data.downloaded(page, "Export match"))["hands"]
        == json.loads(good)["hands"]
    )
    assert page.saved.match == read_record(good).match
