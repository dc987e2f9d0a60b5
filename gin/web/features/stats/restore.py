"""Merges a backup file into the store, and brings the page into line with it."""

from collections.abc import Callable, Sequence

from gin.engine.errors import Malformed
from gin.engine.record import FORMAT as RECORD_FORMAT
from gin.profile.matches import FINISHED, UNFINISHED
from gin.profile.rule_sets import HOUSE_RULES, including
from gin.profile.settings import SETTINGS, settings_from_json
from gin.store.backup import Restore
from gin.store.backup_file import BackupReader
from gin.text import phrase, tr, trn
from gin.text.errors import explain
from gin.web.app import App
from gin.web.browser.protocols import File
from gin.web.features.stats.declared import DOCUMENTS

_SLICE = 100_000  # bytes of a backup that are handled between two frames
_RESTORED = {
    "known": phrase("Already here: {number:,}."),
    "forked": phrase("Matches that went another way here, with both copies kept: {number:,}."),
    "others": phrase("Also restored: {things}."),
    "ended": phrase("The match that was under way here has been finished, and is in your history."),
    "match": phrase("Your match in progress is ready to continue."),
    "daily-match": phrase("Your unfinished daily deal is ready to continue."),
    "aside": phrase("Set aside below: {number:,}."),
    "damaged": phrase("Lines of the file that were damaged or missing: {number:,}."),
    "unsaved": phrase(
        "Not saved, as this browser’s storage is off or full: {number:,}. Keep the file."
    ),
}


async def restore_file(app: App, file: File, progress: Callable[[float], object]) -> str:
    """Restores the file, and returns what to tell the player. `progress` is given 0 to 1."""
    one_match = Malformed("this is one exported match, not a backup: open it with Import match")
    reader, history = BackupReader({RECORD_FORMAT: one_match}), app.history
    restore = Restore(app.store, DOCUMENTS)
    unfinished = set(await history.unfinished.load())
    with history.summary.changing():
        for start in range(0, file.size + _SLICE, _SLICE):  # the last slice is empty, as the end
            if start % (_SLICE * 20) == 0 and start < file.size:
                progress(start / file.size)
            chunk = await file.slice(start, start + _SLICE).arrayBuffer()
            await restore.add(reader.feed(chunk.to_bytes()))
        news = await _finish(app, restore)
        await history.drop_played_out()
    restore.outcomes[UNFINISHED.key].clear()
    restore.outcomes[UNFINISHED.key]["added"] = len(history.unfinished.heads.keys() - unfinished)
    history.on_change()
    if restore.outcomes[FINISHED.key]["added"]:
        app.tasks.spawn(app.browser.ask_to_persist())
    return _report(restore, news, reader.damaged)


async def _finish(app: App, restore: Restore) -> list[str]:
    """Merges the documents, and returns what has become of the matches in progress."""
    matches = app.saved, app.daily
    # First, since a match that has ended elsewhere makes way for the backup's.
    news = ["ended" for saved in matches if await saved.follow_history()]
    before = [saved.in_progress() for saved in matches]
    own_rules = [app.preferences.current.own_rules]
    own_rules += [settings_from_json(it).own_rules for of, it in restore.values if of is SETTINGS]
    restore.finish()
    # The settings hold only one set of house rules, so the other goes among the named sets.
    stored = app.store.open(HOUSE_RULES)
    for rules in own_rules:
        if rules != app.preferences.current.own_rules:
            stored.merge(including(stored.value, rules, tr("My rules")))
    for saved, old in zip(matches, before, strict=True):
        if restore.outcomes.pop(saved.key, None) or saved.in_progress():
            await saved.follow_history()
        if saved.in_progress() not in (None, old):
            news.append(saved.key)
    return news


def _report(restore: Restore, news: Sequence[str], damaged: int) -> str:
    """`news` has keys of `_RESTORED` about the matches in progress."""
    finished = restore.outcomes[FINISHED.key]
    added = finished["added"] + finished["forked"]
    report = [
        trn("Restored {count:,} finished match.", "Restored {count:,} finished matches.", added)
    ]
    counts = dict.fromkeys(news, 1) | {
        "known": finished["known"] + finished["updated"],
        "forked": sum(outcomes["forked"] for outcomes in restore.outcomes.values()),
        "aside": restore.set_aside,
        "damaged": damaged,
        "unsaved": restore.unsaved,
    }
    others = [
        explain(it.label)
        for it in DOCUMENTS
        if it is not FINISHED and set(+restore.outcomes[it.key]) - {"known"}
    ]
    counts["others"] = len(others)
    report += [
        tr(text, number=counts[key], things=", ".join(others))
        for key, text in _RESTORED.items()
        if counts.get(key)
    ]
    return " ".join(report)
