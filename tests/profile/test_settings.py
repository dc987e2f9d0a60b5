import json
from pathlib import Path

from gin.profile.settings import SETTINGS, Settings, settings_from_json, with_changes
from tests.engine.deals import rules

FIXTURE = Path(__file__).parents[1] / "fixtures/settings-v1.json"


def changed(text, when, **changes):
    stored = SETTINGS.format.load(text) if text else {}
    settings = settings_from_json(stored)._replace(**changes)
    return SETTINGS.format.dump(with_changes(stored, settings, changes, when))


def read(text):
    return settings_from_json(SETTINGS.format.load(text))


def test_version_1_settings_open_whole():
    house = rules("oklahoma", hollywood=True)
    assert read(FIXTURE.read_text()) == Settings(
        rules=house,
        own_rules=house,
        level="master",
        card_size="large",
        faces="four",
        felt="blue",
        theme="dark",
        speed="slow",
        arrange="suit",
        sound=False,
        button_only=True,
        show_discards=True,
        show_taken=True,
        shortcuts=False,
    )


def test_a_value_that_cannot_be_used_falls_back_alone():
    stored = {"felt": "blue", "faces": [], "sound": "no", "rules": {"target": -1}, "count": True}
    assert settings_from_json(stored) == Settings(felt="blue")


def test_a_change_keeps_what_a_later_release_stored():
    stored = json.dumps({"format": "gin-settings", "version": 1, "felt": "teal", "music": True})
    after = json.loads(changed(stored, "2026", sound=False))
    assert (after["felt"], after["music"], after["sound"]) == ("teal", True, False)


def test_restoring_takes_the_later_choice_of_each_setting():
    backup = changed(None, "2026-02", felt="blue", faces="four", theme="dark")
    here = changed(changed(None, "2026-01", theme="light"), "2026-03", felt="red")
    merged = SETTINGS.merge(*map(SETTINGS.format.load, (here, backup)))
    assert settings_from_json(merged) == Settings(felt="red", faces="four", theme="dark")
