import json
from pathlib import Path

from gin.profile.rule_sets import HOUSE_RULES, Refusal, saved, tidy
from tests.engine.deals import rules

STORED = (Path(__file__).parents[1] / "fixtures/house-rules-1.json").read_text().strip()
GRANDMA, CLUB = rules(eleven_cards=True, gin_boxes=2), rules("oklahoma", ace_limit=1)
SETS, SHORT = {GRANDMA: "Grandma", CLUB: "Club"}, rules(target=50)


def test_version_1_is_read_and_written():
    assert HOUSE_RULES.format.load(STORED) == SETS and HOUSE_RULES.format.dump(SETS) == STORED


def test_a_set_is_changed_or_renamed_in_its_place():
    assert list(saved(SETS, GRANDMA, SHORT, "Grandma").items()) == [
        (SHORT, "Grandma"),
        (CLUB, "Club"),
    ]
    assert list(saved(SETS, GRANDMA, GRANDMA, "Nan").values()) == ["Nan", "Club"]


def test_other_rules_under_another_name_are_a_new_set():
    assert saved(SETS, GRANDMA, SHORT, "Quick") == SETS | {SHORT: "Quick"}


def test_saving_never_overwrites_another_set():
    assert saved(SETS, None, SHORT, "club") == Refusal("name-taken", "club")
    assert saved(SETS, GRANDMA, CLUB, "Grandma") == Refusal("rules-saved", "Club")


def test_a_restore_keeps_both_of_two_sets_with_one_name_and_adds_nothing_twice():
    theirs = {SHORT: "Club", GRANDMA: "Nan"}
    merged = HOUSE_RULES.merge(SETS, theirs)
    assert merged.keys() == {GRANDMA, CLUB, SHORT}
    assert sorted(merged.values()) == ["Club", "Club 2", "Grandma"]
    assert HOUSE_RULES.merge(merged, theirs) == HOUSE_RULES.merge(theirs, SETS) == merged


def test_any_number_of_sets_opens_each_with_a_name_of_its_own():
    many = [{"name": "x", "rules": {"target": 200 + number}} for number in range(500)]
    sets = HOUSE_RULES.format.load(json.dumps(json.loads(STORED) | {"sets": many}))
    assert len(set(sets.values())) == 500


def test_a_name_is_one_short_line():
    assert tidy(" Omé\n\u202e rules ") == "Omé rules"
    assert len(tidy("x" * 999)) == 30
