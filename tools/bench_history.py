"""The page with ten years of play, beside the page with none: python -m tools.bench_history

docs/measurements.md has the method and the figures.
"""

import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter, time

from playwright.sync_api import Page, sync_playwright

from gin import bots
from gin.engine.match import Match
from gin.engine.record import Record
from gin.engine.rules import PRESETS
from gin.engine.seats import SEATS
from gin.engine.view import View
from gin.profile import daily, pads
from gin.profile.history import item_of
from gin.profile.matches import FINISHED
from gin.site.build import build
from gin.store.backup_file import BackupLine, write_head, write_line
from gin.store.declarations import Item
from tools import chromium
from tools.hosts import GzipHost

MATCHES, SCORE_PADS, DAYS = 10_000, 1000, 3650
ROUNDS = 4

# Notes when a move can first be made, and the longest task that held the page up.
STOPWATCH = """
window.playable = new Promise((resolve) => new MutationObserver(() => {
  if (["offer", "draw", "discard"].includes(document.body?.dataset.phase))
    resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] }));
window.longest = 0;
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
}).observe({ type: "longtask" });
"""
# Draws and throws the card back, five times. Returns how long each move's handler ran.
MOVES = """async () => {
  const times = [], $ = (selector) => document.querySelector(selector);
  const presses = {offer: "#pass", draw: "#stock", discard: "#discard", "hand-over": "#next-hand"};
  while (times.length < 10 && document.body.dataset.phase !== "match-over") {
    const phase = document.body.dataset.phase;
    if (phase === "discard") $("#hand .drawn").click();
    const start = performance.now();
    if (phase in presses) { $(presses[phase]).click(); times.push(performance.now() - start); }
    await new Promise((done) => setTimeout(done, 30));
  }
  return times;
}"""
# Presses something, and returns the time until the frame that shows `wanted`.
OPEN = """async ([pressed, wanted]) => {
  const start = performance.now();
  document.querySelector(pressed).click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(wanted)?.checkVisibility());
  return performance.now() - start;
}"""
SCREENS = {
    "Statistics": ('[data-action="stats.open"]', "#stats-results"),
    "then its History": ('[name="stats-page"][value="history"]', "#stats-history"),
    "Score pad": ('[data-action="pad.open"]', "#pad"),
}


def played(code: str) -> Match:
    match = Match.start(PRESETS["classic"])
    while not match.over:
        match = match.deal_from(code)
        while not match.hand.finished:
            match = match.play(bots.choose("beginner", View.of(match, match.hand.table.turn)))
    return match


def write_backup(path: Path) -> None:
    matches, log, lines = [played(str(n)) for n in range(10)], daily.Log(), []
    for n in range(MATCHES):
        day = daily.shifted(daily.day_at(time()), n * DAYS // MATCHES - DAYS)
        meta = {"id": str(n), "level": "beginner", "finished": f"{day}T12:00:00Z"}
        row = FINISHED.row(item_of(Record(matches[n % 10], meta)))
        lines.append(BackupLine(FINISHED.key, row.body, row.id, row.head))
        if not log[day].id:
            log = log.noted(day, daily.Day(f"{n:016}", f"{day}T12:00:00Z", False, "WLW", (47, 12)))
    hands = tuple(pads.Line(knocker=SEATS[n % 2], own=4, other=25) for n in range(9))
    for n in range(SCORE_PADS):
        pad = pads.Pad(
            f"{n:016}", "2026-01-01T12:00:00Z", ("Ann", "Bob"), PRESETS["classic"], hands
        )
        lines.append(BackupLine(pads.PADS.key, "", pad.id, pads.PADS.row(Item(pad)).head))
    lines.sort(key=lambda line: (line.kind, line.id))  # as the page writes them
    lines.append(BackupLine(daily.CALENDAR.key, daily.CALENDAR.format.dump(log)))
    path.write_text("\n".join([write_head(len(lines)), *map(write_line, lines)]))


def report(page: Page, what: str, start: float) -> None:
    seconds, longest = perf_counter() - start, page.evaluate("longest")
    held = f"{longest:.0f} ms" if longest else "under 50 ms"
    print(f"{what}: {seconds:.1f} s, longest task {held}")
    page.evaluate("longest = 0")


def restore_and_back_up(page: Page, backup: Path) -> None:
    page.get_by_role("button", name="Statistics").click()
    page.get_by_role("radio", name="Backup").check()
    start = page.evaluate("longest = 0") + perf_counter()
    page.locator("#backup-file").set_input_files(backup)
    page.get_by_text(f"Restored {MATCHES:,}").wait_for(timeout=240_000)
    report(page, f"restoring a backup of {backup.stat().st_size / 1e6:.0f} MB", start)

    start = perf_counter()
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up now").click()
    report(page, "making a backup", start)
    written = download.value.path().read_text("utf-8")
    assert written.count('{"kind": "finished"') == MATCHES
    assert written.count('{"kind": "pad"') == SCORE_PADS
    page.wait_for_function("localStorage['gin-rummy:/:summary']")
    # Grading ten years of matches in the background is another benchmark's business.
    page.evaluate("localStorage['gin-rummy:/:graded'] = ginSite.release")

    page.keyboard.press("Escape")  # or the reload would return to the backup
    page.wait_for_url("**#table")


def measure(page: Page) -> dict[str, float]:
    """One visit, in milliseconds."""
    page.reload()
    times = {"start-up": page.evaluate("playable")}
    page.wait_for_timeout(3000)  # or loading the card faces would slow both pages
    times["a move"] = median(page.evaluate(MOVES))
    for name, selectors in SCREENS.items():
        times[name] = page.evaluate(OPEN, selectors)
        if name != "Statistics":
            page.keyboard.press("Escape")
            page.wait_for_url("**#table")
    return times


def main() -> None:
    with (
        GzipHost(build()) as host,
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        write_backup(backup := Path(folder, "backup.jsonl"))
        pages = {count: browser.new_page(service_workers="block") for count in (0, MATCHES)}
        for page in pages.values():
            page.add_init_script(STOPWATCH)
            page.goto(f"{host.url}?deal=history&speed=instant&level=beginner")
            page.get_by_role("button", name="Play", exact=True).click()
            page.evaluate("playable")
        restore_and_back_up(pages[MATCHES], backup)
        visits = [[measure(page) for page in pages.values()] for _ in range(ROUNDS)]
    for name in visits[0][0]:
        none, many = (median(visit[side][name] for visit in visits) for side in (0, 1))
        print(f"{name}: {none:.0f} ms with none, {many:.0f} ms with ten years (medians)")


if __name__ == "__main__":
    main()
