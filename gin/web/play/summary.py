"""Keeps the stored summary of the history up to date.

A match that ends here is added to it at once. After any other change it is dropped, and worked out
again in the background, so a reload at any moment finds either a true summary or none.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager

from gin.bots.thinking import Thinking
from gin.profile.history import Entry
from gin.profile.statistics import Overview
from gin.profile.summary import SUMMARY, Summary
from gin.store.merging import Outcome
from gin.web.shell.observers import Observers
from gin.web.shell.shell import Shell

_START_UP_SECONDS = 2  # a history that may be long is not read until the page has settled


class SummaryCache:
    def __init__(self, shell: Shell, read: Callable[[], Awaitable[object]], long: bool) -> None:
        """`read` reads the history, and hands it to `take`. If it may be `long`, that waits."""
        self._tasks, self._stored, self._read = shell.tasks, shell.store.open(SUMMARY), read
        self.observers = Observers()
        self.current = self._stored.value  # None until it is known
        self.edition = 0  # goes up with each change, which outdates a reading that is under way
        self._expected: set[str] = set()  # counted, but not yet in the database
        self._changes = 0  # bulk changes that are under way
        self._stored.watch(self._follow)
        if not (self.current and self.current.overview):
            self._tasks.spawn(self._rebuild(_START_UP_SECONDS if long else 0.05))

    def expect(self, entry: Entry) -> None:
        """Counts a match before the database has it, so that the remark on its result is right."""
        if self._count(entry):
            self._expected.add(entry.id)

    def stored(self, id: str, entry: Entry | None, outcome: Outcome) -> None:
        """Checks the summary against what the database did with a match, and drops it if wrong."""
        if id in self._expected:
            self._expected.remove(id)
            agrees = outcome == "added"
        else:
            agrees = outcome in ("known", "updated") or bool(entry and self._count(entry))
        if not agrees:
            self.drop()

    def _count(self, entry: Entry) -> bool:
        """Adds a match and returns True, unless the summary is unknown or has a later one."""
        summary = self.current
        last = summary and summary.last
        if not summary or (last and (entry.finished < last.finished or entry.id == last.id)):
            return False
        self._save(summary.after(entry))
        return True

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Keeps the summary unknown while the history is changed in bulk."""
        self._changes += 1
        self.drop()
        try:
            yield
        finally:
            self._changes -= 1
            self.drop()

    async def take(self, entries: Sequence[Entry], edition: int) -> None:
        """Summarises the whole history, as it was at that edition."""
        summary = await self._tasks.in_slices(_summarised(entries), background=True)
        if edition == self.edition and not self._changes and summary != self.current:
            self._save(summary)

    def _save(self, summary: Summary | None) -> None:
        if not (summary and self._stored.save(summary)):
            self._stored.save(None)  # an older one would be untrue
        self._show(summary)

    def drop(self) -> None:
        """Forgets the summary, and works it out again soon."""
        self._save(None)
        if not self._changes:
            self._tasks.spawn(self._rebuild(0.05))

    async def _rebuild(self, after: float) -> None:
        edition = self.edition
        await asyncio.sleep(after)
        if edition == self.edition:
            await self._read()

    def _follow(self) -> None:
        self._show(self._stored.value)

    def _show(self, summary: Summary | None) -> None:
        self.current, self.edition = summary, self.edition + 1
        self.observers.notify()


def _summarised(entries: Sequence[Entry]) -> Thinking[Summary]:
    summary = Summary.empty()
    for entry in entries:
        summary = summary.after(entry)
        yield
    return summary._replace(overview=Overview.of(entries))
