"""The player's named sets of house rules, and their stored form. docs/api.md describes it.

No two sets have the same rules or the same name, so either one finds a set.
"""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Literal, NamedTuple

from gin.engine.errors import Phrase
from gin.engine.fields import field
from gin.engine.rules import Rules, house_rules, rules_from_json, rules_to_json
from gin.profile.players import one_line
from gin.store.declarations import Document, Format, Json

MAX_NAME = 30

Sets = dict[Rules, str]  # the names, in the order in which the sets were made


class Refusal(NamedTuple):
    why: Literal["name-taken", "rules-saved"]
    name: str = ""  # of the set that is in the way


def tidy(name: str) -> str:
    return one_line(name, MAX_NAME)


def _is_taken(names: Iterable[str], name: str) -> bool:
    return name.casefold() in map(str.casefold, names)


def free_name(sets: Sets, name: str) -> str:
    """The name, with a number if another set has it."""
    return next(each for each in _numbered(name) if not _is_taken(sets.values(), each))


def _numbered(name: str) -> Iterator[str]:
    ends = (f" {number}" if number > 1 else "" for number in count(1))
    return (name[: MAX_NAME - len(end)].rstrip() + end for end in ends)


def including(sets: Sets, rules: Rules, name: str) -> Sets:
    """Returns the sets with these rules added, unless they are there already or are a preset."""
    if rules in sets or not house_rules(rules):
        return sets
    return sets | {rules: free_name(sets, name)}


def saved(sets: Sets, opened: Rules | None, rules: Rules, name: str) -> Sets | Refusal:
    """Returns the sets after the editor saves, or a refusal. `opened` is the set that it began on.

    New rules under a new name are another set, so that the one they started from is not lost.
    """
    if opened not in sets or (rules != opened and name.casefold() != sets[opened].casefold()):
        opened = None
    others = {each: known for each, known in sets.items() if each != opened}
    if rules in others:
        return Refusal("rules-saved", others[rules])
    if _is_taken(others.values(), name):
        return Refusal("name-taken", name)
    if opened is None:
        return sets | {rules: name}
    return dict((rules, name) if each == opened else (each, sets[each]) for each in sets)


def _write(sets: Sets) -> Json:
    return {"sets": [{"name": name, "rules": rules_to_json(rules)} for rules, name in sets.items()]}


def _read(data: Json) -> Sets:
    return _distinct(
        (rules_from_json(field(entry, "rules", dict)), tidy(field(entry, "name", str)) or "?")
        for entry in field(data, "sets", list)
    )


def _distinct(named: Iterable[tuple[Rules, str]]) -> Sets:
    """Builds sets in which rules keep their first name, and a repeated name gets a number."""
    sets: Sets = {}
    for rules, name in named:
        if house_rules(rules):
            sets.setdefault(rules, name)
    taken, spare = set(map(str.casefold, sets.values())), dict[str, Iterator[str]]()
    for rules, name in sets.items():
        if (key := name.casefold()) in spare:
            sets[rules] = next(each for each in spare[key] if each.casefold() not in taken)
            taken.add(sets[rules].casefold())
        spare.setdefault(key, _numbered(name))
    return sets


def _merged(one: Sets, other: Sets) -> Sets:
    both = _distinct(sorted([*one.items(), *other.items()], key=lambda it: (it[1], repr(it[0]))))
    return {rules: both[rules] for rules in one | other}


HOUSE_RULES = Document[Sets](
    "house-rules", Phrase("House rules"), Format("gin-house-rules", _read, _write), {}, _merged
)
