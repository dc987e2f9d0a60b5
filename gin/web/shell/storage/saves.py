"""A match in progress. It is in localStorage, which saves before the move is shown."""

from contextlib import suppress
from functools import partial

from gin.engine.record import Record
from gin.profile.daily import is_practice
from gin.profile.slot import Slot, Unreadable
from gin.text import phrase, tr
from gin.text.errors import explain
from gin.web.shell.shell import Shell
from gin.web.shell.storage.aside import FILE_NAME
from gin.web.shell.storage.history import History

KEY, DAILY_KEY = "match", "daily-match"
# What a reload comes back to, if not KEY: DAILY_KEY, or PAIR and the id of two players' match.
# static/early/ reads it too, and draws no cards for two players.
AT_TABLE_KEY, PAIR = "at-table", "pair:"


class Saves:
    def __init__(self, shell: Shell, history: History, key: str = KEY) -> None:
        self._shell, self._history, local = shell, history, shell.local
        self.key = key
        self._slot = Slot(partial(local.read, key), partial(local.write, key), shell.aside.put)

    @property
    def text(self) -> str | None:
        """What a backup should hold."""
        return self._slot.text()

    @property
    def stale(self) -> bool:
        """Whether another tab has saved since this one last looked."""
        return self._slot.stale

    @property
    def only_in_memory(self) -> bool:
        """Whether a reload would lose a match, finished or not."""
        return self._slot.at_risk or self._history.only_in_memory

    def load(self) -> Record | None:
        try:
            return self._slot.load()
        except Unreadable as error:
            if error.set_aside:
                text = phrase("The saved match could not be opened ({why}). It has been set aside.")
            else:
                text = phrase(
                    "The saved match could not be opened ({why}). It has been left as it is."
                )
            download = partial(self._shell.browser.download, FILE_NAME, error.text)
            self._shell.notices.show(tr(text, why=explain(error)), tr("Download it"), download)
            return None

    def save(self, record: Record) -> None:
        """Check `stale` first."""
        slot = self._slot
        if record.match.over and not (self.key == DAILY_KEY and is_practice(record.meta)):
            self._history.add(record, kept=partial(slot.drop_older_copy, record))
        failing, warned = slot.unsaved is not None, slot.at_risk
        if slot.save(record):
            if failing:
                self._history.retry()
        elif slot.at_risk and not warned:
            self._shell.notices.show(
                tr(
                    "This browser cannot save the match: its storage is off or full. You can play "
                    "on until you close or reload this page. Export the match to keep it."
                )
            )

    def forget_finished(self) -> None:
        """A result that was erased from the history must not come back with a reload."""
        with suppress(Unreadable):
            self._slot.forget_finished()
