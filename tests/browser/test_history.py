"""The history in a real IndexedDB, backups as real files, and how the statistics look."""

import re

from playwright.sync_api import expect

from gin.store.backup_file import BackupReader
from tests.browser.player import button, viewport, wait_for
from tests.browser.stored import (
    downloaded,
    nearly_won,
    open_stats,
    prepare,
    upload,
    win,
)
from tests.profile.matches import many, read_entry

# In the first page load, IndexedDB never answers. Requests for persistence are counted.
SLOW_DATABASE = """
if (location.search && !sessionStorage.stalled) {
  sessionStorage.stalled = true;
  indexedDB.open = () => new EventTarget();
}
navigator.storage.persist = async () => window.persisting = true;
"""


def assert_one_above_another(page, *selectors):
    boxes = [page.locator(selector).bounding_box() for selector in selectors]
    edges = [edge for box in boxes for edge in (box["y"], box["y"] + box["height"])]
    assert edges == sorted(edges)


def test_a_finished_match_outlives_a_new_match_and_a_reload(page, axe):
    page.add_init_script(SLOW_DATABASE)
    prepare(page, match=nearly_won(), reminder='{"version": 1, "matches": 4}')
    page.goto("./?speed=instant")
    wait_for(page, "discard")
    expect(button(page, "Export match")).to_have_accessible_description(re.compile("known deal"))
    axe(page)
    win(page)
    expect(page.locator("#notices")).to_contain_text("A backup keeps your matches")
    assert page.evaluate("window.persisting")
    size = page.viewport_size
    page.set_viewport_size({"width": 320, "height": 568})
    assert_one_above_another(page, "#final-score", ".notice", "#after")
    button(page, "Another match").click()
    expect(page.locator("#final")).to_be_hidden()
    assert_one_above_another(page, "#scoreboard", ".notice", "#status")
    page.evaluate("location.hash = 'house-rules'")
    page.wait_for_selector("#house-rules .notice")
    assert_one_above_another(page, ".notice", "#house-rules > footer")
    page.set_viewport_size(size)
    page.goto("./?speed=instant")

    open_stats(page, "Backup")
    page.wait_for_function("!localStorage['gin-rummy:/:finished:test']")
    items = BackupReader().feed(downloaded(page, button(page, "Back up now")).encode())
    assert [item.kind for item in items] == ["match", "finished"]
    expect(page.locator("#last-backup")).to_contain_text("Last backup")

    open_stats(page, "History")
    expect(page.locator("#history-list li")).to_contain_text(["Won 284–0 against Intermediate"])
    page.get_by_role("button", name="Review: 284–0").click()
    expect(page.locator("#table")).to_have_attribute("data-look", "review")


def test_a_long_history_is_shown_backed_up_erased_and_restored(new_page, axe):
    page = new_page(viewport=viewport("phone"))
    page.add_init_script("navigator.standalone = true")
    rows = list(many(240))  # more than the page reads of the database at a time
    entries = [read_entry(row.head) for row in rows]
    rows[0] = rows[0]._replace(head={"not": "text"})  # worked out again from its record
    prepare(page, [*rows, ("damaged", "{", "beyond repair")])
    page.goto("./")
    expect(page.locator("#notices")).to_contain_text("has separate storage")
    open_stats(page, "Results")
    won = sum(entry.result == "won" for entry in entries)
    expect(page.locator('#stats [data-text="won_of"]')).to_have_text(f"{won} of 240 matches won")
    assert page.locator("#stats").evaluate("e => e.scrollWidth <= e.clientWidth")
    axe(page)

    open_stats(page, "History")
    button(page, "Older").click()
    expect(page.locator("#history-place")).to_have_text("21–40 of 240")
    axe(page)

    open_stats(page, "Backup")
    assert downloaded(page, button(page, "Download")) == "beyond repair"
    axe(page)
    status, text = page.locator("#backup-status"), downloaded(page, button(page, "Back up now"))
    expect(status).to_contain_text("with 240 finished matches")
    page.get_by_text("Start afresh").click()
    button(page, "Erase my history").click()
    button(page, "Erase").click()
    expect(status).to_contain_text("erased")
    for content, report in [
        ("", "this is not a backup"),
        (text.encode("utf-16"), "Restored 240 finished matches."),
        (text, "Restored 0 finished matches. Already here: 240."),
    ]:
        upload(page, button(page, "Restore a backup"), content)
        expect(status).to_contain_text(report)


# No test can answer the real picker, so it gives a real file of the site's private file system.
PICKER = """window.showSaveFilePicker = async ({ suggestedName }) =>
  (await navigator.storage.getDirectory()).getFileHandle(suggestedName, { create: true });
window.linked = async () =>
  (await (await showSaveFilePicker({ suggestedName: "gin-backup.jsonl" })).getFile()).text();
"""


def test_a_linked_file_is_updated_on_a_later_visit_and_a_replaced_match_is_taken_up(page):
    page.add_init_script(PICKER)
    prepare(page, match=nearly_won())
    page.goto("./?speed=instant")
    wait_for(page, "discard")
    page.locator('[data-action="new-match"]').first.dispatch_event("click")
    button(page, "Start").click()
    open_stats(page, "Backup")
    button(page, "Choose a file").click()
    expect(page.locator("#backup-linked")).to_contain_text("gin-backup.jsonl is kept up to date")
    assert '"kind": "unfinished"' in page.evaluate("linked()")
    page.reload()
    expect(page.locator("#backup-linked")).to_be_visible()
    open_stats(page, "History")
    page.get_by_role("button", name="Continue: 0–0").click()
    win(page)
    page.evaluate("void setInterval(async () => (window.saved = await linked()), 200)")
    page.wait_for_function("""window.saved?.includes('"kind": "finished"')""")
