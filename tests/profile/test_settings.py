import json
from pathlib import Path

import pytest

from gin.engine.record import NewerVersion
from gin.profile.settings import (
    Settings,
    merge_text,
    read_stored,
    settings_from_json,
    write_changes,
)
from tests.engine.deals import rules

FIXTURE = Path(__file__).parents[1] / "fixtures/settings-v1.json"


def changed(text, when, **changes):
    stored = read_stored(text)
    return write_changes(stored, settings_from_json(stored)._replace(**changes), changes, when)


def read(text):
    return settings_from_json(read_stored(text))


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
    assert read(merge_text(here, backup)) == Settings(felt="red", faces="four", theme="dark")
    assert merge_text(None, backup) == merge_text("damaged", backup) == backup
    with pytest.raises(NewerVersion):
        merge_text('{"format": "gin-settings", "version": 2}', backup)
