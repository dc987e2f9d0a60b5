"""Writes everything that the page has stored to one file."""

from time import time

from gin.profile import meta as metas
from gin.profile.backup import Item, write_head, write_item
from gin.profile.reminder import Reminder, write_reminder
from gin.web.app import App
from gin.web.browser.failures import Unavailable
from gin.web.features.stats.backup_model import backup_report
from gin.web.features.stats.kept import KEPT
from gin.web.shell.storage.history import REMINDER_KEY


async def save(app: App) -> str:
    """Downloads the backup, and returns the report."""
    stored = {key: app.local.read(key) for key in KEPT} | {
        "match": app.saves.text,
        "daily": app.days.text,  # with what storage would not take
        "daily-match": app.daily.saves.text,
    }
    items = [Item(kind, text) for kind, text in stored.items() if text]
    items += [Item("aside", text) for text in app.aside.texts().values()]
    part = app.browser.file_part
    parts, count, problem = [part(map(write_item, items))], 0, None
    try:
        async for page in app.history.rows(with_records=True):
            parts.append(part(write_item(Item.of(row)) for row in page))
            count += len(page)
    except Unavailable as error:
        problem = error
    name = f"gin-backup-{metas.now()[:10]}.jsonl"
    app.browser.download(name, part([write_head(len(items) + count)]), *parts)
    if not problem:
        app.local.write(REMINDER_KEY, write_reminder(Reminder(backed_up=int(time()))))
    return backup_report(name, count, problem)
