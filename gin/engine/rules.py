"""The rules of a match as one frozen value, the presets, and the declaration of each rule key.

Checking a key, its place in records and links, and its row in the house-rules form all follow
from its field in `Rules`. CONTRIBUTING.md shows how to add one.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple

from gin.engine.cards import SPADES, VALUES, Card, rank_of, suit_of
from gin.engine.errors import Malformed, Phrase, quote
from gin.engine.fields import whole

NextDealer = Literal["winner", "loser", "alternate"]
LARGEST_BONUS = 1000
NO_TARGET = 10**6  # the target of hands that are only added up, as in a challenge
_READ_UPCARD = ("upcard_sets_limit", "spades_double")
# The sections of the house-rules form.
PLAY = Phrase("Playing a hand")
HAND = Phrase("Scoring a hand")
MATCH = Phrase("Scoring the match")
SECTIONS = (PLAY, HAND, MATCH)


class RuleKey(NamedTuple):
    """The words and the allowed values of one key. Without bounds or choices it is a switch."""

    place: tuple[Phrase, int]  # its section of the form, and its row there
    label: Phrase
    note: Phrase | None = None
    bounds: tuple[int, int] | None = None  # of a whole number
    optional: bool = False  # the number may be None
    choices: Mapping[str, tuple[Phrase, Phrase]] = {}  # each one's name alone and in a sentence


class Rules(NamedTuple):
    """Links and records list the keys in this order. The defaults are the classic rules."""

    preset: str = "classic"  # only a label: the preset that house rules are compared with
    # fmt: off
    knock_limit: Annotated[int, RuleKey(
        (PLAY, 1), Phrase("Knock limit"), bounds=(0, 30),
        note=Phrase("The most deadwood that may knock. 0 means gin only."),
    )] = 10
    gin_bonus: Annotated[int, RuleKey(
        (HAND, 1), Phrase("Gin bonus"), bounds=(0, LARGEST_BONUS),
    )] = 20
    undercut_bonus: Annotated[int, RuleKey(
        (HAND, 2), Phrase("Undercut bonus"), bounds=(0, LARGEST_BONUS),
    )] = 10
    big_gin_bonus: Annotated[int | None, RuleKey(
        (HAND, 3), Phrase("Big gin bonus"), bounds=(0, LARGEST_BONUS), optional=True,
        note=Phrase("For eleven melded cards. Leave empty for no big gin."),
    )] = None
    tie_undercuts: Annotated[bool, RuleKey(
        (HAND, 4), Phrase("A tie is an undercut"),
        note=Phrase("Otherwise equal deadwood scores nothing."),
    )] = True
    upcard_offer: Annotated[bool, RuleKey(
        (PLAY, 4), Phrase("Offer the first upcard"),
        note=Phrase("Each player may take it or pass before play begins."),
    )] = True
    next_dealer: Annotated[NextDealer, RuleKey(
        (PLAY, 7), Phrase("Next dealer"),
        choices={
            "winner": (Phrase("The winner"), Phrase("the winner")),
            "loser": (Phrase("The loser"), Phrase("the loser")),
            "alternate": (Phrase("By turns"), Phrase("by turns")),
        },
    )] = "winner"
    target: Annotated[int, RuleKey(
        (MATCH, 1), Phrase("Target score"), bounds=(1, 10000),
    )] = 100
    box_bonus: Annotated[int, RuleKey(
        (MATCH, 2), Phrase("Box bonus"), bounds=(0, LARGEST_BONUS),
        note=Phrase("Added at the end for each hand won."),
    )] = 20
    game_bonus: Annotated[int, RuleKey(
        (MATCH, 5), Phrase("Game bonus"), bounds=(0, LARGEST_BONUS),
        note=Phrase("For reaching the target."),
    )] = 100
    shutout_bonus: Annotated[int, RuleKey(
        (MATCH, 6), Phrase("Shutout bonus"), bounds=(0, LARGEST_BONUS),
        note=Phrase("Replaces the game bonus if the other player has no points."),
    )] = 200
    upcard_sets_limit: Annotated[bool, RuleKey(
        (PLAY, 2), Phrase("The upcard sets the limit"),
        note=Phrase("As in Oklahoma."),
    )] = False
    spades_double: Annotated[bool, RuleKey(
        (HAND, 5), Phrase("Spades double"),
        note=Phrase("A spade as the first upcard doubles the hand."),
    )] = False
    hollywood: Annotated[bool, RuleKey(
        (MATCH, 8), Phrase("Hollywood scoring"),
        note=Phrase("Three games at once. Their sum decides."),
    )] = False
    shutout_doubles: Annotated[bool, RuleKey(
        (MATCH, 7), Phrase("A shutout doubles the score"),
        note=Phrase("The bonuses are added after."),
    )] = False
    eleven_cards: Annotated[bool, RuleKey(
        (PLAY, 5), Phrase("Eleven cards"),
        note=Phrase("The non-dealer gets one more, and opens by discarding."),
    )] = False
    ace_limit: Annotated[int, RuleKey(
        (PLAY, 3), Phrase("Limit for an ace"), bounds=(0, 1),
        note=Phrase("0 means gin only. Some tables play 1."),
    )] = 0
    gin_boxes: Annotated[int, RuleKey(
        (MATCH, 3), Phrase("Extra boxes for a gin"), bounds=(0, 100),
        note=Phrase("Each is worth the box bonus."),
    )] = 0
    undercut_boxes: Annotated[int, RuleKey(
        (MATCH, 4), Phrase("Extra boxes for an undercut"), bounds=(0, 100),
    )] = 0
    fiftieth_card: Annotated[bool, RuleKey(
        (PLAY, 6), Phrase("The fiftieth card"),
        note=Phrase("The last discard may be taken to knock."),
    )] = False
    # fmt: on

    def limit(self, upcard: Card) -> int:
        """The most deadwood that may knock in a hand with this first upcard."""
        if not self.upcard_sets_limit:
            return self.knock_limit
        return self.ace_limit if rank_of(upcard) == 0 else VALUES[upcard]

    def multiplier(self, upcard: Card) -> int:
        """What the points of a hand with this first upcard are multiplied by."""
        return 2 if self.spades_double and suit_of(upcard) == SPADES else 1

    def extra_boxes(self, outcome: str) -> int:
        """The boxes that a hand's winner gets besides the one for winning it."""
        if outcome == "undercut":
            return self.undercut_boxes
        return self.gin_boxes if outcome in ("gin", "big-gin") else 0

    @property
    def clashes(self) -> list[str]:
        """The keys in use that need a first upcard, if `eleven_cards` leaves none."""
        return [key for key in _READ_UPCARD if self.eleven_cards and getattr(self, key)]


