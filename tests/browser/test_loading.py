"""Start-up: what shows before Python is up, and what happens when it does not come up."""

import gzip
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from gin.site.build import build, sources
from tests.browser.player import (
    MY_TURN,
    button,
    phase,
    saved,
    show_choices,
    step,
    viewport,
    wait_for,
)
from tools.hosts import FaultyHost

QUERY = "?deal=test&speed=instant"


def expect_failure(page, why):
    expect(page.locator("#load-error-text")).to_contain_text(why)
    expect(page.locator("#load-retry")).to_be_in_viewport()


def wait_out(page, message):
    """Lets time pass until the message shows. Each byte that is still on its way defers that."""
    for _ in range(300):
        page.clock.fast_forward("00:31")
        page.wait_for_timeout(100)
        if message.is_visible():
            return
    raise AssertionError("still waiting")


def test_play_pressed_during_a_failed_load_is_remembered_by_the_retry(page, problems, axe):
    held = []
    page.route("**/core.pack", lambda route: held.append(route))
    page.goto(QUERY, wait_until="domcontentloaded")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    button(page, "Play").click()
    expect(page.locator("#stock .riffle .back").first).to_be_visible()
    expect(page.get_by_role("log")).to_contain_text("Your match starts in a moment")
    page.wait_for_function("document.querySelector('#load-progress').value > 0.5")
    expect(page.locator("#load-progress")).to_be_hidden()
    axe(page)
    expect(page.locator("#load-error")).to_be_hidden()

    held[0].abort()
    expect_failure(page, "could not be downloaded")
    axe(page)
    problems.clear()

    page.unroute("**/core.pack")
    page.locator("#load-retry").click()
    assert phase(page) in MY_TURN
    expect(page.locator(".riffle, [data-early]")).to_have_count(0)


@pytest.fixture
def faulty(site):
    with FaultyHost(site) as running:
        yield running


@pytest.fixture
def visitor(faulty, new_page, problems):
    """A tab on the faulty host. The console may complain of that, but nothing else may go wrong."""
    yield new_page(base_url=faulty.url, reduced_motion="reduce", viewport=viewport("phone"))
    problems[:] = [
        problem for problem in problems if "Traceback" in problem or "origin:" in problem
    ]


def requests_of(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    return asked


def heavy(asked):
    return [url for url in asked if re.search(r"/runtime/|\.pack|python\.js", url)]


def test_the_downloads_and_play_wait_for_no_script_and_come_to_little(page, site):
    asked, held = requests_of(page), []
    page.route("**/boot.js", lambda route: held.append(route))
    with page.expect_request("**/*.wasm"), page.expect_request("**/core.pack"):
        page.goto(QUERY, wait_until="commit")
    show_choices(page)
    page.get_by_role("radio", name="Beginner").check()
    button(page, "Play").click()
    held[0].continue_()
    assert phase(page) in MY_TURN
    assert saved(page).meta["level"] == "beginner"

    paths = {urlsplit(url).path[1:] or "index.html" for url in asked}
    assert sum(len(gzip.compress(site[path], 6)) for path in paths) <= 5_500_000
    packs = {path.rpartition("/")[2] for path in paths if path.endswith(".pack")}
    assert packs == {"core.pack", "game.pack"}


WRONG_FILE, OFFLINE = "did not send the right file", "Check your connection"
START_FAULTS = [
    ("*/python.js", "page", WRONG_FILE),
    ("*/pyodide.js", "half", WRONG_FILE),
    ("*/pyodide.asm.js", "mistyped", "wrong MIME type (text/plain)"),
    ("*/pyodide.asm.js", "page", WRONG_FILE),
    ("*/core-*.js", "cut", OFFLINE),
    ("*/core-*.js", "half", WRONG_FILE),
    ("*/error-*.js", "absent", WRONG_FILE),
    ("*.wasm", "absent", WRONG_FILE),
    ("*.wasm", "page", WRONG_FILE),
    ("*.wasm", "cut", OFFLINE),
    ("*.wasm", "half", WRONG_FILE),
    ("*/core.pack", "page", WRONG_FILE),
    ("*/core.pack", "cut", OFFLINE),
    ("*/game.pack", "page", WRONG_FILE),
]


@pytest.mark.parametrize(("files", "fault", "why"), START_FAULTS)
def test_a_host_at_fault_is_named(faulty, visitor, files, fault, why):
    faulty.faults = {files: fault}
    visitor.goto(QUERY)
    expect_failure(visitor, why)


def test_trying_again_passes_over_the_wrong_files_that_the_browser_kept(faulty, visitor):
    # This policy lacks the hash of the page's inline script, and the game starts without that.
    faulty.headers = {"Content-Security-Policy": "script-src 'self' 'unsafe-eval'"}
    faulty.faults = {"*/core.pack": "page"}
    visitor.goto(QUERY)
    expect_failure(visitor, WRONG_FILE)
    faulty.faults = {"*.zip": "page"}  # it is empty, so nothing is lost with it
    button(visitor, "Try again").click()
    wait_for(visitor, "menu")


@pytest.mark.parametrize(
    ("policy", "directive"),
    [
        ("script-src 'self'", "script-src"),
        ("script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'", "script-src"),
        ("require-trusted-types-for 'script'", "script-src"),
        ("default-src 'self' 'unsafe-eval'", "style-src"),
        ("connect-src 'none'", "connect-src"),
        ("img-src 'none'", "img-src"),
    ],
)
def test_a_security_policy_that_blocks_the_game_is_named(faulty, visitor, policy, directive):
    faulty.headers = {"Content-Security-Policy": policy}
    visitor.goto(QUERY)
    expect_failure(visitor, f"security policy (Content-Security-Policy: {directive})")


@pytest.mark.parametrize(
    ("policy", "faults"),
    [
        ("script-src 'nonce-abc'", {}),
        ("default-src 'none'", {}),
        ("", {"*/boot.js": "page"}),
        ("", {"*/boot.js": "stalled"}),
    ],
)
def test_a_page_whose_scripts_never_run_says_so(faulty, visitor, policy, faults):
    faulty.headers, faulty.faults = {"Content-Security-Policy": policy}, faults
    visitor.goto(QUERY, wait_until="commit")
    expect(visitor.locator("#load-status")).to_be_attached()
    for _ in range(2):  # the second wait begins when the first has ended
        visitor.evaluate("document.getAnimations().forEach(w => w.animationName && w.finish())")
    expect(visitor.get_by_text("The game has not started")).to_be_visible()
    expect(visitor.get_by_role("link", name="Try again")).to_be_visible()
    if "default-src" not in policy:  # which leaves no styles, and so a very long page
        expect(visitor.get_by_role("link", name="Try again")).to_be_in_viewport()


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.DecompressionStream",
        "delete window.CSS",
        "CSS.supports = style => !style.includes('animation-composition')",
        "CSS.supports = style => !style.includes('dvh')",
        "CSS.supports = style => !style.includes('cqw')",
        "CSS.supports = style => !style.includes(':has')",
    ],
    ids=["Safari 16.3", "ancient", "Chrome 111", "Chrome 107", "Chrome 104", "Firefox 120"],
)
def test_an_old_browser_gets_one_sentence_and_the_guide_and_no_runtime(page, axe, lack):
    asked = requests_of(page)
    page.add_init_script(lack)
    page.goto(QUERY)
    title, sentence = filter(None, page.locator(".hero").inner_text().splitlines())
    assert sentence.startswith("This browser is too old")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    assert heavy(asked) == []
    if "dvh" in lack:
        axe(page)


