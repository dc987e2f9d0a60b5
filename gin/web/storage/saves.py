"""The match in progress. It is in localStorage, which saves before the move is shown."""

from collections.abc import Callable

from gin.engine.errors import GinError
from gin.engine.record import Record, read_record, write_record
from gin.web import dom
from gin.web.notices import notice
from gin.web.storage import aside, history, local

KEY = "match"
_seen: str | None = None  # the stored text as this tab last read or wrote it
_blocked = False  # the save cannot be read, and there was no room to set it aside
_warned = False


def load() -> Record | None:
    global _seen, _blocked
    _seen, _blocked = local.read(KEY), False
    if _seen is None:
        return None
    try:
        return read_record(_seen)
    except GinError as error:
        text = _seen
        _blocked = not aside.put(text)
        save(None)
        fate = "It has been left as it is." if _blocked else "It has been set aside."
        notice(
            f"The saved match could not be opened ({error}). {fate}",
            "Download it",
            lambda: dom.download("gin-set-aside.json", text),
        )
        return None


def stale() -> bool:
    """Whether another tab has saved since this one last looked."""
    stored = local.read(KEY)
    return stored is not None and stored != _seen


def save(record: Record | None) -> None:
    """None clears the save. Check `stale` first."""
    global _seen, _warned
    if record and record.match.over:
        history.add(record)
    text = write_record(record) if record else None
    if not _blocked and local.write(KEY, text):
        if _warned:
            history.retry()
        _seen, _warned = text, False
    elif record and not _warned:
        _warned = True
        notice(
            "This browser cannot save the match: its storage is off or full. "
            "You can play on, and export the match to keep it."
        )


def watch(changed: Callable[[], object]) -> None:
    local.watch(KEY, changed)
