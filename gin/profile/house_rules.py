"""The house-rules editor's decisions: what it opens on, what it turns off, and what it warns of."""

from collections.abc import Container, Mapping
from typing import Literal

from gin.engine.rules import Rules, house_rules

Oddity = Literal["shutout-pays-less", "big-gin-pays-less", "no-undercuts", "no-boxes"]


def opening(chosen: Rules, own: Rules, saved: Container[Rules]) -> Rules:
    """Returns the rules that the editor opens on: the chosen house rules, or else the last ones."""
    return own if own in saved and not house_rules(chosen) else chosen


def unused(fields: Mapping[str, object]) -> set[str]:
    """The keys that other rules leave with nothing to decide."""
    keys = {"knock_limit" if fields["upcard_sets_limit"] else "ace_limit"}
    return keys | {"upcard_offer"} if fields["eleven_cards"] else keys


def warnings(rules: Rules) -> dict[str, Oddity]:
    """What is allowed but is unlikely to be meant, by the key that was changed."""
    changed, found = house_rules(rules), dict[str, Oddity]()
    if rules.shutout_bonus < rules.game_bonus:
        found["shutout_bonus" if "shutout_bonus" in changed else "game_bonus"] = "shutout-pays-less"
    if rules.big_gin_bonus is not None and rules.big_gin_bonus < rules.gin_bonus:
        found["big_gin_bonus" if "big_gin_bonus" in changed else "gin_bonus"] = "big-gin-pays-less"
    if not rules.knock_limit and not rules.upcard_sets_limit:
        for key in changed.keys() & {"undercut_bonus", "tie_undercuts", "undercut_boxes"}:
            found[key] = "no-undercuts"
    if not rules.box_bonus:
        found |= dict.fromkeys(changed.keys() & {"gin_boxes", "undercut_boxes"}, "no-boxes")
    return found
