"""Score pads for games with real cards, and their stored form: docs/score-pad.md.

A pad holds only what was entered. The engine works out every score from that.
"""

from typing import Literal, NamedTuple, get_args

from gin.engine.cards import NAMES, UNKNOWN, Card, parse_card
from gin.engine.errors import Malformed, Phrase
from gin.engine.fields import field, seat_field
from gin.engine.rules import Rules, rules_from_json, rules_to_json
from gin.engine.scoring import Standing, standings
from gin.engine.seats import Seat
from gin.engine.showdown import CANCELLED, Result, score
from gin.profile.players import Names, names_field
from gin.store.declarations import Collection, Format, Item, Json, read_only

MOST_DEADWOOD = 98  # two each of the four ranks that count ten, and two nines

Part = Literal["upcard", "knocker", "own", "other"]


class Line(NamedTuple):
    """One hand, as far as it has been entered."""

    upcard: Card = UNKNOWN  # only where the rules read it; clubs stand for any suit but spades
    knocker: Seat | None = None
    own: int | None = None  # the knocker's deadwood
    other: int | None = None  # the other player's, after layoffs
    big_gin: bool = False
    cancelled: bool = False

    def wanting(self, rules: Rules) -> Part | None:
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

    @property
    def is_blank(self) -> bool:
        return not self.lines and self.entry == Line() and not self.typed

    @property
    def line(self) -> Line:
        """The one that is being entered or corrected."""
        return self.entry if self.correcting is None else self.correction

    @property
    def asking(self) -> Part | None:
        """The part that the keys are for. None once the game is over."""
        if self.correcting is None and self.standings[-1].winner is not None:
            return None
        return self.chosen or self.line.wanting(self.rules) or "knocker"

    @property
    def standings(self) -> list[Standing]:
        """Before each hand that counts, and after them. A correction may end the game early."""
        found = standings(self.rules, (line.result(self.rules) for line in self.lines))
        end = next((n for n, each in enumerate(found) if each.winner is not None), len(found))
        return found[: end + 1]


def _pad(data: Json) -> Pad:
    rules = rules_from_json(field(data, "rules", dict))
    lines = tuple(map(_line, field(data, "lines", list)))
    for number, line in enumerate(lines, 1):
        if line.wanting(rules):
            raise Malformed("line {number} of the score pad is impossible", number=number)
    index = field(data, "correcting", int, -1)
    return Pad(
        field(data, "id", str),
        field(data, "date", str),
        names_field(data),
        rules,
        lines,
        _line(field(data, "entry", dict, {})),
        index if 0 <= index < len(lines) else None,
        _line(field(data, "correction", dict, {})),
        next((part for part in get_args(Part) if part == data.get("chosen")), None),
        None if data.get("typed") is None else field(data, "typed", str),
    )


def _line(data: Json) -> Line:
    upcard = field(data, "upcard", str, "")
    own, other = (field(data, key, int, -1) for key in ("own", "other"))
    return Line(
        parse_card(upcard) if upcard else UNKNOWN,
        None if data.get("knocker") is None else seat_field(data, "knocker"),
        None if own < 0 else own,
        None if other < 0 else other,
        field(data, "big_gin", bool, False),
        field(data, "cancelled", bool, False),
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
    """The later copy, if it has every line of the earlier."""
    earlier, later = sorted((one.head, other.head), key=lambda p: (p.date, len(p.lines), repr(p)))
    return Item(later) if later.lines[: len(earlier.lines)] == earlier.lines else None


def _read_list(data: Json) -> list[Item[Pad]]:
    return [Item(_pad(pad)) for pad in field(data, "pads", list)]


PADS = Collection(
    "pad",
    Phrase("Score pads"),
    Format("gin-pad", _pad, _pad_to_json),
    _merged,
    worth_keeping=lambda pad: pad.lines,
    formerly={"score-pad": Format("gin-score-pad", _read_list, read_only)},
)
