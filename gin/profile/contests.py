"""Challenges and club events, with everyone's results, and their stored form."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from gin.engine.errors import Malformed, Phrase
from gin.engine.fields import field
from gin.engine.rules import Rules, rules_from_json, rules_to_json
from gin.profile.account import tidy_name
from gin.profile.players import one_line
from gin.store.declarations import Collection, Format, Item, Json, digest
from gin.store.merging import original_id

SHORT, LONG, MOST_HANDS = 4, 12, 24
LONGEST_TITLE = 40


class ContestTerms(NamedTuple):
    """What everyone in a challenge or an event plays."""

    seed: str  # decides the cards
    hands: int
    rules: Rules
    host: str = ""  # the id of the player who made it
    event: str = ""  # the event's name; empty for a challenge
    season: str = ""  # events with the same one are added up

    @property
    def id(self) -> str:
        return digest(json.dumps(terms_to_json(self), sort_keys=True))


class ContestEntry(NamedTuple):
    """One player's try at the hands, finished or not."""

    player: str  # a random id, which stays the same on their device
    number: int  # 1, unless they had seen the cards before
    name: str
    named: int  # when they chose that name; 0 if it was made up for them
    moves: tuple[str, ...]  # their own in each hand, as gin.duplicate.hands writes them
    # A link has neither of these.
    points: tuple[int, ...] = ()  # won or lost in each finished hand
    mine: bool = False

    @property
    def key(self) -> str:
        return f"{self.player}:{self.number}"


class Contest(NamedTuple):
    """A challenge or an event, as far as this device knows it."""

    id: str
    terms: ContestTerms
    date: str  # when it came to this device
    entries: tuple[ContestEntry, ...] = ()
    organiser: bool = False  # the player created this event, perhaps on another device

    @property
    def is_copy(self) -> bool:
        """Whether a restore kept it beside a copy that differs. It then counts in no total."""
        return self.id != original_id(self.id)

    @property
    def results(self) -> list[ContestEntry]:
        return [entry for entry in self.entries if len(entry.points) == self.terms.hands]

    @property
    def under_way(self) -> ContestEntry | None:
        """The player's own unfinished entry."""
        return next((r for r in self.entries if r.mine and len(r.points) < self.terms.hands), None)

    def with_entries(self, entries: Iterable[ContestEntry]) -> "Contest":
        """Adds entries. Raises Malformed if one differs from the copy that is here already."""
        known = {entry.key: entry for entry in self.entries}
        for entry in entries:
            known[entry.key] = _joined(known.get(entry.key, entry), entry)
        return self._replace(entries=tuple(sorted(known.values())))


def _joined(one: ContestEntry, other: ContestEntry) -> ContestEntry:
    """The copy that is further on, under the name that was chosen last."""
    behind, ahead = sorted(
        (one, other), key=lambda entry: (entry.moves, len(entry.points), entry.points)
    )
    if not "/".join(ahead.moves).startswith("/".join(behind.moves)):
        raise Malformed("{name} already has a different result for these hands", name=one.name)
    named, name = max((entry.named, entry.name) for entry in (one, other))
    return ahead._replace(name=name, named=named, mine=one.mine or other.mine)


def tidy_title(text: str) -> str:
    return one_line(text, LONGEST_TITLE)


def terms_to_json(terms: ContestTerms) -> Json:
    data = terms._asdict() | {"rules": rules_to_json(terms.rules)}
    return {key: value for key, value in data.items() if value}


def terms_from_json(data: Json) -> ContestTerms:
    hands = field(data, "hands", int)
    if not 1 <= hands <= MOST_HANDS:
        raise Malformed("the number of hands must be from 1 to {most}", most=MOST_HANDS)
    titles = (tidy_title(field(data, key, str, "")) for key in ("event", "season"))
    rules = rules_from_json(field(data, "rules", dict))
    return ContestTerms(
        field(data, "seed", str), hands, rules, field(data, "host", str, ""), *titles
    )


def entry_from_json(data: Json) -> ContestEntry:
    moves, points = field(data, "moves", list), field(data, "points", list, [])
    player, number = field(data, "player", str), field(data, "number", int)
    typed = set(map(type, moves)) == {str} and set(map(type, points)) <= {int}
    if not (typed and player.isalnum() and number > 0):
        raise Malformed("a result is damaged")
    return ContestEntry(
        player,
        number,
        tidy_name(field(data, "name", str)),
        field(data, "named", int),
        tuple(moves),
        tuple(points),
        field(data, "mine", bool, False),
    )


def _read(data: Json) -> Contest:
    contest = Contest(field(data, "id", str), terms_from_json(data), field(data, "date", str))
    contest = contest._replace(organiser=field(data, "organiser", bool, False))
    return contest.with_entries(map(entry_from_json, field(data, "entries", list)))


def _write(contest: Contest) -> Json:
    entries = [entry._asdict() for entry in contest.entries]
    return {
        "id": contest.id,
        "date": contest.date,
        **terms_to_json(contest.terms),
        "entries": entries,
        **({"organiser": True} if contest.organiser else {}),
    }


def _merged(one: Item[Contest], other: Item[Contest]) -> Item[Contest] | None:
    if one.head.terms != other.head.terms:
        return None
    try:
        joined = one.head.with_entries(other.head.entries)
    except Malformed:
        return None
    organiser = one.head.organiser or other.head.organiser
    return Item(joined._replace(date=min(one.head.date, other.head.date), organiser=organiser))


CONTESTS = Collection(
    "contest",
    Phrase("Challenges and club events"),
    Format("gin-contest", _read, _write),
    _merged,
    worth_keeping=lambda contest: contest.results[1:],
)
