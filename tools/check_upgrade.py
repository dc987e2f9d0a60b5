"""Uses an earlier release in a real browser, upgrades it in place, and checks that nothing is lost.

    python -m tools.check_upgrade OLD_SITE [--save FILE]

OLD_SITE is a folder from that release's `python serve.py --build`. `--save` writes what the
release stored and backed up, as a fixture for tests/web/test_released_data.py.
"""

import argparse
import json
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, expect, sync_playwright

from gin.site.build import build
from tools import chromium
from tools.hosts import Host

AUTOPLAY = Path(__file__).with_name("autoplay.js")
PLAY_UNTIL = """async (phase) => {
  while (document.body.dataset.phase !== phase) {
    nextControl()?.click();
    await new Promise((done) => setTimeout(done, 20));
  }
}"""
STORAGE = """async () => {
  const prefix = "gin-rummy:/:", opening = indexedDB.open(prefix + "history");
  const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const database = await result(opening);
  const table = (name) => database.transaction(name).objectStore(name);
  const ids = await result(table("entries").getAllKeys());
  const entries = await result(table("entries").getAll());
  const records = await result(table("records").getAll());
  database.close();
  const texts = Object.entries(localStorage).map(([key, text]) => [key.replace(prefix, ""), text]);
  const rows = ids.map((id, n) => [id, entries[n], records[n]]);
  return { texts: Object.fromEntries(texts.sort()), rows };
}"""


def press(page: Page, *names: str) -> None:
    for name in names:
        page.evaluate("document.querySelectorAll('#notices .close').forEach((it) => it.click())")
        page.get_by_role("button", name=name, exact=True).first.click()


def act(page: Page, action: str) -> None:
    """Presses a button by its action, wherever a release has put it."""
    page.wait_for_timeout(700)
    page.locator(f'[data-action="{action}"]').first.dispatch_event("click")


def use(page: Page, everything: bool) -> None:
    """Finishes a match and leaves another under way. `everything` is for the later release."""
    page.evaluate(PLAY_UNTIL, "match-over")
    if everything:
        act(page, "home")
        act(page, "daily.play")
        page.wait_for_selector('#table[data-look="daily"]')
        page.evaluate(PLAY_UNTIL, "discard")
        act(page, "home")
        press(page, "Score pad", "Start")
        for key in ("Player 1", "4", "2", "5"):
            page.locator("#pad-entry").get_by_role("button", name=key, exact=True).click()
        press(page, "Close", "Two players", "Start")
        page.locator("#cover-lift").click()
        press(page, "Pass")
        act(page, "home")
        press(page, "Puzzles")
        page.locator('#puzzles [value="missed-take"]').click()
        expect(page.locator("#puzzle-question")).to_be_visible()
        page.keyboard.press("t")
        act(page, "home")
        act(page, "lesson.start")
        act(page, "lesson.next")
        act(page, "home")
    page.evaluate(PLAY_UNTIL, "discard")
    act(page, "settings.open")
    page.locator('#settings [value="blue"]').check(force=True)
    page.keyboard.press("Escape")


def back_up(page: Page) -> str:
    act(page, "stats.open")
    page.get_by_role("radio", name="Backup").check()
    with page.expect_download() as download:
        press(page, "Back up now")
    page.keyboard.press("Escape")
    return download.value.path().read_text("utf-8")


def held(backup: str) -> dict[str, Any]:
    """What a backup holds, in a form that does not depend on the release that wrote it."""
    found: dict[str, Any] = {}
    for line in map(json.loads, backup.splitlines()[1:]):
        kind, data = line["kind"], json.loads(line.get("text") or line["entry"])
        if kind in ("score-pad", "pad"):
            found |= {f"pad {pad['id']}": pad["lines"] for pad in data.get("pads", [data])}
        elif kind.startswith("two-players"):
            found |= {f"pair {it['id']}": json.loads(it["record"]) for it in data["matches"]}
        else:
            found[f"{kind} {line.get('id', '')}".strip()] = data
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old_site", type=Path)
    parser.add_argument("--save", type=Path)
    options = parser.parse_args()
    paths = (path for path in options.old_site.rglob("*") if path.is_file())
    old = {path.relative_to(options.old_site).as_posix(): path.read_bytes() for path in paths}
    expect.set_options(timeout=60_000)
    with Host(old) as host, sync_playwright() as playwright, chromium.launch(playwright) as browser:
        page, errors = browser.new_page(viewport={"width": 1280, "height": 900}), []
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.add_init_script(path=AUTOPLAY)
        page.goto(f"{host.url}?speed=instant&level=beginner")
        use(page, everything=b"pad.open" in old["index.html"])
        before, hand = back_up(page), page.locator("#hand [data-card]")
        cards = hand.evaluate_all("cards => cards.map((card) => card.dataset.card)")
        if options.save:
            profile = page.evaluate(STORAGE) | {"backup": before}
            options.save.write_text(json.dumps(profile, indent=1) + "\n", "utf-8")

        page.wait_for_function("navigator.serviceWorker.controller")
        release, host.files = page.evaluate("ginSite.release"), build()
        act(page, "home")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        page.wait_for_function("old => window.ginSite && ginSite.release !== old", arg=release)
        expect(page.locator("body")).not_to_have_attribute("data-phase", "loading")
        if page.locator("#continue").is_visible():
            press(page, "Continue match")
        expect(page.locator("body")).to_have_attribute("data-phase", "discard")
        assert hand.evaluate_all("cards => cards.map((card) => card.dataset.card)") == cards
        was, now = held(before), held(back_up(page))
        lost = [name for name in was if was[name] != now.get(name)]
        assert not lost and not errors, (lost, errors)
        page.evaluate(PLAY_UNTIL, "match-over")
        print(f"Upgraded, played on, and still has: {', '.join(was)}")


if __name__ == "__main__":
    main()
