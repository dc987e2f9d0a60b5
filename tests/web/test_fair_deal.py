"""The fair-deal dialog, and the links that it writes."""

from gin.coach.fingerprint import fingerprint
from gin.engine.match import Match
from gin.engine.record import Record
from tests.engine.deals import rules
from tests.profile.matches import quick_win

PRINT, CODE = '#fair [data-text="print"]', '#fair [data-text="code"]'


def dealt(code):
    meta = {"id": "a", "level": "expert", "deal": code, "fingerprint": fingerprint(code)}
    return Record(Match.start(rules("modern")).deal_from(code), meta)


def test_checking_in_mid_match_asks_first_and_makes_it_a_known_deal(open_page):
    page = open_page(dealt("Secret"))
    page.press("Fair deal")
    page.press("Check the deal")
    page.press("Cancel")
    assert page.shows("#fair-sealed") and not page.text(CODE) and "help" not in page.saved.meta
    page.press("Check the deal")
    page.press("Reveal it")
    assert (page.text(CODE), page.saved.meta["help"]) == ("Secret", ["known-deal"])
    assert page.texts("#fair-findings .finding:not(.failed)") == [
        "The code fits the fingerprint.",
        "The code deals all 52 cards of the one hand, in the order played.",
    ]


def test_a_typed_fingerprint_is_checked_or_refused_by_name(open_page):
    page = open_page()
    page.press("Fair deal")
    page.set("#fair-other-code", "rum")
    for written, words in [("{x}", "checked: '{x}' is not a"), (fingerprint("gin"), "not fit")]:
        page.set("#fair-other-print", written)
        page.press("Check these")
        assert words in page.text("#fair-other-findings .failed")


def test_known_deals_start_from_the_dialog(open_page):
    def start(selector):
        page.click(selector)
        page.press("Start new match")
        assert page.saved.meta["help"] == ["known-deal"]
        page.press("Fair deal")
        return page.saved.match.rules.preset, *map(page.saved.meta.get, ("level", "seat", "deal"))

    page = open_page(dealt("gin"))
    page.press("Fair deal")
    assert start('[data-action="fair.swap"]') == ("modern", "expert", 1, "gin")
    page.set("#fair-own-code", "Our own")
    assert start('[data-action="fair.own"]') == ("classic", "intermediate", 0, "Our own")


def test_a_friends_link_holds_for_the_visit_and_leaves_the_players_choices_alone(open_page):
    query = "deal=gift&rules=modern&house=target:150,hollywood:true&level=beginner"
    shared = rules("modern", target=150, hollywood=True)
    own = {"rules": {"preset": "classic", "target": 200}, "level": "expert"}
    page = open_page(quick_win(deal="old"), query, own)
    settings = page.stored["settings"]
    assert "Beginner, under house rules based on Modern" in page.text("#shared")

    page.click('#landing [data-action="fair.open"]')
    assert page.text(PRINT) == fingerprint("gift") and not page.shows(".needs-match")
    page.press("See the deal of your last match")
    assert page.text(PRINT) == fingerprint("old")
    page.press("Close")

    page.press("Play")
    assert (page.saved.match.rules, page.saved.meta["deal"]) == (shared, "gift")
    page.press("Fair deal")
    page.click('[data-action="fair.share"]')
    assert page.find("#fair-link").value == page.browser.clipboard == f"https://gin.test/?{query}"
    page.press("Close")

    page.press("New match")
    page.press("Fair deal")
    promised = page.text(PRINT)
    page.press("Close")
    page.press("Start")
    assert page.browser.address.url().endswith(query.replace("deal=gift&", "?") + "#table")
    again, meta = page.saved
    assert (again.rules, meta["level"], meta["fingerprint"]) == (shared, "beginner", promised)
    assert page.stored["settings"] == settings


def test_the_landing_pages_seal_shows_the_fingerprint_of_the_deal_that_play_starts(open_page):
    page = open_page()
    page.press("Fair deal")
    promised = page.text(PRINT)
    assert page.shows("#fair-sealed") and not page.text(CODE)
    page.press("Close")
    page.press("Play")
    assert fingerprint(page.saved.meta["deal"]) == promised
