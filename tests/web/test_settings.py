"""Settings, house rules and the help that describes them."""

import json

import pytest

from gin.engine.rules import KEYS, PRESETS, Rules
from gin.profile.settings import CHOICES, Settings, settings_from_json
from gin.web.features.help.model import present
from gin.web.features.settings.model import Note, fields_of, introduction, invitation, read
from tests.engine.deals import rules
from tests.web.fake_page import position
from tests.web.reading import seen

OWN = {"preset": "classic", "target": 200}


def notes(preset, **entered):
    reading = read(PRESETS[preset], fields_of(PRESETS[preset]) | entered)
    return {key: note for key, note in reading.notes.items() if note != Note()}


def test_a_change_is_noted_with_what_the_preset_has():
    changed = notes(
        "classic", next_dealer="loser", big_gin_bonus="30", hollywood=True, target="1e3"
    )
    assert {key: note.text for key, note in changed.items()} == {
        "next_dealer": "Changed. Classic: the winner.",
        "big_gin_bonus": "Changed. Classic: none.",
        "hollywood": "Changed. Classic: off.",
        "target": "Changed. Classic: 100.",
    }
    for preset in PRESETS.values():
        assert read(preset, fields_of(preset)).rules == preset


@pytest.mark.parametrize("typed", ["", "0", "10001", "99.5", "?"])
def test_a_wrong_number_is_told_its_range(typed):
    wrong = Note("Enter a whole number from 1 to 10,000.", wrong=True)
    assert notes("classic", target=typed) == {"target": wrong}


def test_only_an_empty_field_means_no_big_gin_and_an_unused_limit_is_never_wrong():
    assert not notes("modern", big_gin_bonus="")["big_gin_bonus"].wrong
    assert notes("modern", big_gin_bonus="?")["big_gin_bonus"].wrong
    assert notes("oklahoma", knock_limit="99") == {}


@pytest.mark.parametrize(
    ("preset", "key", "words"),
    [
        ("modern", "game_bonus", "A shutout would pay 0 in place of the game bonus of 40."),
        ("modern", "gin_bonus", "Big gin would pay 31 in place of the gin bonus of 40."),
        ("straight", "undercut_bonus", "nobody can be undercut"),
    ],
)
def test_a_warning_gives_the_figures(preset, key, words):
    assert words in notes(preset, **{key: "40"})[key].warning


def test_the_editor_says_when_it_shows_other_rules_than_the_chosen():
    ours = rules(target=150)
    sets = {ours: "Ours"}
    assert "your saved house rules" in introduction(ours, rules("modern"), sets)
    assert "came with a link" in introduction(ours, ours, {})
    assert introduction(rules(), rules(), {}) == introduction(ours, ours, sets) == invitation()


def test_eleven_cards_and_the_rules_that_read_the_upcard_are_wrong_together():
    clash = notes("oklahoma", eleven_cards=True)
    assert {key for key, note in clash.items() if note.wrong} == {
        "eleven_cards",
        "upcard_sets_limit",
        "spades_double",
    }
    assert notes("classic", eleven_cards=True, upcard_offer=False).keys() == {"eleven_cards"}


def test_every_setting_shows_at_once_and_is_remembered(open_page):
    newer = '{"format": "gin-settings", "version": 2, "felt": "blue"}'
    page = open_page(stored={"settings": newer})
    page.press("Settings")
    assert "from a newer release" in page.text("#notices")
    assert page.find("#settings [value=instant]").checked  # the link's
    wanted = {}
    for key, default in Settings()._asdict().items():
        field = f'#settings [name="{key}"]'
        if key in CHOICES and key not in ("level", "language"):  # on Home, and in test_language.py
            offered = page.document.querySelectorAll(f"{field}[value]")
            assert [each.value for each in offered] == list(CHOICES[key])
            last = wanted[key] = CHOICES[key][-1]
            page.set(f"{field}[value={last}]")
        elif isinstance(default, bool):
            wanted[key] = not default
            page.set(field, not default)
    assert "/classic/" in page.find("#preview img").src
    assert page.document.documentElement.dataset.theme == "dark"
    assert settings_from_json(json.loads(page.stored["settings"])) == Settings(**wanted)
    assert newer in page.stored.values()  # set aside, not overwritten

    page = open_page(stored=page.stored)
    assert page.document.documentElement.dataset.felt == "grey"


