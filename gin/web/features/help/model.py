"""The facts that choose and complete the sentences of help.html."""

from collections.abc import Iterable
from typing import NamedTuple

from gin.engine.match import Match
from gin.engine.rules import KEYS, NO_TARGET, Rules, house_rules
from gin.text import tr
from gin.text.cards import spoken
from gin.text.errors import explain
from gin.text.names import preset_name, rule_value

# Facts that stand for a rule key, so that they too are marked when it is a house rule.
_KEY_OF = {"big_gin": "big_gin_bonus"}


class Guide(NamedTuple):
    facts: dict[str, object]
    house: frozenset[str]  # the keys of the house rules

    def holds(self, condition: str) -> bool:
        """Tests a condition, whose terms must all hold: `FACT`, `!FACT` or `FACT=VALUE`."""
        return all(
            (self.facts[name] == value if value else bool(self.facts[name])) != negated
            for negated, name, value in _terms(condition)
        )

    def is_house_rule(self, condition: str) -> bool:
        return any(_KEY_OF.get(name, name) in self.house for _, name, _ in _terms(condition))

    def other_rules(self, conditions: Iterable[str]) -> list[str]:
        """A line for each house rule that none of these conditions or facts mentions."""
        mentioned = {name for condition in conditions for _, name, _ in _terms(condition)}
        return [_rule_line(key, self.facts[key]) for key in sorted(self.house - mentioned)]


def _rule_line(key: str, value: object) -> str:
    declared = KEYS[key]
    line = tr("{rule}: {value}.", rule=explain(declared.label), value=rule_value(key, value))
    return f"{line} {explain(declared.note)}" if declared.note else line


def _terms(condition: str) -> list[tuple[bool, str, str]]:
    parts = (term.partition("=") for term in condition.split())
    return [(name[0] == "!", name.lstrip("!"), value) for name, _, value in parts]


def present(match: Match | None, next_rules: Rules, shortcuts: bool) -> Guide:
    """Gathers the facts of the match on the table, or else of the next match's rules."""
    rules = match.rules if match else next_rules
    table = match.hand.table if match and match.hands and not match.over else None
    race = rules.target != NO_TARGET
    house = frozenset(key for key in house_rules(rules) if race or key != "target")
    facts = {
        "name": preset_name(rules.preset),
        "house": bool(house),
        "race": race,
        "knocks": rules.knock_limit or rules.upcard_sets_limit,
        "big_gin": rules.big_gin_bonus is not None,
        "big_gin_bonus": rules.big_gin_bonus or 0,
        "shutout_differs": rules.shutout_bonus != rules.game_bonus,
        "gin_extra": rules.gin_boxes * rules.box_bonus,
        "undercut_extra": rules.undercut_boxes * rules.box_bonus,
        "in_hand": bool(table),
        "upcard": spoken(table.upcard) if table and not rules.eleven_cards else "",
        "upcard_counts": rules.upcard_sets_limit or rules.spades_double,
        "limit": table.limit if table else 0,
        "doubled": bool(table and table.multiplier > 1),
        "shortcuts": shortcuts,
    }
    return Guide(rules._asdict() | facts, house)


def more_keys(buttons: Iterable[tuple[str, str]], listed: Iterable[str]) -> dict[str, str]:
    """Returns button names by key, for the (shortcuts, name) pairs whose key is not listed."""
    found, known = dict[str, str](), set(listed)
    for shortcuts, name in buttons:
        key = shortcuts.partition(" ")[0]
        if len(key) == 1 and key not in known:
            found.setdefault(key, name)
    return found
