"""What the Backup page says: how a backup or a restore went, and what has been set aside."""

from collections.abc import Mapping

from gin.engine.errors import GinError
from gin.profile.backup import describe
from gin.text import phrase, tr, trn
from gin.text.errors import explain
from gin.text.names import opponent_name
from gin.web.features.stats.kept import KEPT

_RESTORED = {
    "known": phrase("Already here: {number:,}."),
    "second": phrase("Matches that ended another way here, with both endings kept: {number:,}."),
    "ended": phrase("The match that was under way here has been finished, and is in your history."),
    **{key: kept.restored for key, kept in KEPT.items()},
    "match": phrase("Your match in progress is ready to continue."),
    "daily-match": phrase("Your unfinished daily deal is ready to continue."),
    "aside": phrase("Set aside below: {number:,}."),
    "damaged": phrase("Lines of the file that were damaged or missing: {number:,}."),
    "unsaved": phrase(
        "Not saved, as this browser’s storage is off or full: {number:,}. Keep the file."
    ),
}
_ASIDE = {
    "newer": phrase("A match from a newer release"),
    "damaged": phrase("A damaged save: {why}"),
    "finished": phrase("A finished match against {name}, which can be imported"),
    "unfinished": phrase("An unfinished match against {name}, which can be imported"),
}


def last_backup(day: str) -> str:
    return tr("Last backup: {day}.", day=day) if day else tr("No backup yet.")


def backup_report(file: str, matches: int, problem: GinError | None) -> str:
    report = trn(
        "Downloaded {file}, with {count:,} finished match.",
        "Downloaded {file}, with {count:,} finished matches.",
        matches,
        file=file,
    )
    rest = [tr("Any others could not be read: {why}.", why=explain(problem))] if problem else []
    return " ".join([report, *rest])


def restore_report(tally: Mapping[str, int]) -> str:
    added = tally.get("added", 0)
    first = trn("Restored {count:,} finished match.", "Restored {count:,} finished matches.", added)
    more = [tr(text, number=tally[key]) for key, text in _RESTORED.items() if tally.get(key)]
    return " ".join([first, *more])


def aside_rows(texts: Mapping[str, str], unreadable: int) -> dict[str, str]:
    """By storage key. History rows that cannot be read share one, with an empty key."""
    rows = {key: _described(text) for key, text in texts.items()}
    if unreadable:
        rows[""] = tr("Finished matches that this release cannot read: {number}", number=unreadable)
    return rows


def _described(text: str) -> str:
    for kept in KEPT.values():
        if kept.format in text[:100]:
            return tr(kept.unreadable)
    kind, fault, meta = describe(text)
    return tr(_ASIDE[kind], why=explain(fault) if fault else "", name=opponent_name(meta or {}))
