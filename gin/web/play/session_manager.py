"""Holds the session that is on the table, and tells observers whenever it changes."""

from collections.abc import Callable
from typing import NamedTuple

from gin.engine.match import Match
from gin.web.play.session import Session
from gin.web.shell.observers import Observers


class Change(NamedTuple):
    """What an observer is given: the session, and its match as it was last shown."""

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


class SessionManager:
    """One session at a time has the table. With none, the page shows Home."""

    def __init__(self, close_dialogs: Callable[[], object]) -> None:
        self.current: Session | None = None
        self.observers: list[Callable[[Change], object]] = []
        self.clear_observers = Observers()
        self._close_dialogs = close_dialogs
        self._shown: Match | None = None

    def begin(self, session: Session, keep_dialogs: bool = False) -> None:
        """Puts a session on the table in place of the one that is there."""
        self._end()
        if not keep_dialogs:
            self._close_dialogs()
        self.current, session.on_change = session, self.refresh
        self.refresh()
        session.start()

    def clear(self) -> None:
        """Leaves the table empty, which shows Home."""
        self._end()
        self._close_dialogs()
        self.clear_observers.notify()

    def way_back(self) -> Callable[[], object]:
        """Returns a function that brings back what is on the table now, or else shows Home."""
        return (self.current.way_back() if self.current else None) or self.clear

    def refresh(self) -> None:
        """Tells the observers that the session has changed, which redraws the table."""
        if self.current:
            change, self._shown = Change(self.current, self._shown), self.current.match
            for observer in list(self.observers):
                observer(change)

    def _end(self) -> None:
        if self.current:
            self.current.on_change = lambda: None
            self.current.stop()
        self.current = self._shown = None
