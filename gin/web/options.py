"""What the page's URL asks for."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gin.bots import LEVELS
from gin.engine.errors import quote
from gin.engine.record import Record
from gin.engine.rules import PRESETS, Rules
from gin.engine.shuffle import MAX_CODE_LENGTH
from gin.profile import meta
from gin.profile.settings import CHOICES

MATCH_KEYS = ("rules", "level", "deal", "seat")


class Options(NamedTuple):
    rules: Rules | None = None
    level: str = ""
    deal: str = ""
    seat: int = 0
    speed: str = ""
    problems: tuple[str, ...] = ()

    def differs_from(self, record: Record) -> bool:
        """Whether the link asks for some other match than this one."""
        same_deal = (self.deal, self.seat) == (meta.deal_code(record.meta), meta.seat(record.meta))
        return (
            self.rules not in (None, record.match.rules)
            or self.level not in ("", meta.level(record.meta))
            or (bool(self.deal) and not same_deal)
        )


def read_options(get: Callable[[str], str | None]) -> Options:
    """An option that cannot be used is left out, and named among the problems."""
    problems = []

    def one_of(key: str, allowed: Sequence[str]) -> str:
        given = get(key)
        if given is None or given.strip().lower() in allowed:
            return (given or "").strip().lower()
        problems.append(
            f"This link's {key} option, {quote(given)}, is not one of {', '.join(allowed)}. "
            "The default is used."
        )
        return ""

    deal = get("deal") or ""
    if len(deal) > MAX_CODE_LENGTH:
        deal = ""
        problems.append(
            f"This link's deal code is over {MAX_CODE_LENGTH} characters. A fresh deal is used."
        )
    one_of("embed", ("0", "1"))
    return Options(
        PRESETS.get(one_of("rules", list(PRESETS))),
        one_of("level", LEVELS),
        deal,
        int(one_of("seat", ("0", "1")) or 0),
        one_of("speed", CHOICES["speed"]),
        tuple(problems),
    )
