"""Score pads for games with real cards, and their stored form: docs/api.md.

A pad holds only what was entered. The engine works out every score from that.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from gin.engine import groups
from gin.engine.cards import NAMES, UNKNOWN, Card, parse_card
from gin.engine.errors import Malformed, Phrase
from gin.engine.fields import field, seat_field
from gin.engine.groups import PAIRINGS, Cutthroat, Pairing, Way
from gin.engine.rules import Rules, rules_from_json, rules_to_json
from gin.engine.scoring import Standing, standings
from gin.engine.seats import Seat
from gin.engine.showdown import CANCELLED, Result, score
from gin.profile.players import Names, names_field
from gin.store.declarations import Collection, Format, Item, Json, read_only

MOST_DEADWOOD = 98  # two each of the four ranks that count ten, and two nines

Part = Literal["players", "upcard", "knocker", "own", "other"]


class Line(NamedTuple):
    """One hand, as far as it has been entered."""

    upcard: Card = UNKNOWN  # only where the rules read it; clubs stand for any suit but spades
    knocker: Seat | None = None
    own: int | None = None  # the knocker's deadwood
    other: int | None = None  # the other player's, after layoffs
    big_gin: bool = False
    cancelled: bool = False
    # Who played it, if there are more than two. It is kept, and not worked out from the lines
    # before, so that correcting one of those never gives this hand to somebody else.
    players: Pairing | None = None

    def missing(self, rules: Rules) -> Part | None:
        """The first part that is missing or impossible."""
        if self.cancelled:
            return None
        if reads_upcard(rules) and self.upcard == UNKNOWN:
            return "upcard"
        if self.knocker is None:
            return "knocker"
        if self.own is None or self.impossible(rules) == "own":
            return "own"
        return "other" if self.other is None or self.impossible(rules) else None

    def impossible(self, rules: Rules) -> Part | None:
        if (self.own or 0) > rules.limit(self.upcard):
            return "own"
        if self.big_gin and (self.own or rules.big_gin_bonus is None):
            return "own"
        return "other" if (self.other or 0) > MOST_DEADWOOD else None

    def result(self, rules: Rules) -> Result:
        if self.cancelled or self.knocker is None or self.own is None or self.other is None:
            return CANCELLED
        times = rules.multiplier(self.upcard)
        return score(rules, times, self.knocker, self.own, self.other, self.big_gin)


def reads_upcard(rules: Rules) -> bool:
    return rules.upcard_sets_limit or rules.spades_double


class Pad(NamedTuple):
    id: str
    date: str  # of its last change
    names: Names
    rules: Rules
    lines: tuple[Line, ...] = ()
    entry: Line = Line()  # the next hand's
    correcting: int | None = None  # the index of a line
    correction: Line = Line()
    chosen: Part | None = None  # a part of the line that the player has gone back to
    typed: str | None = None  # a count, as far as it has been typed
    way: Way = "two"

    @property
    def is_blank(self) -> bool:
        return not self.lines and self.entry == Line() and not self.typed

    @property
    def line(self) -> Line:
        """The hand that is being entered or corrected."""
        if self._second_hand:
            return self.entry._replace(players=self.due[0])
        return self.entry if self.correcting is None else self.correction

    @property
    def due(self) -> tuple[Pairing, ...]:
        """Who plays whom in the next hand. Partners have two hands under way."""
        if self.way == "partners":
            return groups.next_for_partners([*map(self.pairing, self.lines)])
        if self.way == "two" or not self.lines:
            return PAIRINGS[self.way][:1]
        last = self.lines[-1]
        return (groups.next_of_three(self.way, self.pairing(last), last.result(self.rules)),)

    @property
    def choices(self) -> tuple[Pairing, ...]:
        """Who may have played the line that is being entered or corrected, the likely first."""
        if self._second_hand:
            return self.due
        return tuple(dict.fromkeys((*self.due, *PAIRINGS[self.way])))

    @property
    def _second_hand(self) -> bool:
        """Whether partners are entering a deal's second hand, whose players the first decides."""
        return self.way == "partners" and self.correcting is None and len(self.lines) % 2 == 1

    def pairing(self, line: Line) -> Pairing:
        """The line's players, or those who are due if it names none."""
        return line.players or self.due[0]

    def deal(self, index: int) -> range:
        """The lines that are scored together with this one: two for partners, and else itself."""
        size = 2 if self.way == "partners" else 1
        return range(len(self.lines))[index - index % size :][:size]

    def names_in(self, line: Line) -> Names:
        """The names of the line's two players, by seat."""
        return tuple(self.names[player] for player in self.pairing(line))

    @property
    def missing(self) -> Part | None:
        if not self.line.players and len(self.due) > 1:
            return "players"
        return self.line.missing(self.rules)

    @property
    def over(self) -> bool:
        return self.standings[-1].winner is not None

    @property
    def asking(self) -> Part | None:
        """The part of a hand that the keypad enters next. None once the game is over."""
        if self.correcting is None and self.over:
            return None
        return self.chosen or self.missing or "knocker"

    @property
    def match_rules(self) -> Rules:
        """The rules, with the target for this way of playing."""
        return self.rules._replace(target=groups.target(self.way, self.rules))

    @property
    def standings(self) -> Sequence[Standing | Cutthroat]:
        """The score before each hand that counts, and at the end. A correction may end it early."""
        results = [line.result(self.rules) for line in self.lines]
        found: Sequence[Standing | Cutthroat]
        if self.way == "cutthroat":
            found = groups.cutthroat_standings(self.rules, map(self.pairing, self.lines), results)
        elif self.way == "partners":
            found = groups.partner_standings(self.match_rules, results)
        else:
            found = standings(self.rules, results)
        end = next((n for n in range(len(found)) if found[n].winner is not None), len(found))
        return found[: end + 1]


