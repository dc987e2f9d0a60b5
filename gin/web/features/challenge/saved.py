"""The challenges and events on this device, who its player is, and which cards they have seen."""

import time
from secrets import token_hex

from gin.coach.scale import COACH
from gin.duplicate.standings import Losses
from gin.engine.fields import field
from gin.profile import meta as metas
from gin.profile.account import Wallet, tidy_name
from gin.profile.contests import CONTESTS, Contest, ContestEntry, ContestTerms
from gin.store.declarations import Format, Item, Json, cache, digest, memo
from gin.store.document import StoredValue
from gin.store.store import Store

_LOSSES = Format[Json](
    "", lambda data: field(data, "entries", dict), lambda entries: {"entries": entries}
)


class SavedContests:
    def __init__(self, store: Store) -> None:
        self._store, self.wallet = store, Wallet(store)
        self.stored = store.collection(CONTESTS)
        self._player = store.open(memo("contest-player"))
        self._seen = store.open(memo("contests-seen"))  # outlasts a contest that is deleted

    @property
    def all(self) -> list[Contest]:
        """Every contest, the latest first."""
        return sorted(self.stored.heads.values(), key=lambda each: each.date, reverse=True)

    @property
    def player(self) -> str:
        """The player's id. A device that a backup was restored to takes it from there."""
        if not self._player.value:
            own = (entry.player for each in self.all for entry in each.entries if entry.mine)
            self._player.save(next(own, token_hex(4)))
        return self._player.value

    def get(self, id: str) -> Contest | None:
        return self.stored.heads.get(id)

    def of(self, terms: ContestTerms) -> Contest:
        """The stored contest with these terms, or else a new one, which is not yet stored."""
        return self.get(terms.id) or Contest(terms.id, terms, metas.now())

    def save(self, contest: Contest, *entries: ContestEntry) -> Contest:
        """Stores it with these entries. Raises Malformed if one differs from its stored copy."""
        contest = (self.get(contest.id) or contest).with_entries(entries)
        if contest != self.get(contest.id):
            self.stored.add(Item(contest))
        return contest

    def remove(self, contest: Contest, key: str) -> None:
        rest = tuple(entry for entry in contest.entries if entry.key != key)
        self.stored.replace(Item(contest), Item(contest._replace(entries=rest)))

    async def delete(self, contest: Contest) -> None:
        await self.stored.delete(contest.id)
        self._losses(contest).erase()

    def has_seen(self, contest: Contest) -> bool:
        return digest(contest.terms.seed) in self._seen.value.split()

    def note_seen(self, contest: Contest) -> None:
        if not self.has_seen(contest):
            self._seen.save(f"{self._seen.value} {digest(contest.terms.seed)}")

    def new_entry(self, contest: Contest) -> ContestEntry:
        tries = max((entry.number for entry in contest.entries if entry.mine), default=0)
        number, account = max(tries, self.has_seen(contest)) + 1, self.wallet.account
        self.note_seen(contest)
        return ContestEntry(self.player, number, account.name, account.edited, ("",), mine=True)

    def rename(self, name: str, contest: Contest, entry: ContestEntry | None) -> None:
        """Changes the name in the player's profile, and on that entry of theirs."""
        account = self.wallet.account
        name, edited = tidy_name(name, account.name), max(int(time.time()), account.edited + 1)
        self.wallet.save(account._replace(name=name, edited=edited))
        if entry:
            self.save(contest, entry._replace(name=name, named=edited))

    def losses(self, contest: Contest) -> Losses:
        """What each graded result gave up. It is only a cache, so one coach judges everyone."""
        known = self._losses(contest).value
        return {
            entry.key: known[key]
            for entry in contest.results
            if (key := _graded_as(entry)) in known
        }

    def save_losses(self, contest: Contest, entry: ContestEntry, losses: list[float]) -> None:
        stored, current = self._losses(contest), set(map(_graded_as, contest.results))
        kept = {key: value for key, value in stored.value.items() if key in current}
        stored.save(kept | {_graded_as(entry): losses})

    def _losses(self, contest: Contest) -> StoredValue[Json]:
        return self._store.open(cache(f"contest-losses:{contest.id}", _LOSSES, {}))


def _graded_as(entry: ContestEntry) -> str:
    return digest("/".join((COACH, *entry.moves)))
