"""The player's page at every size, and the browser's own Back, Forward and reload."""

import re

from playwright.sync_api import expect

from tests.browser.player import button, close_dialog, phase, show_choices, wait_for
from tests.browser.stored import prepare
from tests.profile.matches import nearly_won

SIZES = [(320, 568), (390, 844), (667, 331), (820, 1180), (1180, 820), (1440, 900)]
PLACES = """() => [...document.querySelectorAll(".hero :is(button, input, select)")]
  .filter(control => control.checkVisibility() && !control.closest("#loading"))
  .map(control => control.closest(".entry") ?? control)  // its button reaches across it
  .map(target => Object.values(target.getBoundingClientRect().toJSON()).map(Math.round))"""
FITS = """() => [...document.querySelectorAll(".hero, .opponent, .hero .tile")]
  .filter(box => box.checkVisibility())  // what is folded away keeps its old sizes
  .every(box => box.scrollWidth <= box.clientWidth)"""


def at_every_size(page):
    """Where each control is."""
    places = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for name in ("Play", "Play with people", "Learn"):
            expect(button(page, name)).to_be_in_viewport(ratio=1)
        assert page.evaluate(FITS), (width, height)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        places.append(page.evaluate(PLACES))
    return places


def test_nothing_moves_when_python_comes_and_the_history_leads_where_it_should(page, axe):
    held = []
    page.route("**/core.pack", lambda route: held.append(route))
    page.goto("./?speed=instant", wait_until="domcontentloaded")
    page.wait_for_selector("#not-started", state="detached")
    loading = at_every_size(page)
    held[0].continue_()
    page.unroute("**/core.pack")
    wait_for(page, "menu")
    assert at_every_size(page) == loading
    axe(page)
    show_choices(page)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(FITS), (width, height)
    axe(page)
    page.get_by_role("radio", name="Intermediate").press("ArrowLeft")
    expect(page.get_by_role("radio", name="Beginner")).to_be_checked()
    expect(page.get_by_text("Against Beginner")).to_be_visible()
    for menu in ("Play with people", "Learn"):
        button(page, menu).click()
        axe(page)
        close_dialog(page)

    prepare(page, match=nearly_won())
    page.goto("./?speed=instant")
    assert phase(page) == "discard"
    page.locator('#hand [data-card="TS"]').click()
    button(page, "Knock").click()
    wait_for(page, "match-over")
    page.go_back()
    wait_for(page, "menu")
    assert at_every_size(page) == loading
    axe(page)
    page.reload()
    wait_for(page, "menu")
    page.go_forward()
    wait_for(page, "match-over")
    expect(page).to_have_url(re.compile("#table$"))
