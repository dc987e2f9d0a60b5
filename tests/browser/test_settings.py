"""Settings, house rules and the help that describes them."""

import json

from playwright.sync_api import expect

from gin.engine.rules import KEYS, Rules
from gin.profile.settings import CHOICES, Settings, settings_from_json
from tests.browser.player import button, phase, saved, viewport, wait_for
from tests.browser.positions import open_at
from tests.browser.stored import prepare, stored


def test_every_setting_shows_at_once_and_is_remembered(new_page, axe):
    page = new_page(viewport=viewport("phone"), has_touch=True)
    newer = '{"format": "gin-settings", "version": 2, "felt": "blue"}'
    prepare(page, settings=newer)
    page.goto("./")
    button(page, "Settings").tap()
    dialog = page.locator("#settings")
    expect(dialog.get_by_role("radio", name="Blue")).to_be_checked()
    dialog.get_by_text("More options").tap()
    axe(page)

    wanted = {}
    for key, default in Settings()._asdict().items():
        fields = dialog.locator(f'[name="{key}"]')
        if key in CHOICES:
            offered = dialog.locator(f'input[name="{key}"], [name="{key}"] option')
            assert offered.evaluate_all("all => all.map(e => e.value)") == list(CHOICES[key])
            wanted[key] = CHOICES[key][-1]
            fields.select_option(wanted[key]) if key == "level" else fields.last.tap()
        elif isinstance(default, bool):
            wanted[key] = not default
            fields.tap()
    assert "/classic/" in page.locator("#preview img").first.get_attribute("src")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert dialog.evaluate("e => e.scrollWidth <= e.clientWidth")
    axe(page)
    assert settings_from_json(json.loads(stored(page, "settings"))) == Settings(**wanted)
    assert newer in page.evaluate("Object.values(localStorage)")  # set aside, not overwritten

    page.reload()
    expect(page.locator("html")).to_have_attribute("data-felt", "grey")
    expect(page.locator("#landing [name=level]")).to_have_value("master")


def test_new_faces_reach_every_card_of_the_hand_in_play(page):
    open_at(page)
    button(page, "Settings").click()
    page.get_by_role("radio", name="Four colours").check()
    expect(page.locator('#play-area .face[src*="/four/"]')).to_have_count(11)


def test_house_rules_reach_the_table_and_the_help(page, axe):
    page.goto("?speed=instant&deal=x")  # the first upcard is the three of spades
    button(page, "House rules").click()
    editor = page.locator("#house-rules")
    editor.get_by_label("Start from").select_option("modern")
    expect(editor.get_by_label("Big gin bonus")).to_have_value("31")
    names = editor.locator("[name]").evaluate_all("all => all.map(e => e.name)")
    assert sorted(names) == sorted(KEYS)

    editor.get_by_label("Target score").fill("0")
    button(page, "Save").click()
    expect(editor.get_by_label("Target score")).to_be_focused()
    expect(editor).to_contain_text("Enter a whole number from 1 to 10,000.")
    axe(page)

    house = Rules("modern", 10, 11, 12, None, True, True, "loser", 130, 14, 15, 16, *[True] * 4)
    for key in KEYS:
        field, value = editor.locator(f'[name="{key}"]'), getattr(house, key)
        if isinstance(value, bool):
            field.set_checked(value)
        elif key == "next_dealer":
            field.select_option(value)
        else:
            field.fill(str(value or ""))
    expect(editor).to_contain_text("Changed. Modern: 31.")
    button(page, "Save").click()

    choice = page.locator("#landing [name=rules]")
    expect(choice).to_have_value("house")
    choice.select_option("straight")  # a look at a preset does not lose them
    choice.select_option("house")
    button(page, "Play").click()
    wait_for(page, "offer")
    assert saved(page).match.rules == house

    page.keyboard.press("?")
    guide = page.locator("#help")
    expect(guide).to_be_visible()
    guide.get_by_text("Where rulebooks differ").click()
    text = " ".join(guide.inner_text().split())
    for sentence in [
        "Modern rules",
        "you may knock with 3 or less. Its points are doubled.",
        "deadwood, plus 11",
        "Equal deadwood is an undercut too.",
        "There is no big gin",
        "The loser deals next.",
        "Each game ends when a score reaches 130.",
        "Here it is an undercut.",
        "S Draw from the stock",
        "M Choose melds",
    ]:
        assert sentence in text
    assert "winner deals" not in text and "with 10 deadwood" not in text
    axe(page)
    page.keyboard.press("Escape")

    button(page, "New match").click()
    page.locator("#new-match").get_by_role("button", name="House rules").click()
    editor.get_by_label("Start from").select_option("straight")
    button(page, "Save").click()
    expect(page.locator("#new-match [name=rules]")).to_have_value("straight")
    button(page, "Start").click()
    expect(page.locator("#sheet")).to_contain_text("Straight")
    phase(page)
    button(page, "Rules and keys").click()
    expect(guide).to_be_visible()
    text = guide.inner_text()
    assert "only gin ends it" in text and "lays off" not in text and "house rules" not in text
