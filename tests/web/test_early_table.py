"""The snapshot that a visit leaves for the next, and the taps that were made on it."""

import json
import zlib

from gin.engine.cards import NAMES, each
from gin.engine.record import write_record
from tests.web.fake_page import position

TO_DISCARD = ("pass", "pass", "draw")


def snapshot(page, slot="match"):
    page.wait(1)
    return json.loads(page.stored[f"snapshot-{slot}"])


def stamp(page):
    texts = (page.stored.get(key, "") for key in ("match", "settings", "order:test"))
    return zlib.crc32("\n".join(texts).encode())


def after(*taps):
    def prepare(browser):
        browser.site.sketch, browser.site.early_taps = "snapshot", taps

    return prepare


def test_a_snapshot_has_the_players_cards_and_none_that_are_hidden(open_page):
    page = open_page(position(*TO_DISCARD, meta={"deal": "a secret"}))
    kept, hand = snapshot(page), page.saved.match.hand
    assert " ".join(held["card"] for held in kept["play"]["hand"]) == page.cards
    assert (kept["version"], kept["stamp"], kept["play"]["backs"]) == (1, stamp(page), 10)
    text = json.dumps(kept)
    seen = {NAMES[card] for card in (*each(hand.held[0]), *hand.table.pile)}
    assert {name for name in NAMES if f'"{name}"' in text} == seen
    assert "a secret" not in text
    assert len(text) < 4000


def test_it_is_stored_after_a_move_has_been_drawn_or_as_the_page_is_left(open_page):
    page = open_page(position("pass", "pass"))
    before = snapshot(page)
    page.click("#stock")
    assert json.loads(page.stored["snapshot-match"]) == before
    assert before["stamp"] != stamp(page)
    page.do(lambda: page.browser.tell_window("pagehide"), wait=0)
    assert json.loads(page.stored["snapshot-match"])["stamp"] == stamp(page)


def test_a_selection_is_no_part_of_it(open_page):
    page = open_page(position(*TO_DISCARD))
    before = snapshot(page)
    page.tap(page.cards[:2])
    page.do(lambda: page.browser.tell_window("pagehide"))
    assert snapshot(page) == before


def test_a_tab_that_has_fallen_behind_stores_none(open_page):
    page = open_page(position("pass", "pass"))
    page.stored["match"] = write_record(position(*TO_DISCARD))
    page.wait(1)
    assert "snapshot-match" not in page.stored


def test_it_names_the_link_only_if_that_leads_to_this_match(open_page):
    for query, link in [("deal=test", {"deal": "test"}), ("deal=other", {})]:
        assert snapshot(open_page(position(*TO_DISCARD), query))["link"] == link


def test_the_daily_deal_has_its_own(open_page):
    page = open_page(position(*TO_DISCARD))
    before = snapshot(page)
    page.do(lambda: page.app.actions.run("daily.play"))
    assert snapshot(page, "daily-match")["texts"]["table-title"] == "Daily deal"
    assert snapshot(page) == before


def test_an_early_tap_selects_a_card_or_opens_the_menu(open_page):
    saved = position(*TO_DISCARD)
    name = NAMES[each(saved.match.hand.held[0])[0]]
    page = open_page(saved, prepare=after(("card", name), ("card", name), ("action", "drawer")))
    assert page.find('#hand [aria-pressed="true"]').dataset.card == name
    assert page.find("#drawer").open
    assert page.moves == list(TO_DISCARD)


def test_cards_that_have_been_seen_are_not_dealt_again(open_page):
    def dealt(prepare):
        page = open_page(position(), query="", prepare=prepare)
        return bool(page.app.table._motion._batch.travelled)

    assert dealt(None)
    assert not dealt(after())
