"""Steps on the stand-in page that finish a match, and list, back up, restore or erase its data."""

from gin.store.backup_file import BackupReader


def win(page):
    """From the position of `nearly_won`."""
    page.tap("TS")
    page.press("Knock")
    assert page.phase == "match-over"


def by_id(rows):
    return {row.id: row for row in rows}


def open_stats(page, tab):
    if not page.shows("#stats"):
        page.press("Statistics")
    page.set(f"[name=stats-page][value={tab}]")


def listed(page):
    open_stats(page, "history")
    return page.texts("#history-list p")


def downloaded(page, button):
    before = len(page.browser.downloads)
    page.do(button.click) if not isinstance(button, str) else page.press(button)
    ((_, text),) = page.browser.downloads[before:]
    return text


def backed_up(page):
    open_stats(page, "backup")
    return downloaded(page, "Back up now")


def items_of(text):
    return BackupReader().feed(text.encode())


def set_aside(page):
    open_stats(page, "backup")
    buttons = page.document.querySelectorAll('[data-action="stats.download"]')
    return [downloaded(page, button) for button in buttons]


def restore(page, content):
    """Returns the report."""
    open_stats(page, "backup")
    page.upload("#backup-file", content)
    return page.text("#backup-status")


def erase(page):
    open_stats(page, "backup")
    page.press("Erase my history")
    page.press("Erase")
    assert page.text("#backup-status") == "Your history has been erased."


def another_match(page):
    page.press("Another match")
    assert not page.saved.match.over
