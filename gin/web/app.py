"""The one loop: a session changes, and each observer is told, the table first."""

from collections.abc import Callable
from typing import NamedTuple

from js import document

from gin.engine.match import Match
from gin.web import dialogs
from gin.web.session import Session


class Change(NamedTuple):
    session: Session
    before: Match | None  # None when the session has only just come to the table

    @property
    def hand_ended(self) -> bool:
        now, before = self.session.match, self.before
        if not (before and now.hands and now.hand.finished):
            return False
        return len(before.hands) == len(now.hands) and not before.hand.finished

    @property
    def match_ended(self) -> bool:
        return self.session.match.over and self.before is not None and not self.before.over


session: Session | None = None
observers: list[Callable[[Change], object]] = []
menu_observers: list[Callable[[], object]] = []
_shown: Match | None = None


def begin(new: Session, keep_dialogs: bool = False) -> None:
    """Puts a session on the table in place of the one that is there."""
    global session
    _end()
    if not keep_dialogs:
        dialogs.close_all()
    session, new.on_change = new, refresh
    document.body.dataset.mode = new.mode
    refresh()
    new.start()


def to_menu() -> None:
    _end()
    dialogs.close_all()
    document.body.dataset.mode, document.body.dataset.phase = "menu", "menu"
    for observer in menu_observers:
        observer()


def refresh() -> None:
    global _shown
    if session:
        change, _shown = Change(session, _shown), session.match
        document.body.dataset.phase = session.phase
        for observer in list(observers):
            observer(change)


def _end() -> None:
    global session, _shown
    if session:
        session.on_change = lambda: None
        session.stop()
    session = _shown = None
