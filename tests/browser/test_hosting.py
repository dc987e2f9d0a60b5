"""The built site on a static host: under a path, offline, beside other apps, and updated."""

import pytest
from playwright.sync_api import expect

from gin.site import broker, online
from gin.site import server as site_server
from gin.site.build import build
from tests.browser.player import (
    MY_TURN,
    button,
    export,
    from_home,
    losing_move,
    phase,
    play_until,
    start,
    state,
    step,
    viewport,
    wait_for,
)
from tests.docs.examples import texts
from tools.hosts import FaultyHost

POLICY = texts("http")[0].removeprefix("Content-Security-Policy: ").strip()
CACHES = "caches.keys()"


def under(path, site):
    return {path + name: content for name, content in site.items()}


def stored_for_offline(page):
    page.wait_for_function("navigator.serviceWorker.controller")


def release(page):
    return page.evaluate("ginSite.release")


@pytest.fixture(scope="module")
def next_release():
    return build({"static/news.txt": b"A new release"})


def test_a_whole_match_offline_from_a_sub_path_of_a_host_with_few_mime_types(
    site, host, new_page, problems, monkeypatch
):
    for suffix in (".wasm", ".mjs", ".webmanifest", ".json"):
        monkeypatch.delitem(site_server.MIME_TYPES, suffix)
    server = host(under("card games/gin/", site))
    page = new_page(base_url=f"{server.url}card games/gin/", service_workers="allow")
    page.goto("")
    wait_for(page, "menu")
    expect(page.get_by_text("Ready to play offline.")).to_be_visible()
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}

    server.stop()
    devtools.send("Network.clearBrowserCache")
    start(page, "deal=offline&level=master&rules=tournament&speed=instant")
    play_until(page, "match-over", choose=losing_move)
    assert page.evaluate("[...document.images].every(i => !i.src || !i.complete || i.naturalWidth)")
    problems[:] = [problem for problem in problems if "fetching the script" not in problem]


def test_a_page_with_no_offline_copy_does_not_say_that_it_has_one(page):
    page.goto("")
    wait_for(page, "menu")
    expect(page.locator("#offline-ready")).to_have_count(1)
    expect(page.locator("#offline-ready")).to_be_hidden()


def test_the_documented_policy_allows_all_but_a_broker_that_it_does_not_name(new_page, problems):
    directives = {name: sources for name, *sources in map(str.split, POLICY.split(";"))}
    assert "'unsafe-inline'" not in directives["script-src"]
    assert online.DEFAULTS["broker"].replace("https", "wss")[:-1] in directives["connect-src"]
    with FaultyHost({}) as server, FaultyHost({}) as unnamed:
        server.files = build(online.as_source(broker.settings(unnamed.url)))
        server.headers = {
            "Content-Security-Policy": POLICY,
            "Content-Security-Policy-Report-Only": "connect-src 'none'",  # this blocks nothing
        }
        page = new_page(base_url=server.url, service_workers="allow", viewport=viewport("desktop"))
        start(page, "deal=strict&level=master&speed=instant")
        play_until(page, "hand-over")
        stored_for_offline(page)
        export(page)
        button(page, "Home").click()
        for screen in ("Settings", "Statistics"):
            button(page, screen).click()
            expect(page.get_by_role("heading", name=screen)).to_be_visible()
            page.keyboard.press("Escape")
        assert [problem for problem in problems if "report" not in problem.lower()] == []

        from_home(page, "Play online")
        button(page, "Invite a friend").click()
        expect(page.get_by_text("blocks online play")).to_be_visible()
        page.context.close()
        problems.clear()


def test_two_installs_keep_their_own_saves_and_caches(site, host, new_page):
    server = host(site | under("club/", site))
    page = new_page(base_url=server.url, service_workers="allow")
    start(page)
    step(page)
    hand = state(page)["cards"]
    stored_for_offline(page)

    page.goto("club/?deal=other&speed=instant")
    assert phase(page) == "menu"
    button(page, "Play").click()
    page.wait_for_function("navigator.serviceWorker.controller.scriptURL.includes('club')")
    assert set(state(page)["cards"]) != set(hand)
    step(page)

    page.goto("./?speed=instant")
    assert state(page)["cards"] == hand
    assert len(page.evaluate(CACHES)) == 2


def test_a_new_release_arrives_whole_and_between_matches(site, next_release, host, new_page):
    server = host(site)
    playing = new_page(base_url=server.url, service_workers="allow", viewport=viewport("desktop"))
    start(playing)
    step(playing)
    stored_for_offline(playing)
    playing.evaluate("caches.open('another app').then(() => {})")
    old = release(playing)

    # A host in mid-upload: the new worker is there, but one of its files is not right yet.
    (pack,) = (path for path in next_release if path.endswith("/core.pack"))
    server.files = next_release | {pack: b"<html>Not found</html>"}
    assert wake(playing) == "redundant"

    server.files = next_release
    assert wake(playing) == "installed"
    step(playing)
    assert release(playing) == old

    # Another tab goes to the menu, and changes over. The one that is playing stays as it is,
    # and can still open a screen, though the host no longer has the old release.
    idle = playing.context.new_page()
    idle.goto("?speed=instant")
    assert phase(idle) in MY_TURN
    assert release(idle) == old
    go_to_menu(idle)
    assert release(idle) != old
    hand = state(playing)["cards"]
    playing.locator("#menu").get_by_text("Settings").click()
    expect(playing.get_by_role("heading", name="Settings")).to_be_visible()
    playing.keyboard.press("Escape")
    assert release(playing) == old

    idle.close()
    go_to_menu(playing)
    assert release(playing) != old
    button(playing, "Continue match").click()
    assert state(playing)["cards"] == hand
    playing.evaluate("""async () => {
      while ((await caches.keys()).length > 2) await new Promise(r => setTimeout(r, 100));
    }""")
    assert playing.evaluate(CACHES) == ["another app", f"gin-rummy {server.url} {release(playing)}"]


def test_a_new_release_waits_for_a_match_that_only_memory_holds(site, next_release, host, new_page):
    server = host(site)
    page = new_page(base_url=server.url, service_workers="allow", viewport=viewport("desktop"))
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException(); }")
    start(page)
    step(page)
    stored_for_offline(page)
    old, hand = release(page), state(page)["cards"]
    server.files = next_release
    assert wake(page) == "installed"
    button(page, "Home").click()
    page.wait_for_timeout(5000)  # a reload that is not coming has no event to wait for
    assert release(page) == old
    button(page, "Continue match").click()
    expect(page.locator("body")).to_have_attribute("data-screen", "table")
    assert state(page)["cards"] == hand


def wake(page):
    """Wakes the tab, and says how the worker that it then finds ends up."""
    return page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      const found = new Promise(resolve => registration.onupdatefound = resolve);
      document.dispatchEvent(new Event("visibilitychange"));
      await found;
      const worker = registration.installing;
      await new Promise(resolve => worker.onstatechange = resolve);
      return worker.state;
    }""")


def go_to_menu(page):
    """The page reloads there, as a new release is waiting."""
    with page.expect_event("load"):
        button(page, "Home").click()
    wait_for(page, "menu")