def _pad(data: Json) -> Pad:
    rules = rules_from_json(field(data, "rules", dict))
    way = next((each for each in PAIRINGS if each == field(data, "way", str, "two")), None)
    if not way or (way == "cutthroat" and rules.hollywood):
        raise Malformed("the score pad’s way of scoring is unknown")
    lines = tuple(_line(line, way) for line in field(data, "lines", list))
    for number, line in enumerate(lines, 1):
        if line.missing(rules) or not (line.players or way == "two"):
            raise Malformed("line {number} of the score pad is impossible", number=number)
    index = field(data, "correcting", int, -1)
    return Pad(
        field(data, "id", str),
        field(data, "date", str),
        names_field(data, [groups.players_needed(way)]),
        rules,
        lines,
        _line(field(data, "entry", dict, {}), way),
        index if 0 <= index < len(lines) else None,
        _line(field(data, "correction", dict, {}), way),
        next((part for part in get_args(Part) if part == data.get("chosen")), None),
        None if data.get("typed") is None else field(data, "typed", str),
        way,
    )


def _line(data: Json, way: Way) -> Line:
    upcard = field(data, "upcard", str, "")
    own, other = (field(data, key, int, -1) for key in ("own", "other"))
    return Line(
        parse_card(upcard) if upcard else UNKNOWN,
        None if data.get("knocker") is None else seat_field(data, "knocker"),
        None if own < 0 else own,
        None if other < 0 else other,
        field(data, "big_gin", bool, False),
        field(data, "cancelled", bool, False),
        next((each for each in PAIRINGS[way] if list(each) == data.get("players")), None),
    )


def _pad_to_json(pad: Pad) -> Json:
    return pad._asdict() | {
        "rules": rules_to_json(pad.rules),
        "lines": [*map(_line_to_json, pad.lines)],
        "entry": _line_to_json(pad.entry),
        "correction": _line_to_json(pad.correction),
    }


def _line_to_json(line: Line) -> dict[str, object]:
    data = line._asdict() | {"upcard": line.upcard != UNKNOWN and NAMES[line.upcard]}
    return {key: value for key, value in data.items() if value is not None and value is not False}


def _merged(one: Item[Pad], other: Item[Pad]) -> Item[Pad] | None:
    """Merges two copies of a pad: the later one, if it has every line of the earlier.

    A blank copy gives way, however late it is: a round robin's match may only have been opened.
    """
    earlier, later = sorted(
        (one.head, other.head),
        key=lambda pad: (not pad.is_blank, pad.date, len(pad.lines), repr(pad)),
    )
    same = later.way == earlier.way and later.lines[: len(earlier.lines)] == earlier.lines
    return Item(later) if same or earlier.is_blank else None


def _read_list(data: Json) -> list[Item[Pad]]:
    return [Item(_pad(pad)) for pad in field(data, "pads", list)]


PADS = Collection(
    "pad",
    Phrase("Score pads"),
    Format("gin-pad", _pad, _pad_to_json, version=2, migrations={1: dict}),
    _merged,
    worth_keeping=lambda pad: pad.lines,
    formerly={"score-pad": Format("gin-score-pad", _read_list, read_only)},
)
