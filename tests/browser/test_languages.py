"""The page in another language: from its first frame, offline, and when the download fails."""

from playwright.sync_api import expect

from tests.browser.player import button, close_dialog, phase, wait_for
from tests.browser.test_hosting import release, stored_for_offline, wake
from tools.hosts import FaultyHost

KEPT = """async release => {
  const name = (await caches.keys()).find(name => name.endsWith(release));
  const files = await (await caches.open(name)).keys();
  return files.map(({url}) => url.split("/languages/")[1]).filter(Boolean).sort();
}"""
NEXT = "0123456789abcdef"


def renamed(site, old, new):
    """The same files as another release, which is quicker than building one."""
    named = {
        path: site[path].replace(old.encode(), new.encode()) for path in ("index.html", "sw.js")
    }
    return {path.replace(old, new): content for path, content in site.items()} | named


def test_a_language_is_fetched_when_used_and_then_kept_through_an_update(site, host, new_page):
    server = host(site)
    page = new_page(base_url=server.url, service_workers="allow", locale="de-AT")
    page.goto("?speed=instant&deal=test")
    button(page, "Spielen").click()
    phase(page)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#prompt")).to_contain_text("Du bist dran")
    stored_for_offline(page)
    assert page.evaluate(KEPT, release(page)) == ["de.json"]

    server.files = site | renamed(site, release(page), NEXT)
    assert wake(page) == "installed"
    assert page.evaluate(KEPT, NEXT) == ["de.json"]

    page.locator("#menu").get_by_text("Einstellungen").click()
    page.get_by_label("Sprache").select_option("fr")
    expect(page.get_by_role("heading", name="Réglages")).to_be_visible()
    close_dialog(page)
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.locator("#table[data-early] #hand [data-card]").first).to_be_attached()
    phase(page)
    expect(page.locator("#prompt")).to_contain_text("À vous")


def test_home_speaks_the_language_before_python_is_up(site, new_page, problems):
    with FaultyHost(site) as server:
        server.faults = {"*/core.pack": "absent"}
        page, asked = new_page(base_url=server.url, locale="es-MX"), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto("?lang=en")
        expect(page.locator("#load-error")).to_contain_text("could not be downloaded")
        assert [url for url in asked if "/languages/" in url] == []

        page.goto("")
        expect(page.locator("#load-error")).to_contain_text("No se pudo descargar")
        assert page.title().startswith("Gin Rummy: juega")

        page.add_init_script("delete window.DecompressionStream")
        page.goto("?lang=FR_ca")
        expect(page.locator("#too-old")).to_contain_text("Ce navigateur est trop ancien")

        server.faults = {"*/de.json": "page"}
        page = new_page(base_url=server.url, locale="de")
        page.goto("")
        wait_for(page, "menu")
        expect(page.locator("#notices")).to_contain_text("Deutsch konnte nicht geladen werden")
        expect(page.locator("html")).to_have_attribute("lang", "en")
        server.faults = {}
        button(page, "Try again").click()
        expect(button(page, "Spielen")).to_be_visible()
    problems[:] = [problem for problem in problems if "core.pack" not in problem]
