"""The built site, a server and Chromium, shared by the browser tests.

page       a tab whose relative URLs go to the site: page.goto("?speed=instant")
new_page   new_page(**context_options) gives another player's tab, in a profile of its own
host       host(files) starts another server: .url, .files, .stop()
axe        axe(page) fails on any WCAG 2.2 AA violation
problems   console errors, page errors and outside requests; any left at the end fail the test
"""

import functools
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from gin.site import node
from gin.site.build import build
from tools import chromium
from tools.hosts import Host

PATIENCE_MS = 90_000
# Optimising Python's WebAssembly costs each page a second of CPU, which few tests last to repay.
OPTIMISE_ONLY_THE_HOTTEST = "--js-flags=--wasm-tiering-budget=2000000000"
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site():
    return build()


@pytest.fixture(scope="session")
def server(site):
    with Host(site) as running:
        yield running


@pytest.fixture
def host():
    started = []

    def start(files):
        started.append(Host(files))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture(scope="session")
def launch():
    """launch(*flags) starts a Chromium, which the caller closes."""
    with sync_playwright() as playwright:
        yield functools.partial(chromium.launch, playwright, OPTIMISE_ONLY_THE_HOTTEST)


@pytest.fixture(scope="session")
def browser(launch):
    with launch() as running:
        yield running


@pytest.fixture
def problems():
    found = []
    yield found
    assert found == []


@pytest.fixture
def new_page(browser, server, problems):
    """Options are Playwright's, plus `browser` and `also`: other origins that it may ask."""
    contexts = []

    def open_page(browser=browser, also=(), **options):
        # The service worker would fetch the whole site behind every test's back.
        options = {"base_url": server.url, "service_workers": "block", **options}
        allowed = {urlsplit(url).netloc for url in (options["base_url"], *also)}

        def check_request(request):
            url = urlsplit(request.url)
            if url.scheme in ("http", "https") and url.netloc not in allowed:
                problems.append(f"request to another origin: {request.url}")

        def check_message(message):
            url = message.location.get("url", "")
            # Full Chromium asks for this icon by itself when a tab shows a file such as a .txt.
            if message.type == "error" and urlsplit(url).path != "/favicon.ico":
                problems.append(f"console: {message.text} ({url})")

        context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", check_request)
        context.on("console", check_message)
        context.on("weberror", lambda event: problems.append(f"page error: {event.error}"))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def axe():
    script = (node.modules() / "axe-core/axe.min.js").read_text("utf-8")
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(script)
        options = {"runOnly": tags, "resultTypes": ["violations"]}
        violations = page.evaluate("o => axe.run(o).then(r => r.violations)", options)
        found = [
            f"{violation['id']} at {place['target']}: {place['failureSummary']}"
            for violation in violations
            for place in violation["nodes"]
        ]
        assert not found, "\n".join(found)

    return check