_TOURNAMENT = Rules(
    "tournament",
    gin_bonus=25,
    undercut_bonus=25,
    next_dealer="alternate",
    box_bonus=0,
    game_bonus=0,
    shutout_bonus=0,
)
PRESETS = {
    rules.preset: rules
    for rules in (
        Rules(),
        _TOURNAMENT._replace(
            preset="modern", big_gin_bonus=31, tie_undercuts=False, upcard_offer=False
        ),
        _TOURNAMENT,
        Rules("oklahoma", target=150, upcard_sets_limit=True, spades_double=True),
        Rules("straight", knock_limit=0),
    )
}

KEYS: dict[str, RuleKey] = {
    key: Rules.__annotations__[key].__metadata__[0] for key in Rules._fields[1:]
}


def _check(key: str, value: object) -> None:
    if key not in KEYS:
        raise Malformed(
            "unknown rule {key}; the rules are {names}", key=quote(key), names=", ".join(KEYS)
        )
    declared = KEYS[key]
    if declared.bounds:
        low, high = declared.bounds
        fine = type(value) is int and low <= value <= high
        wanted = Phrase("a whole number from {low} to {high}", low=low, high=high)
        if declared.optional:
            fine = fine or value is None
            wanted = Phrase("a whole number from {low} to {high}, or null", low=low, high=high)
    elif choices := list(declared.choices):
        fine, wanted = value in choices, Phrase("one of {names}", names=", ".join(choices))
    else:
        fine, wanted = isinstance(value, bool), Phrase("true or false")
    if not fine:
        raise Malformed(
            "the rule {key} must be {kind}, not {value}", key=key, kind=wanted, value=quote(value)
        )


def rules_from_json(data: object) -> Rules:
    if not isinstance(data, dict):
        raise Malformed(
            "the rules must be an object such as {example}", example='{"preset": "classic"}'
        )
    house = {key: whole(value) for key, value in data.items()}
    name = house.pop("preset", "classic")
    preset = PRESETS.get(name.strip().lower()) if isinstance(name, str) else None
    if preset is None:
        raise Malformed(
            "unknown preset {name}; the presets are {names}",
            name=quote(name),
            names=", ".join(PRESETS),
        )
    for key, value in house.items():
        _check(key, value)
    rules = preset._replace(**house)
    if rules.clashes:
        raise Malformed(
            "the rule eleven_cards leaves no upcard, so it cannot go with {names}",
            names=", ".join(rules.clashes),
        )
    return rules


def house_rules(rules: Rules) -> dict[str, Any]:
    """The keys in which these rules differ from their preset."""
    preset = PRESETS[rules.preset]
    return {key: getattr(rules, key) for key in KEYS if getattr(rules, key) != getattr(preset, key)}


def rules_to_json(rules: Rules) -> dict[str, Any]:
    return {"preset": rules.preset} | house_rules(rules)
