"""Merges a backup into what the page has stored."""

from collections import Counter
from collections.abc import Callable

from gin.engine.errors import GinError
from gin.engine.record import Record, read_record
from gin.profile import backup, copies, daily
from gin.profile.backup import Item
from gin.profile.history import Row, row_of
from gin.web.app import App
from gin.web.browser.failures import Unavailable
from gin.web.browser.protocols import File
from gin.web.features.stats.backup_model import restore_report
from gin.web.features.stats.kept import KEPT
from gin.web.play.saved import SavedMatch
from gin.web.shell import preferences
from gin.web.shell.storage.rule_sets import RuleSets

_SLICE = 100_000  # bytes of a backup that are handled between two frames


class Restore:
    """One run, with its tally of what became of each item."""

    def __init__(self, app: App) -> None:
        self._app, self._history, self._tally = app, app.history, Counter[str]()

    async def run(self, file: File, progress: Callable[[float], object]) -> str:
        """Returns the report."""
        with self._history.summary.changing():
            return await self._run(file, progress)

    async def _run(self, file: File, progress: Callable[[float], object]) -> str:
        reader, others = backup.Reader(), list[Item]()
        await self._history.read()  # sets damaged rows aside, so that good copies can replace them
        for start in range(0, file.size + _SLICE, _SLICE):  # the last slice is empty, as the end
            if start % (_SLICE * 20) == 0 and start < file.size:
                progress(start / file.size)
            items = reader.feed((await file.slice(start, start + _SLICE).arrayBuffer()).to_bytes())
            others += [item for item in items if item.kind != "finished"]
            rows = self._rows([item for item in items if item.kind == "finished"])
            self._tally.update(await self._store(rows))
        slots = {"match": self._app.saved, "daily-match": self._app.daily}
        for saved in slots.values():
            await self._follow_ending(saved)
        settings = [self._app.local.read(preferences.KEY)]
        settings += [item.text for item in others if item.kind == preferences.KEY]
        for item in others:
            if item.kind in slots:
                await self._match(item, slots[item.kind])
            elif item.kind in KEPT:
                self._merge(item)
            else:
                self._set_aside(item.text)
        RuleSets(self._app).keep_from(settings)
        if self._tally["added"]:
            self._history.ask_to_persist()
        self._tally["damaged"] += reader.damaged
        return restore_report(self._tally)

    def _rows(self, items: list[Item]) -> list[Row]:
        rows = []
        for item in items:
            try:
                rows.append(backup.sound_row(item))
            except GinError:
                self._set_aside(item.text)
        return rows

    async def _store(self, rows: list[Row]) -> Counter[str]:
        try:
            return await self._history.store(rows) if rows else Counter()
        except Unavailable:
            return Counter(unsaved=len(rows))

    def _merge(self, item: Item) -> None:
        local, key = self._app.local, item.kind
        here = local.read(key)
        try:
            merged = KEPT[key].merge(here, item.text)
        except GinError:
            self._set_aside(item.text)
            return
        if merged != here:
            self._tally[key if local.write(key, merged) else "unsaved"] += 1
            local.tell_watchers(key)

    async def _match(self, item: Item, saved: SavedMatch) -> None:
        try:
            theirs = read_record(item.text)
        except GinError:
            self._set_aside(item.text)
            return
        is_daily = item.kind == "daily-match"
        if is_daily and daily.is_practice(theirs.meta):
            return
        if theirs.match.over:  # it has a line among the finished too, but that may be damaged
            again = await self._store([row_of(theirs)])
            self._tally.update(added=again["added"], second=again["second"])
            if is_daily:
                self._app.daily.note(theirs)
            await self._follow_ending(saved, theirs)
            return
        endings = await self._history.endings_of(theirs)
        here = _stored(saved)
        if is_daily:
            fate = daily.match_fate(here, theirs, self._app.days.log)
        else:
            fate = copies.match_fate(here, theirs, endings)
        if fate == "aside":
            self._set_aside(item.text)
        elif fate == "resume":
            self._take_up(saved, copies.resumed(here, theirs))
            self._tally[item.kind] += 1

    async def _follow_ending(self, saved: SavedMatch, *more: Record) -> None:
        """Ends the match that is under way here, if another device has played it out."""
        endings = [*await self._history.endings_of(_stored(saved)), *more]
        if ending := copies.ending_of(_stored(saved), endings):  # again: the bot may have moved
            self._take_up(saved, ending)
            self._tally["ended"] += 1

    def _take_up(self, saved: SavedMatch, record: Record) -> None:
        saved.save(record)
        if saved.session:
            saved.begin(record, keep_dialogs=True)
        self._app.local.tell_watchers(saved.saves.key)

    def _set_aside(self, text: str) -> None:
        self._tally["aside" if self._app.aside.put(text) else "unsaved"] += 1


def _stored(saved: SavedMatch) -> Record | None:
    saved.catch_up()
    return saved.stored()
