"""The next match's rules and opponent: a link's for this visit, the player's, or the club's."""

import json
from collections.abc import Iterable
from typing import Literal, NamedTuple

from gin.bots import Level
from gin.engine.integers import Seat
from gin.engine.record import Record
from gin.engine.rules import PRESETS, Rules, house_rules, rules_from_json, rules_to_json
from gin.profile.settings import Settings
from gin.text import tr
from gin.text.names import level_name, preset_name
from gin.web.shell.link import Options

# The entries in the list of rules that are not presets.
OWN, CLUB, LINKED = "house", "club", "link"

FirstStep = Literal["resume", "ask", "play", "menu"]


class Choices(NamedTuple):
    """What the list of rules and the opponents show."""

    rules: str  # the chosen entry
    level: str
    offered: dict[str, bool]  # whether each of OWN, CLUB and LINKED is in the list


def chosen(link: Options, settings: Settings) -> tuple[Rules, Level]:
    """Returns the next match's rules and level: the link's, or else those of the settings."""
    return link.rules or settings.rules, link.level or settings.level


def present(link: Options, settings: Settings, club: Rules) -> Choices:
    rules, level = chosen(link, settings)
    linked = link.rules or link.spare_rules
    offered = {
        OWN: bool(house_rules(settings.own_rules)),
        CLUB: bool(house_rules(club)),
        LINKED: bool(linked and house_rules(linked) and linked not in (settings.own_rules, club)),
    }
    special = OWN if rules == settings.own_rules else CLUB if rules == club else LINKED
    return Choices(special if house_rules(rules) else rules.preset, level, offered)


def rules_named(entry: str, settings: Settings) -> Rules | None:
    """Returns the rules of an entry in the list, or None for the club's, which may change."""
    if entry == CLUB:
        return None
    if entry.startswith("{"):
        return rules_from_json(json.loads(entry))
    return PRESETS.get(entry, settings.own_rules)


def entry_for(rules: Rules) -> str:
    """Returns a named set's value in the list of rules. It holds the rules, so needs no storage."""
    return json.dumps(rules_to_json(rules))


def overruled(link: Options, names: Iterable[str]) -> Options:
    """Returns the link without the `rules` or `level` that the player has now chosen instead."""
    if "rules" in names:
        link = link._replace(rules=None, spare_rules=link.rules or link.spare_rules)
    return link._replace(level="") if "level" in names else link


def reinstated(link: Options) -> Options:
    """Returns the link with its own rules in force again."""
    return link._replace(rules=link.rules or link.spare_rules)


def after_start(link: Options, record: Record) -> Options:
    """Returns the link once its match has begun: the deal is used up, but the rest still holds."""
    return link.agreeing_with(record)._replace(deal="", seat=Seat(0))


def on_arrival(
    link: Options, saved: Record | None, play_pressed: bool, at_home: bool = False
) -> FirstStep:
    """Decides what the page does first: resume the match, ask, start one or show Home."""
    if at_home and not play_pressed:
        return "menu"
    if saved and not saved.match.over:
        return "ask" if link.differs_from(saved) else "resume"
    if play_pressed:
        return "play"
    return "resume" if saved and not link.differs_from(saved) else "menu"


def terms(rules: Rules, level: str) -> str:
    """Describes a match's opponent and rules in a sentence."""
    names = {"level": level_name(level), "preset": preset_name(rules.preset)}
    if house_rules(rules):
        return tr("You play {level}, under house rules based on {preset}.", **names)
    return tr("You play {level}, under the {preset} rules.", **names)


def offer(link: Options, settings: Settings) -> str:
    """Describes the match that the link offers, to a player who has another under way."""
    shared = [tr("The link is a shared deal.")] if link.deal else []
    return " ".join([*shared, terms(*chosen(link, settings))])
