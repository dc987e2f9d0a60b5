"""Backups, and matches that move between devices."""

import json

from gin.engine.record import Record, write_record
from gin.profile.account import ACCOUNT, Account
from gin.profile.settings import SETTINGS, Settings, with_changes
from gin.store.backup_file import BackupLine, write_head, write_line
from tests.profile.matches import (
    many,
    nearly_won,
    other_win,
    quick_win,
    read_entry,
    row_of,
    write_entry,
)
from tests.web import saved_data
from tests.web.saved_data import restore


def backup_of(*items):
    return "\n".join([write_head(len(items)), *map(write_line, items)])


def test_a_backup_moves_everything_and_erases_nothing_newer(open_page):
    def settings(when, **chosen):
        return SETTINGS.format.dump(with_changes({}, Settings(**chosen), chosen, when))

    rows = list(many(30))  # more than the page reads of a file at a time
    stored = {
        "match": nearly_won(),
        "settings": settings("2026-01", felt="blue", theme="dark"),
        "account": ACCOUNT.format.dump(Account("Calm Owl", "owl", {})),
    }
    old = open_page(rows=saved_data.by_id(rows), stored=stored)
    text = saved_data.backed_up(old)
    assert old.text("#backup-status").endswith(".jsonl, with 30 finished matches.")

    new = open_page(
        rows=saved_data.by_id([rows[0], row_of(quick_win("later"))]),
        stored={"settings": settings("2026-02", felt="red")},
    )
    assert "this is not a backup" in restore(new, "")
    assert "not a backup: open it with Import match" in restore(new, nearly_won())
    report = restore(new, text.encode().replace(b'"id": "m2"', b"\xff")[:-100])
    assert report.startswith("Restored 27 finished matches. Already here: 1.")
    assert report.endswith("damaged or missing: 2.")
    report = restore(new, text.replace("\n", "\r\n").encode("utf-16"))
    assert report.startswith("Restored 2 finished matches. Already here: 28.")
    report = restore(new, text[9:])
    assert "Already here: 30." in report and "damaged or missing: 1" in report
    looks = new.document.documentElement.dataset
    assert (looks.theme, looks.felt) == ("dark", "red")
    assert ACCOUNT.format.load(new.stored["account"]).name == "Calm Owl"
    new.press("Close")
    new.press("Continue match")
    saved_data.win(new)

    # The backup's match has been finished since, so it does not come back.
    assert restore(new, text) == "Restored 0 finished matches. Already here: 30."
    assert new.saved.match.over

    # Nor does a backup's match take the place of another that is under way.
    new.press("Close")
    saved_data.another_match(new)
    new.wait(1)
    playing = new.stored["match"]
    other = text.replace(r"\"id\": \"test\"", r"\"id\": \"other\"")
    assert "Also restored: Unfinished matches." in restore(new, other)
    assert new.stored["match"] == playing
    assert list(new.browser.database("unfinished").rows) == ["other"]
    ids = [item.id for item in saved_data.items_of(saved_data.backed_up(new)) if item.id]
    assert sorted(ids) == sorted(["later", "other", "test", *(row.id for row in rows)])


def test_a_match_on_two_devices_keeps_the_further_copy_and_both_endings(open_page):
    def finished(record, grades):
        row = row_of(record)
        entry = read_entry(row.head)._replace(grades=grades)
        return BackupLine("finished", row.body, row.id, write_entry(entry))

    page = open_page()
    assert "ready to continue" in restore(page, backup_of(BackupLine("match", nearly_won("one"))))
    page.press("Close")
    page.press("Continue match")
    assert page.phase == "discard"

    # The other device finishes that match, and starts the next.
    later = backup_of(BackupLine("match", nearly_won("two")), finished(quick_win("one"), "11"))
    assert "is in your history. Your match in progress is ready" in restore(page, later)
    assert page.saved.meta["id"] == "two"

    # It finishes the next as well, but not from the position that is here.
    latest = backup_of(finished(other_win("two"), "22"))
    assert restore(page, latest) == "Restored 1 finished match."
    page.press("Close")
    saved_data.win(page)
    assert "keeps both endings" in page.text("#notices")
    page.wait(5)  # the coach grades it
    assert restore(page, latest) == "Restored 0 finished matches. Already here: 1."
    items = saved_data.items_of(saved_data.backed_up(page))
    one, two, graded_here = (read_entry(item.entry).grades for item in items if item.id)
    assert (one, two) == ("11", "22") and "gin-grades" in graded_here

    saved_data.erase(page)
    page = open_page(stored=page.stored, rows=page.browser.database("history").rows)
    assert page.phase == "menu" and saved_data.listed(page) == []


def test_importing_and_exporting_spring_no_surprise(open_page):
    page = open_page(stored={"match": nearly_won()})
    nameless = write_record(Record(other_win().match, {}))
    for content in (nameless, nameless.encode("utf-16")):
        page.upload("#import-file", content)
        assert "Your unfinished match is kept" in page.text("#question")
        page.press("Import")
        assert page.phase == "match-over"
    assert len(saved_data.listed(page)) == 1
    saved_data.backed_up(page)
    assert page.stored["match"] == nearly_won()
    page.press("Close")
    page.press("Home")
    page.press("Continue match")
    assert "TS" in page.cards

    button = page.buttons()["Export match"]
    assert page.shows("#export-note") and "known deal" in page.text("#export-note")
    assert button.getAttribute("aria-describedby") == "export-note"
    exported = json.loads(saved_data.downloaded(page, button))
    assert exported["meta"]["help"] == page.saved.meta["help"] == ["known-deal"]
    assert not page.shows("#export-note") and not button.hasAttribute("aria-describedby")


def test_an_empty_home_screen_app_says_once_how_to_bring_matches(open_page):
    def installed(browser):
        browser.on_home_screen = True

    assert open_page().notices == []
    page = open_page(prepare=installed)
    assert "has separate storage" in page.text("#notices")
    page.press("Restore")
    assert "Restore a backup" in page.buttons()
    assert open_page(prepare=installed, stored=page.stored).notices == []
