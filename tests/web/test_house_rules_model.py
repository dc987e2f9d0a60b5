import pytest

from gin.engine.rules import PRESETS
from gin.web.features.settings.model import opening, warnings
from tests.engine.deals import rules

OURS = rules(target=150)


def test_the_editor_opens_on_the_saved_rules_while_a_preset_is_chosen():
    assert opening(rules("modern"), OURS, [OURS]) == OURS
    assert opening(rules("modern"), rules(), []) == rules("modern")


def test_the_editor_opens_on_a_links_house_rules():
    assert opening(rules(target=60), OURS, [OURS]) == rules(target=60)


@pytest.mark.parametrize(
    ("entered", "key", "oddity"),
    [
        (rules("modern", game_bonus=100), "game_bonus", "shutout-pays-less"),
        (rules(game_bonus=250), "game_bonus", "shutout-pays-less"),
        (rules(shutout_bonus=0), "shutout_bonus", "shutout-pays-less"),
        (rules("modern", gin_bonus=40), "gin_bonus", "big-gin-pays-less"),
        (rules(big_gin_bonus=0), "big_gin_bonus", "big-gin-pays-less"),
        (rules("straight", undercut_bonus=25), "undercut_bonus", "no-undercuts"),
        (rules("modern", gin_boxes=2), "gin_boxes", "no-boxes"),
    ],
)
def test_a_rule_that_will_not_do_what_was_meant_is_warned_of(entered, key, oddity):
    assert warnings(entered) == {key: oddity}


def test_sound_rules_have_no_warning():
    mended = rules("modern", game_bonus=100, shutout_bonus=100)
    for sound in (*PRESETS.values(), mended, rules("oklahoma", knock_limit=0, undercut_bonus=5)):
        assert warnings(sound) == {}
