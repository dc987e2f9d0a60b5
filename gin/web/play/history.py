"""The history: the player's finished matches, and unfinished ones that another replaced."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from gin.engine.errors import GinError, Malformed, NewerVersion
from gin.engine.record import Record, read_record
from gin.profile import meta as metas
from gin.profile.copies import supersedes
from gin.profile.history import Entry, item_of, usable_id
from gin.profile.matches import FINISHED, UNFINISHED, StoredMatch, corrected
from gin.store.backends import Unavailable
from gin.store.collection import StoredItems
from gin.store.declarations import Item, memo
from gin.store.merging import Outcome, original_id
from gin.text import tr
from gin.web.play.summary import SummaryCache
from gin.web.shell.shell import Shell

# Online play reports an unsettled result again for up to a year, and that must not undo an erase.
_ERASED = memo("erased")


class Listing(NamedTuple):
    entries: list[Entry]  # of finished matches, oldest first
    problem: Unavailable | None  # why the stored matches could not be reached, if so


class History:
    def __init__(self, shell: Shell) -> None:
        self._shell, store = shell, shell.store
        self.finished, self.unfinished = store.collection(FINISHED), store.collection(UNFINISHED)
        self.on_change: Callable[[], object] = lambda: None  # matches are being added
        has_played = any(map(store.peek, ("reminder", "match")))
        self.summary = SummaryCache(shell, self.read, long=has_played)
        self.finished.on_stored, self.finished.on_damage = self._stored, self.summary.drop

    def add(self, record: Record) -> None:
        """Stores a finished match, once."""
        item = item_of(record)
        if item.head.kind == "online" and item.head.id in self._shell.store.peek("erased").split():
            return
        self.finished.add(item, self._merge_result)
        if item.head.level and "imported" not in metas.help_used(record.meta):
            self.summary.expect(item.head)
        self.on_change()

    async def set_grades(self, id: str, record: str, grades: str) -> None:
        """Stores grades in a match's entry, if that very record is still stored."""
        for old in await self.finished.copies(id):
            if old.body == record and old.head.grades != grades:
                self.finished.replace(old, Item(old.head._replace(grades=grades), record))

    async def record(self, id: str, unfinished: bool = False) -> Record:
        items = self.unfinished if unfinished else self.finished
        try:
            item = await items.get(id)
            record = item and read_record(item.body)
        except (NewerVersion, Unavailable):
            raise
        except GinError as error:
            await items.reject(id)
            raise Malformed(
                "that match is damaged, and has been set aside: {why}", why=error
            ) from None
        if not record:
            raise Malformed("that match is no longer in the history")
        return record

    async def endings_of(self, record: Record) -> list[Record]:
        """Returns each finished copy of this match that the history holds."""
        return list((await records_of(self.finished, usable_id(record.meta))).values())

    async def read(self) -> Listing:
        """Lists every finished match, and has the summary worked out again from them."""
        edition, heads = self.summary.edition, await self.finished.load()
        entries = sorted(heads.values(), key=lambda entry: entry.finished)
        if not self.finished.problem:
            self._shell.tasks.spawn(self.summary.take(entries, edition))
        return Listing(entries, self.finished.problem)

    async def drop_played_out(self) -> None:
        """Removes each unfinished match that was played on to its end somewhere else."""
        ended = set(map(original_id, await self.finished.load()))
        for id in [id for id in await self.unfinished.load() if original_id(id) in ended]:
            with suppress(GinError):
                record = await self.record(id, unfinished=True)
                if any(supersedes(ending, record) for ending in await self.endings_of(record)):
                    await self.unfinished.delete(id)

    async def erase(self) -> None:
        erased = self._shell.store.open(_ERASED)
        online = [entry.id for entry in (await self.read()).entries if entry.kind == "online"]
        erased.save(" ".join([*erased.value.split(), *online]))
        with self.summary.changing():
            await self.finished.erase()
            await self.unfinished.erase()

    def _merge_result(self, stored: StoredMatch, new: StoredMatch) -> StoredMatch | None:
        merged = corrected(stored, new)
        if merged and merged.head._replace(grades="") != stored.head._replace(grades=""):
            self.summary.drop()
        return merged

    def _stored(self, id: str, outcome: Outcome) -> None:
        self.summary.stored(id, self.finished.heads.get(id), outcome)
        if outcome == "forked":
            self._shell.notices.show(
                tr("This match had already ended another way. Your history keeps both endings.")
            )


async def records_of(items: StoredItems[Entry], id: str) -> dict[str, Record]:
    """Every copy of a match that can be replayed, by the id under which it is stored."""
    records = {}
    for item in await items.copies(id) if id else ():
        with suppress(GinError):
            records[item.head.id] = read_record(item.body)
    return records