def test_a_browser_without_webassembly_is_told_so(page):
    asked = requests_of(page)
    page.add_init_script("delete window.WebAssembly")
    page.goto(QUERY)
    expect_failure(page, "no WebAssembly")
    assert heavy(asked) == []


def test_a_stalled_download_says_so(page):
    page.clock.install()
    page.route("**/pyodide.asm.js", lambda route: None)
    page.goto(QUERY, wait_until="commit")
    expect(page.locator("#load-status")).to_be_visible()
    wait_out(page, page.locator("#load-retry"))
    expect_failure(page, "stalled")


def test_an_error_in_python_is_shown(page, problems):
    page.add_init_script("window.matchMedia = null")
    page.goto(QUERY)
    expect_failure(page, re.compile("could not start: TypeError"))
    problems.clear()


def test_an_error_on_the_way_to_the_menu_is_shown(faulty, visitor, problems):
    entry = "gin/web/features/home/arrival.py"
    faulty.files = build({entry: sources()[entry] + b"async def arrive(*_): raise OSError('no')"})
    visitor.goto(QUERY)
    expect_failure(visitor, "could not start: OSError")
    problems.clear()


def test_a_screen_that_fails_to_download_spoils_nothing_and_opens_later(faulty, visitor):
    visitor.clock.install()
    visitor.goto(QUERY)
    wait_for(visitor, "menu")
    notices = visitor.locator("#notices")
    for faults, why in [
        ({"*/settings.*": "page"}, WRONG_FILE),
        ({"*/settings.*": "half"}, WRONG_FILE),
        ({"*/settings.*": "cut"}, OFFLINE),
        ({"*/settings.*": "stalled"}, "nothing is arriving"),
        ({"*/settings.css": "page"}, WRONG_FILE),
    ]:
        faulty.faults = faults
        button(visitor, "Settings").click()
        if "stalled" in faults.values():
            wait_out(visitor, notices.get_by_text(why))
        expect(notices).to_contain_text(why)
        button(visitor, "Dismiss").click()
        assert visitor.locator("#landing").count() == 1

    faulty.faults = {}
    button(visitor, "Settings").click()
    expect(visitor.get_by_role("dialog")).to_be_visible()
    assert visitor.locator("#settings").count() == 1
    visitor.keyboard.press("Escape")

    load = "ginSite.import('static/lib/qr.js').then(Object.keys, error => error.why)"
    for fault, outcome in [("page", "missing"), ("cut", "network"), ("", ["qrcode"])]:
        faulty.faults = {"*/qr.js": fault}
        assert visitor.evaluate(load) == outcome


def test_the_table_says_that_master_or_a_card_is_missing_and_tries_again(faulty, visitor):
    faulty.faults = {"*/master.pack": "page", "*/big/*.svg": "page"}
    visitor.goto(f"{QUERY}&level=master#play")
    prompt, notices = visitor.locator("#prompt"), visitor.locator(".notice")
    visitor.wait_for_function("document.body.dataset.phase !== 'loading'")
    if visitor.locator("body").get_attribute("data-phase") == "offer":
        step(visitor, lambda now: "pass")
    expect(prompt).to_have_text("Master could not be downloaded.")
    master, cards = notices.filter(has_text=WRONG_FILE), notices.filter(has_text="pictures")
    expect(notices).to_have_count(2)
    expect(notices.locator("visible=true")).to_have_count(1)  # on a phone, to keep the piles clear
    visitor.set_viewport_size(viewport("tablet"))
    button(master, "Try again").click()
    expect(master).to_be_visible()

    faulty.faults = {"*/master.pack": "page"}
    button(cards, "Try again").click()
    visitor.wait_for_function(
        "[...document.querySelectorAll('#hand img')].filter(i => i.naturalWidth).length === 10"
    )
    faulty.faults = {}
    assert phase(visitor) in MY_TURN
    expect(prompt).not_to_contain_text("downloaded")
    expect(master).to_have_count(0)
