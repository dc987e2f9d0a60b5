"""The page with 5,000 stored matches, beside the page with none: python -m tools.bench_history

docs/speed.md has the method and the figures.
"""

import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from gin import bots
from gin.engine.match import Match
from gin.engine.record import Record
from gin.engine.rules import PRESETS
from gin.engine.view import View
from gin.profile.history import item_of
from gin.profile.matches import FINISHED
from gin.site.build import build
from gin.store.backup_file import BackupLine, write_head, write_line
from tools import chromium
from tools.hosts import GzipHost

MATCHES = 5000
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


def played(code: str) -> Match:
    match = Match.start(PRESETS["classic"])
    while not match.over:
        match = match.deal_from(code)
        while not match.hand.finished:
            match = match.play(bots.choose("beginner", View.of(match, match.hand.table.turn)))
    return match


def write_backup(path: Path) -> None:
    matches = [played(str(n)) for n in range(10)]
    meta = {"level": "beginner", "finished": "2026-01-01T12:00:00Z"}
    rows = (
        FINISHED.row(item_of(Record(matches[n % 10], meta | {"id": str(n)})))
        for n in range(MATCHES)
    )
    path.write_text(
        "\n".join(
            [
                write_head(MATCHES),
                *(write_line(BackupLine("finished", r.body, r.id, r.head)) for r in rows),
            ]
        )
    )


def report(page: Page, what: str, start: float) -> None:
    seconds, longest = perf_counter() - start, page.evaluate("longest")
    held = f"{longest:.0f} ms" if longest else "under 50 ms"
    print(f"{what}: {seconds:.1f} s, longest task {held}")
    page.evaluate("longest = 0")


def fill_and_read(page: Page, backup: Path) -> None:
    page.get_by_role("button", name="Statistics").click()
    page.get_by_role("radio", name="Backup").check()
    start = page.evaluate("longest = 0") + perf_counter()
    page.locator("#backup-file").set_input_files(backup)
    page.get_by_text(f"Restored {MATCHES:,}").wait_for(timeout=180_000)
    report(page, f"restoring a backup of {backup.stat().st_size / 1e6:.0f} MB", start)

    start = perf_counter()
    with page.expect_download():
        page.get_by_role("button", name="Back up now").click()
    report(page, "making a backup", start)

    page.keyboard.press("Escape")  # or the reload would return to the backup
    page.wait_for_url("**#table")
    page.reload()
    page.evaluate("playable.then(() => new Promise((done) => setTimeout(done, 500)))")
    start = page.evaluate("longest = 0") + perf_counter()
    page.get_by_role("button", name="Statistics").click()
    page.get_by_text(f"of {MATCHES:,}").first.wait_for()
    report(page, "opening the statistics", start)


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
        fill_and_read(pages[MATCHES], backup)
        starts: dict[int, list[float]] = {count: [] for count in pages}
        moves: dict[int, list[float]] = {count: [] for count in pages}
        for _ in range(ROUNDS):
            for count, page in pages.items():
                page.reload()
                starts[count].append(page.evaluate("playable"))
                page.wait_for_timeout(3000)  # or loading the card faces would slow both pages
                moves[count] += page.evaluate(MOVES)
    for count in pages:
        start, move = median(starts[count]) / 1000, median(moves[count])
        print(f"{count:,} matches: start-up {start:.2f} s, a move {move:.1f} ms (medians)")


if __name__ == "__main__":
    main()
