"""Round robins with real cards: the rounds, the table, and the stored form (docs/api.md).

A round robin holds only its names and rules. Each of its matches is an ordinary score pad.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gin.engine.errors import Phrase
from gin.engine.fields import field
from gin.engine.groups import Pairing
from gin.engine.rules import Rules, rules_from_json, rules_to_json
from gin.profile.pads import Pad
from gin.profile.players import Names, names_field
from gin.store.declarations import Collection, Format, Item, Json, never
from gin.store.merging import original_id

SIZES = range(3, 17)


class Round(NamedTuple):
    pairings: list[Pairing]
    bye: int | None


class Placing(NamedTuple):
    place: int
    player: int
    played: int
    won: int
    margin: int  # the player's totals, with bonuses, less the opponents'


class RoundRobin(NamedTuple):
    id: str
    date: str  # of its start, or of the last correction to a name
    names: Names
    rules: Rules

    @property
    def rounds(self) -> list[Round]:
        """The rounds, by the circle method: one place stays, and the others move round it."""
        count = len(self.names)
        circle = (count - 1) | 1  # the place that stays is the last player's, or else the bye
        rounds = []
        for turn in range(circle):
            order = [(player - turn - 1) % circle for player in range(circle)]
            pairs = [(order[each], order[-each]) for each in range(1, circle // 2 + 1)]
            if count > circle:
                pairs.append((order[0], circle))
            pairings = sorted(tuple(sorted(pair)) for pair in pairs)
            rounds.append(Round(pairings, None if count > circle else order[0]))
        return rounds

    @property
    def matches(self) -> dict[str, Pairing]:
        """Each match's players, by the id of its pad, which is the same on every device."""
        return {self.pad_id(pair): pair for each in self.rounds for pair in each.pairings}

    def pad_id(self, pairing: Pairing) -> str:
        return f"{self.id}.{pairing[0]}.{pairing[1]}"

    def blank_pad(self, id: str) -> Pad:
        return Pad(id, "", tuple(self.names[player] for player in self.matches[id]), self.rules)

    def copies(self, stored: Iterable[Pad]) -> list[Pad]:
        """The stored pads of its matches. A restore may have left several of one match."""
        matches = self.matches
        return [pad for pad in stored if original_id(pad.id) in matches]

    def pads(self, stored: Iterable[Pad]) -> dict[str, Pad]:
        """The pad that counts for each match: the one changed last, as it has any correction."""
        by_date = sorted(self.copies(stored), key=lambda pad: pad.date)
        return {original_id(pad.id): pad for pad in by_date}

    def table(self, pads: Mapping[str, Pad]) -> list[Placing]:
        """The standings: by wins, then by wins against players with as many, then by margin."""
        players = range(len(self.names))
        wins: list[tuple[int, int]] = []  # the winner and the loser of each finished match
        margins = [0 for _ in players]
        for id, pairing in self.matches.items():
            now = pads[id].standings[-1] if id in pads else None
            if now and now.winner is not None:
                winner, loser = pairing[now.winner], pairing[1 - now.winner]
                margin = abs(now.totals[0] - now.totals[1])
                wins.append((winner, loser))
                margins[winner] += margin
                margins[loser] -= margin
        won = [sum(winner == player for winner, _ in wins) for player in players]
        level = [winner for winner, loser in wins if won[winner] == won[loser]]
        merits = [(won[player], level.count(player), margins[player]) for player in players]
        return sorted(
            Placing(
                1 + sum(other > merits[player] for other in merits),
                player,
                sum(player in match for match in wins),
                won[player],
                margins[player],
            )
            for player in players
        )


def _read(data: Json) -> RoundRobin:
    names, rules = names_field(data, SIZES), rules_from_json(field(data, "rules", dict))
    return RoundRobin(field(data, "id", str), field(data, "date", str), names, rules)


def _write(robin: RoundRobin) -> Json:
    return robin._asdict() | {"rules": rules_to_json(robin.rules)}


def _later(one: Item[RoundRobin], other: Item[RoundRobin]) -> Item[RoundRobin]:
    """Merges two copies, which can differ only in a corrected name."""
    return max(one, other, key=lambda item: (item.head.date, repr(item.head)))


ROUND_ROBINS = Collection(
    "round-robin",
    Phrase("Round robins"),
    Format("gin-round-robin", _read, _write),
    _later,
    worth_keeping=never,  # its pads are
)
