"""Several named sets of house rules, and their links."""

import json

from gin.profile.rule_sets import HOUSE_RULES
from gin.profile.settings import SETTINGS, Settings, with_changes
from gin.store.backup_file import BackupLine
from tests.engine.deals import rules
from tests.profile.test_rule_sets import CLUB, GRANDMA, SETS, STORED
from tests.web import saved_data
from tests.web.pseudo_language import english_in
from tests.web.test_backups import backup_of

LIST = "#landing [name=rules]"


def offered(page):
    options = page.find(LIST).querySelectorAll("option")
    return {option.textContent: option.value for option in list(options)[5:] if not option.hidden}


def stored(page):
    return HOUSE_RULES.format.load(page.stored["house-rules"])


def test_the_one_set_of_the_settings_stays_beside_a_new_one_and_each_is_chosen_by_name(open_page):
    page = open_page(settings={"rules": {"preset": "classic", "target": 200}})
    page.press("House rules")
    page.press("New set")
    page.set("[name=fiftieth_card]", True)
    page.set("#rules-name", "my rules")
    page.press("Save")
    assert "Other rules are called “my rules”" in page.text("#rules-name-note")
    page.set("#rules-name", "<b>Club</b>")
    page.press("Save")
    assert stored(page) == {rules(target=200): "My rules", rules(fiftieth_card=True): "<b>Club</b>"}

    page = open_page(stored=page.stored)
    assert list(offered(page)) == ["My rules", "<b>Club</b>"]
    assert page.find(LIST).value == offered(page)["<b>Club</b>"]
    page.set(LIST, offered(page)["My rules"])
    assert list(offered(page)) == ["My rules", "<b>Club</b>"]
    page.press("Play")
    assert page.saved.match.rules == rules(target=200)


def test_a_set_is_sent_as_a_link_and_kept_under_its_name(open_page):
    page = open_page(stored={"house-rules": STORED})
    page.press("House rules")
    page.press("Grandma")
    page.press("Copy link")
    query = page.browser.clipboard.partition("?")[2]
    assert query.replace("%3A", ":").replace("%2C", ",") == (
        "rules=classic&house=eleven_cards:true,gin_boxes:2&name=Grandma#house-rules"
    )

    friend = open_page(query=query, settings={"rules": {"preset": "modern", "target": 60}})
    assert "came with a link" in friend.text("#house-rules-intro")
    assert "house-rules" not in friend.stored
    friend.press("Save")
    assert stored(friend) == {rules("modern", target=60): "My rules", GRANDMA: "Grandma"}
    assert "?" not in friend.browser.address.url()
    friend.press("Play")
    assert friend.saved.match.rules == GRANDMA


def test_a_deleted_set_does_not_come_back_from_the_settings(open_page):
    page = open_page(stored={"house-rules": STORED})
    page.set(LIST, offered(page)["Club"])
    page.press("House rules")
    for left in (["Grandma"], []):
        page.press("Delete")
        page.press("Delete")
        assert list(offered(open_page(stored=dict(page.stored)))) == left
    assert page.find(LIST).value == "oklahoma"


def test_a_backup_brings_the_named_sets_and_loses_no_unnamed_one(open_page):
    def settings(when, own):
        return SETTINGS.format.dump(
            with_changes({}, Settings(own, own), ["rules", "own_rules"], when)
        )

    text = saved_data.backed_up(
        open_page(stored={"house-rules": STORED, "settings": settings("2026-03", CLUB)})
    )
    page = open_page(stored={"settings": settings("2026-02", rules(target=60))})
    assert "Also restored: Settings, House rules." in saved_data.restore(page, text)
    assert stored(page) == SETS | {rules(target=60): "My rules"}
    saved_data.restore(
        page, backup_of(BackupLine("settings", settings("2026-01", rules(target=70))))
    )
    assert list(offered(page)) == ["Grandma", "Club", "My rules", "My rules 2"]


def test_no_english_is_left(open_page, language):
    sets = {"house-rules": HOUSE_RULES.format.dump({GRANDMA: "q", CLUB: "qq"})}
    page = open_page(query="#house-rules", stored=sets, sources=language)
    page.click("#rule-set-list button")
    page.set("#rules-name", "qq")
    page.click('[data-action="settings.save"]')
    page.set("[name=box_bonus]", "0")
    page.set("[name=spades_double]", True)
    page.click("#rules-delete")
    assert page.text("#rules-name-note") and page.shows("#question")
    assert english_in(page) == set()


def test_sets_from_a_newer_release_are_set_aside(open_page):
    newer = json.dumps(json.loads(STORED) | {"version": 2})
    page = open_page(stored={"house-rules": newer})
    assert offered(page) == {} and saved_data.set_aside(page) == [newer]
