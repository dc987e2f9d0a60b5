"""Start-up: what shows before Python is up, and what happens when it does not come up."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import MY_TURN, button, phase, step, wait_for

QUERY = "?deal=test&speed=instant"


def expect_failure(page, why):
    expect(page.locator("#load-error-text")).to_contain_text(why)
    expect(page.locator("#load-retry")).to_be_visible()


def test_play_pressed_during_a_failed_load_is_remembered_by_the_retry(page, problems, axe):
    held = []
    page.route("**/core.pack", lambda route: held.append(route))
    page.goto(QUERY, wait_until="domcontentloaded")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    button(page, "Play").click()
    expect(page.locator("#load-status")).to_contain_text("Your match starts in a moment")
    page.wait_for_function("document.querySelector('#load-progress').value > 0.5")
    expect(page.locator("#load-error")).to_be_hidden()

    held[0].abort()
    expect_failure(page, "could not be downloaded")
    axe(page)
    problems.clear()

    page.unroute("**/core.pack")
    page.locator("#load-retry").click()
    assert phase(page) in MY_TURN


def mistyped(route):
    route.fulfill(response=route.fetch(), content_type="text/plain")


@pytest.mark.parametrize(
    ("files", "fault", "why"),
    [
        ("**/pyodide.asm.js", mistyped, "wrong MIME type (text/plain)"),
        ("**/core-*.js", lambda route: route.abort(), "could not be downloaded"),
        ("**/*.wasm", lambda route: route.fulfill(status=404), "could not be downloaded"),
        ("**/*.wasm", lambda route: route.fulfill(body="<html>"), "could not start"),
    ],
    ids=["script type", "lost script", "lost wasm", "error page for wasm"],
)
def test_a_host_at_fault_is_named(page, problems, files, fault, why):
    page.route(files, fault)
    page.goto(QUERY)
    expect_failure(page, why)
    problems.clear()


def test_a_browser_without_webassembly_is_told_so(page, problems):
    page.add_init_script("delete window.WebAssembly")
    page.goto(QUERY)
    expect_failure(page, "no WebAssembly")
    problems.clear()


def test_a_stalled_download_says_so(page):
    page.clock.install()
    page.route("**/pyodide.asm.js", lambda route: None)
    page.goto(QUERY, wait_until="commit")
    expect(page.locator("#load-status")).to_be_visible()
    page.clock.fast_forward("00:31")
    expect_failure(page, "stalled")


def test_an_error_in_python_is_shown(page, problems):
    page.add_init_script("window.URL.prototype.__defineGetter__('searchParams', () => null)")
    page.goto(QUERY)
    expect_failure(page, re.compile("could not start: AttributeError"))
    problems.clear()


def test_a_screen_that_fails_to_download_can_be_opened_again(page, problems):
    page.goto(QUERY)
    wait_for(page, "menu")
    page.route("**/settings.*", lambda route: route.abort())
    button(page, "Settings").click()
    expect(page.get_by_text("could not be downloaded")).to_be_visible()
    problems.clear()

    page.unroute("**/settings.*")
    button(page, "Settings").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    button(page, "Play").click()
    assert step(page) in MY_TURN
