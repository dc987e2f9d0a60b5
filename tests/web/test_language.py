"""Choosing a language. tests/browser/test_languages.py has the page in one."""

import json

from tests.web.fake_page import position

MENU = "#settings [name=language]"


def in_settings(page):
    page.do(lambda: page.app.actions.run("settings.open"))
    return page


def stored(page):
    return json.loads(page.browser.local.read("settings") or "{}").get("language")


def test_a_choice_is_stored_and_replaces_the_links(open_page):
    page = in_settings(open_page(query="lang=EN-gb&speed=instant"))
    assert (page.find(MENU).value, page.notices, stored(page)) == ("en", [], None)
    page.set(MENU, "de")
    assert (stored(page), page.app.browser.site.reloads) == ("de", 1)
    assert page.app.browser.address.query() == {"speed": "instant"}


def test_the_language_in_use_needs_no_reload(open_page):
    page = in_settings(open_page())
    page.set(MENU, "en")
    assert (stored(page), page.app.browser.site.reloads) == ("en", 0)


def test_a_language_that_does_not_come_changes_nothing(open_page):
    page = in_settings(open_page())
    page.app.browser.site.missing.add("fr")
    page.set(MENU, "fr")
    assert page.notices == ["That language could not be downloaded, so nothing has changed."]
    assert (page.find(MENU).value, stored(page), page.app.browser.site.reloads) == ("auto", None, 0)


def test_without_storage_the_player_is_asked_first_and_the_address_has_the_choice(open_page):
    page = open_page(position("take"))
    page.browser.local.full = True
    page.tap(page.cards.split()[0])
    page.press("Discard")
    in_settings(page).set(MENU, "es")
    page.press("Keep my match")
    assert (page.find(MENU).value, page.app.browser.site.reloads) == ("auto", 0)
    page.set(MENU, "es")
    page.press("Change language")
    assert (page.app.browser.address.query()["lang"], page.app.browser.site.reloads) == ("es", 1)


def test_a_language_that_the_game_lacks_is_named(open_page):
    assert open_page(query="lang=it").notices == [
        "This link's lang option, 'it', is not one of en, es, fr, de. The default is used."
    ]
