"""The two-player matches that this device keeps."""

from gin.profile import pairs
from gin.profile.pairs import Entries, Entry
from gin.web.shell.shell import Shell
from gin.web.shell.storage.shelf import Shelf


class Store:
    def __init__(self, shell: Shell) -> None:
        self._under_way = Shelf(shell, pairs.KEY, pairs.read, pairs.write)
        self._finished = Shelf(shell, pairs.FINISHED_KEY, pairs.read, pairs.write)

    @property
    def finished(self) -> Entries:
        return self._finished.items

    @property
    def under_way(self) -> Entries:
        """An old backup may have brought back a match that has been finished since."""
        ended = {entry.id for entry in self.finished}
        return tuple(entry for entry in self._under_way.items if entry.id not in ended)

    def find(self, name: str) -> Entry | None:
        return next((e for e in (*self.under_way, *self.finished) if e.id == name), None)

    def moved_on(self, entry: Entry) -> bool:
        """Whether another tab, or a backup, has changed this unfinished match."""
        return entry not in self._under_way.items

    def save(self, entry: Entry) -> None:
        shelf = self._under_way if entry.winner is None else self._finished
        shelf.put((entry, *pairs.without(shelf.items, entry.id)))
        if shelf is self._finished and not shelf.only_in_memory:
            self._under_way.put(self.under_way)

    def delete(self, name: str) -> None:
        for shelf in (self._under_way, self._finished):
            if (left := pairs.without(shelf.items, name)) != shelf.items:
                shelf.put(left)