def test_new_faces_reach_every_card_of_the_hand_in_play(open_page):
    page = open_page(position())
    page.press("Settings")
    page.set("#settings [value=four]")
    assert len(page.texts('#play-area .face[src*="/four/"]')) == 11


def test_arrange_works_after_a_card_has_been_moved_and_keeps_the_players_order(open_page):
    page = open_page(position("take"))
    by_melds = page.cards
    page.tap("AC")
    page.key("Home", shiftKey=True)
    moved = page.cards
    assert moved != by_melds
    page.press("Settings")
    assert page.find("[name=arrange]:checked").value == "free"
    page.set("[name=arrange][value=melds]")
    assert (page.cards, page.find("[name=arrange]:checked").value) == (by_melds, "melds")
    page.set("[name=arrange][value=free]")
    assert page.cards == moved


def test_house_rules_reach_the_table_and_the_help(open_page):
    page = open_page(query="speed=instant&deal=x")  # the first upcard is the three of spades
    page.press("House rules")
    page.set("#base-rules", "modern")
    assert page.find("[name=big_gin_bonus]").value == "31"
    names = [each.name for each in page.document.querySelectorAll("#house-rules [name]")]
    assert sorted(names) == sorted(KEYS)

    page.set("[name=target]", "0")
    page.press("Save")
    assert page.document.activeElement.name == "target"
    assert "Enter a whole number from 1 to 10,000." in page.text("#house-rules")

    house = Rules("modern", 10, 11, 12, None, True, True, "loser", 130, 14, 15, 16, *[True] * 4)
    for key, value in fields_of(house).items():
        page.set(f"[name={key}]", value)
    assert "Changed. Modern: 31." in page.text("#house-rules")
    page.press("Save")

    choice = "#landing [name=rules]"
    assert page.find(choice).value == "house"
    page.set(choice, "straight")  # a look at a preset does not lose them
    page.set(choice, "house")
    page.press("Play")
    assert page.saved.match.rules == house

    page.key("?")
    text = seen(page, "#help")
    for sentence in [
        "Modern rules",
        "This hand: you may knock with 3 or less. Its points are doubled.",
        "deadwood, plus 11",
        "Equal deadwood is an undercut too.",
        "There is no big gin",
        "The loser deals next.",
        "Each game ends when a score reaches 130.",
        "Here it is an undercut.",
        "SDraw from the stock",
        "MChoose melds",
    ]:
        assert sentence in text
    assert "winner deals" not in text and "with 10 deadwood" not in text
    page.press("Done")

    page.press("New match")
    page.press("House rules")
    page.set("#base-rules", "straight")
    page.press("Save")
    assert page.find("#new-match [name=rules]").value == "straight"
    page.press("Start")
    assert "Straight" in page.text("#sheet")
    page.press("Rules and keys")
    text = seen(page, "#help")
    assert "only gin ends it" in text and "lays off" not in text and "house rules" not in text


def test_the_help_marks_what_a_house_rule_changed():
    guide = present(None, rules("modern", big_gin_bonus=None, next_dealer="loser"), True)
    assert guide.holds("knocks !big_gin next_dealer=loser") and not guide.holds("in_hand")
    assert guide.is_house_rule("!big_gin") and guide.is_house_rule("next_dealer=loser")
    assert not guide.is_house_rule("knocks tie_undercuts")


def test_saved_house_rules_survive_the_editor(open_page):
    page = open_page(settings={"rules": OWN})
    page.set("#landing [name=rules]", "modern")
    page.press("House rules")
    assert page.find("[name=target]").value == "200"
    page.set("#base-rules", "modern")
    page.set("[name=game_bonus]", "100")
    page.press("Save")
    assert "Replace your house rules?" in page.text("#question")
    page.press("Cancel")
    assert page.shows("#house-rules") and json.loads(page.stored["settings"])["own_rules"] == OWN
    page.press("Save")
    page.press("Replace them")
    assert not page.shows("#house-rules")
    assert json.loads(page.stored["settings"])["own_rules"]["game_bonus"] == 100
