"""What the Backup page says: how a backup or a restore went, and what has been set aside."""

from collections.abc import Sequence

from gin.engine.errors import GinError
from gin.profile.matches import FINISHED
from gin.store.backup import Restore
from gin.store.storage import UnreadableText
from gin.text import phrase, tr, trn
from gin.text.errors import explain
from gin.web.features.stats.declared import DOCUMENTS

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


def last_backup(day: str) -> str:
    return tr("Last backup: {day}.", day=day) if day else tr("No backup yet.")


def backup_report(file: str, matches: int, problem: GinError | None, private: bool) -> str:
    report = [
        trn(
            "Downloaded {file}, with {count:,} finished match.",
            "Downloaded {file}, with {count:,} finished matches.",
            matches,
            file=file,
        )
    ]
    if problem:
        report.append(tr("Any others could not be read: {why}.", why=explain(problem)))
    if private:
        report.append(tr("Restore it in the new place, and then delete it."))
    return " ".join(report)


def restore_report(restore: Restore, news: Sequence[str], damaged: int) -> str:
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


def describe(unreadable: UnreadableText) -> str:
    for it in DOCUMENTS:
        if it.key == unreadable.key:
            return tr("{what}: could not be read", what=explain(it.label))
    if '"gin-record"' in unreadable.text[:100]:  # an earlier release set unfinished ones aside
        return tr("A match, which Import match may be able to open")
    return tr("Saved data that could not be read")
