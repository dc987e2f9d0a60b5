"""Reads the options in the page's URL, and writes links that ask for a match."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeVar

from gin.bots import LEVELS, Level
from gin.engine.errors import GinError, Malformed, quote
from gin.engine.integers import Seat
from gin.engine.record import Record
from gin.engine.rules import PRESETS, Rules, house_rules, rules_from_json
from gin.engine.shuffle import MAX_CODE_LENGTH
from gin.profile import meta
from gin.profile.settings import CHOICES
from gin.text import phrase, tr
from gin.text.errors import explain

MATCH_KEYS = ("deal", "seat", "rules", "house", "level")
LANGUAGE_KEY = "lang"
_LANGUAGES = CHOICES["language"][1:]  # without "auto"
_WORDS = {"true": True, "false": False, "null": None}
Word = TypeVar("Word", bound=str)


class Options(NamedTuple):
    """The URL's options. A field is empty or None if the URL does not give it."""

    rules: Rules | None = None
    level: Level | Literal[""] = ""
    deal: str = ""
    seat: Seat = Seat(0)
    speed: str = ""
    problems: tuple[str, ...] = ()
    spare_rules: Rules | None = None  # the link's, while the player has chosen others

    def agreeing_with(self, record: Record) -> "Options":
        """Returns the options without those that ask for some other match than this one."""
        same_deal = (self.deal, self.seat) == (meta.deal_code(record.meta), meta.seat(record.meta))
        return self._replace(
            rules=self.rules if self.rules == record.match.rules else None,
            level=self.level if self.level == meta.level(record.meta) else "",
            deal=self.deal if same_deal else "",
            seat=self.seat if same_deal or not self.deal else Seat(0),
        )

    def differs_from(self, record: Record) -> bool:
        return self.agreeing_with(record) != self

    def query(self) -> dict[str, str]:
        """The options of a link that asks for this match."""
        house = house_rules(self.rules) if self.rules else {}
        texts = {
            "deal": self.deal,
            "seat": "1" if self.deal and self.seat else "",
            "rules": self.rules.preset if self.rules else "",
            "house": ",".join(
                f"{key}:{'null' if value is None else value}".lower()
                for key, value in house.items()
            ),
            "level": self.level,
        }
        return {key: text for key, text in texts.items() if text}


def link_to(record: Record, level: Level) -> Options:
    """Returns the options of a link that gives a friend the same match."""
    return Options(record.match.rules, level, meta.deal_code(record.meta), meta.seat(record.meta))


def _with_house_rules(preset: str, text: str) -> Rules:
    """Returns the preset with the changes in a text such as "target:150,hollywood:true"."""
    data: dict[str, object] = {"preset": preset}
    for item in filter(str.strip, text.lower().split(",")):
        key, colon, value = (part.strip() for part in item.partition(":"))
        if not colon:
            raise Malformed(
                "{text} is not a rule with its value, such as target:150", text=quote(key)
            )
        if key in data:
            raise Malformed("{rule} is given twice", rule=quote(key))
        number = value.isdecimal() and len(value) < 10
        data[key] = int(value) if number else _WORDS.get(value, value)
    return rules_from_json(data)


def language_named(given: str) -> str:
    """The language that `lang=` names, if the game has it: `de-AT` is German."""
    code = given.strip().lower().replace("_", "-").partition("-")[0]
    return code if code in _LANGUAGES else ""


def read_options(get: Callable[[str], str | None]) -> Options:
    """Reads the URL's options. One that cannot be used is left out, and named in `problems`."""
    problems = []

    def one_of(key: str, allowed: Sequence[Word]) -> Word | Literal[""]:
        given = get(key)
        if given is None:
            return ""
        for word in allowed:
            if word == given.strip().lower():
                return word
        text = phrase(
            "This link's {option} option, {given}, is not one of {allowed}. The default is used."
        )
        problems.append(tr(text, option=key, given=quote(given), allowed=", ".join(allowed)))
        return ""

    if not language_named(get(LANGUAGE_KEY) or ""):  # static/boot.js has applied a known one
        one_of(LANGUAGE_KEY, _LANGUAGES)
    deal = get("deal") or ""
    if len(deal) > MAX_CODE_LENGTH:
        deal = ""
        text = phrase("This link's deal code is over {most} characters. A fresh deal is used.")
        problems.append(tr(text, most=MAX_CODE_LENGTH))
    one_of("embed", ("0", "1"))
    rules = PRESETS.get(one_of("rules", list(PRESETS)))
    # House rules mean nothing against a preset that could not be read.
    if (house := get("house")) and (rules or get("rules") is None):
        try:
            rules = _with_house_rules((rules or Rules()).preset, house)
        except GinError as error:
            problems.append(tr("This link's house rules are left out: {why}.", why=explain(error)))
    return Options(
        rules,
        one_of("level", LEVELS),
        deal,
        Seat(int(one_of("seat", ("0", "1")) or 0)),
        one_of("speed", CHOICES["speed"]),
        tuple(problems),
    )
